//! The path that every expansion names.

use proc_macro2::{Ident, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;

/// The path of the library's hidden module, given that of the library. A `TokenStream` would cost
/// two calls into the compiler each time that it is quoted.
#[derive(Clone)]
pub struct Private(Vec<TokenTree>);

impl Private {
    pub fn of(krate: impl IntoIterator<Item = TokenTree>) -> Self {
        let mut path = Vec::from_iter(krate);
        path.extend(
            [Punct::new(':', Spacing::Joint).into(), Punct::new(':', Spacing::Alone).into()]
                as [TokenTree; 2],
        );
        path.push(Ident::new("__private", Span::call_site()).into());
        Self(path)
    }
}

impl ToTokens for Private {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.0.iter().cloned());
    }
}
