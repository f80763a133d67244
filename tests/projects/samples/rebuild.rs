// An attribute macro that takes its item apart and puts it together again, as most do.

use proc_macro::{Group, TokenStream, TokenTree};

#[proc_macro_attribute]
pub fn rebuild(_: TokenStream, item: TokenStream) -> TokenStream {
    copy(item)
}

fn copy(tokens: TokenStream) -> TokenStream {
    let token = |token| match token {
        TokenTree::Group(old) => {
            let mut new = Group::new(old.delimiter(), copy(old.stream()));
            new.set_span(old.span());
            new.into()
        }
        other => other,
    };
    tokens.into_iter().map(token).collect()
}
