//! The expansion of a picture: the checks of its glyphs, and its cells as one string. The functions
//! that take them are in the library's `picture/embedded.rs`.
//!
//! Each token here costs every user build time, once for each picture.

use grid_syntax::{CollectVec, Document, Layout};
use proc_macro2::TokenStream;
use quote::quote;

use super::include::Include;
use super::input::{Input, Kind};
use super::source::Source;
use super::typing::Typing;
use super::{array, glyphs, moves, script};

pub fn picture(
    input: &Input,
    source: &Source,
    document: &Document,
    includes: &[Include],
) -> syn::Result<TokenStream> {
    let Input { private, message, .. } = input;
    let sketch = &document.frames[0].sketch;
    let typing = || {
        let checks = glyphs::checks(input, source, document);
        let is_packed = document.frames.iter().any(|frame| frame.layout == Layout::Packed);
        Typing::new(
            input,
            is_packed,
            &checks.iter().map(|check| check.symbol).collect_vec(),
            checks,
        )
    };
    let typing = (input.kind != Kind::Printed).then(typing);
    let cells = match input.kind {
        Kind::Array => String::new(),
        Kind::Grid => sketch.encode(),
        _ => script::encode(input, source, document, includes),
    };
    let mut code = match input.kind {
        Kind::Array => array::expand(private, &quote!(#typing), sketch),
        Kind::Grid => quote!(#private::grid(#typing, #cells)),
        Kind::Expected => quote!((#typing, #cells)),
        Kind::Printed => quote!(#cells),
        Kind::Frames => {
            let moves = moves::read(input, source, document)?;
            moves::expand(private, &quote!(#private::pictures((#typing, #cells))), &moves)
        }
    };
    // An edit of an included file must rebuild the test.
    if !includes.is_empty() {
        let paths = &includes.iter().map(|include| &include.absolute).collect_vec();
        code = quote!({ #(const _: &#private::str = #private::include_str!(#paths);)* #code });
    }
    Ok(if input.kind == Kind::Printed {
        quote!((#code, #private::message!(#message)))
    } else {
        code
    })
}
