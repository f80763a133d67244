//! Reading the input of `legend!`.

use proc_macro::{Ident, Span, TokenStream, TokenTree};

use super::Table;
use crate::code::unwrapped;

/// The input is `$crate Name head…`, then in braces `[glyph…] value` for each entry.
pub fn legend(input: TokenStream) -> TokenStream {
    let input = Vec::from_iter(input);
    let [krate, name, head @ .., TokenTree::Group(entries)] = &input[..] else {
        return TokenStream::new();
    };
    let mut table = Table::default();
    for (n, entry) in Vec::from_iter(entries.stream()).chunks(2).enumerate() {
        if let [TokenTree::Group(glyphs), value] = entry {
            let constant = Ident::new(&format!("__GRID_VALUE_{n}"), Span::call_site());
            table.add(&unwrapped(glyphs.stream()), vec![constant.into(), value.clone()]);
        }
    }
    table.expand(std::slice::from_ref(krate), head, name.span())
}
