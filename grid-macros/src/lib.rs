//! The procedural macros of `grid`: tokens to text, text to `grid-syntax`, and its answer to code.
//!
//! This crate is a private part of `grid`, and any release may change it.

mod code;
mod error;
mod marker;
mod picture;
mod table;

use proc_macro::TokenStream;

/// Stands behind every macro that takes a picture. It gets `$crate`, that macro's name and its input.
#[doc(hidden)]
#[proc_macro]
pub fn picture(input: TokenStream) -> TokenStream {
    picture::expand(input).unwrap_or_else(error::Error::into_tokens)
}

/// Stands behind `legend!`, which has already taken its input apart.
#[doc(hidden)]
#[proc_macro]
pub fn legend(input: TokenStream) -> TokenStream {
    table::legend(input)
}

/// Gives glyphs to an enum without fields, so that pictures can hold it.
///
/// Each variant needs `#[glyph(…)]` with one or more characters or strings. The first is printed,
/// and all are read. If `grid` is renamed or reached through another crate, name it on the enum with
/// `#[glyph(crate = path)]`.
#[proc_macro_derive(Glyph, attributes(glyph))]
pub fn derive_glyph(input: TokenStream) -> TokenStream {
    table::derive(input)
}
