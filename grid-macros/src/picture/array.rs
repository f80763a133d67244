//! The expansion of `grid_array!`. A constant cannot call a trait's function, so each distinct
//! glyph becomes a type, for which the cell type has an associated constant.

use std::collections::HashMap;

use crate::private::Private;
use grid_syntax::number::float;
use grid_syntax::{Sketch, Symbol};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// `arguments` are those that infer the cell type and check the glyphs.
pub fn expand(private: &Private, arguments: &TokenStream, sketch: &Sketch) -> TokenStream {
    let (cols, rows) = sketch.size();
    let (mut types, mut cells) = (Vec::new(), HashMap::new());
    for symbol in sketch.symbols() {
        cells.entry(symbol).or_insert_with(|| {
            let name = format_ident!("__GridGlyph{}", types.len());
            let spelling = spelling(private, symbol);
            types.push(quote! {
                struct #name;
                impl #private::Spelled for #name {
                    const GLYPH: #private::Spelling = #spelling;
                }
            });
            quote!(__grid_maker.cell::<#name>())
        });
    }
    let lines = (0..rows).map(|y| {
        let row = sketch.row(y).map(|symbol| &cells[&symbol]);
        quote!([#(#row),*])
    });
    quote!({
        #(#types)*
        let __grid_maker = #private::array_maker(#arguments);
        __grid_maker.array::<#cols, #rows>([#(#lines),*])
    })
}

/// A glyph, with the readings of it that a constant cannot work out for itself.
fn spelling(private: &Private, symbol: Symbol<'_>) -> TokenStream {
    let (text, is_bare_dot) = (symbol.text(), symbol == Symbol::Text("."));
    let first_char = text.chars().next().unwrap_or_default();
    let f32_bits = float::<f32>(text).unwrap_or_default().to_bits();
    let f64_bits = float::<f64>(text).unwrap_or_default().to_bits();
    quote!(#private::Spelling { text: #text, is_bare_dot: #is_bare_dot, first_char: #first_char, f32_bits: #f32_bits, f64_bits: #f64_bits })
}
