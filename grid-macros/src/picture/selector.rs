//! The arguments that fix the legend and the cell type. The library's `cells/fallback.rs` explains how.

use grid_syntax::Symbol;
use grid_syntax::number::is_integer;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::input::{Input, Kind};

/// A selector and the legend's table, for a picture with these distinct glyphs.
pub fn arguments(input: &Input, is_packed: bool, glyphs: &[Symbol<'_>]) -> TokenStream {
    let private = &input.private;
    // An expected picture takes its type from the actual board.
    let default =
        if input.kind == Kind::Expected { quote!(()) } else { default_type(is_packed, glyphs) };
    let (mut arguments, place) = match &input.header {
        None => (default, input.body_span()),
        Some(header) => {
            let legend = quote!(#private::PhantomData::<#header>);
            let first = header.to_token_stream().into_iter().next();
            let selector = if input.names_legend() { legend } else { quote!((#legend, #default)) };
            (selector, first.map_or(Span::call_site(), |first| first.span()))
        }
    };
    let span = Span::call_site().located_at(place);
    arguments.extend(quote_spanned!(span=> , <_ as #private::HasGlyphs<_>>::__TABLE));
    arguments
}

/// An example of the default type of a cell, one of the default type inside an `Option`, in which
/// the dots do not count, and a selector for each.
fn default_type(is_packed: bool, glyphs: &[Symbol<'_>]) -> TokenStream {
    let (mut has_dot, mut has_other, mut are_integers, mut are_chars) =
        (false, false, !is_packed, true);
    for &glyph in glyphs {
        if glyph == Symbol::Text(".") {
            has_dot = true;
        } else {
            has_other = true;
            are_integers &= is_integer(glyph.text());
            are_chars &= glyph.text().chars().count() == 1;
        }
    }
    match (are_integers && (has_other || !has_dot), has_dot, are_chars) {
        (true, false, _) => quote!((0_i32, 0_i32, 0, 0)),
        (true, true, true) => quote!(('.', 0_i32, 0, 0)),
        (true, true, false) => quote!(("", 0_i32, 0, 0)),
        (false, _, true) => quote!(('.', '.', 0, 0)),
        (false, _, false) => quote!(("", "", 0, 0)),
    }
}
