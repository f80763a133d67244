//! What an editor gets where it gives no lines and columns: an expression of the right type, which
//! cannot pass for a picture in a real build.

use grid_syntax::literal::Literal;
use grid_syntax::{CollectVec, Symbol};
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::input::{Input, Kind};
use super::leaves::flatten;
use super::moves;
use super::typing::Typing;
use crate::tokens::{is_punct, moves_of};

pub fn expand(input: &Input) -> syn::Result<TokenStream> {
    let Input { private, message, body, .. } = input;
    let has_fence =
        (1..body.len()).any(|at| is_punct(&body[at - 1], '=') && !is_in_arrow(body, at));
    let glyphs = if has_fence { guess_glyphs(body) } else { Vec::new() };
    let typing = Typing::new(
        input,
        !has_fence,
        &glyphs.iter().map(|glyph| Symbol::Text(glyph)).collect_vec(),
        Vec::new(),
    );
    let never = quote!(const { #private::no_positions() });
    Ok(match input.kind {
        Kind::Array => quote!(#private::array_maker(#typing).placeholder(#never)),
        Kind::Grid => quote!(#private::grid(#typing, #never)),
        Kind::Expected => quote!((#typing, #never)),
        Kind::Printed => quote!((#never, #private::message!(#message))),
        Kind::Frames => {
            let pictures = quote!(#private::pictures((#typing, #never)));
            moves::expand(private, &pictures, &moves::guess(input)?)
        }
    })
}

/// Whether a token is the head or the moves of an arrow.
fn is_in_arrow(body: &[TokenTree], at: usize) -> bool {
    at > 0
        && is_punct(&body[at - 1], '=')
        && (is_punct(&body[at], '>') || moves_of(&body[at - 1..]).is_some())
}

/// Takes each token but those of fences, arrows and signs for a cell.
fn guess_glyphs(body: &[TokenTree]) -> Vec<String> {
    let mut glyphs = Vec::new();
    for at in 0..body.len() {
        let is_sign =
            is_punct(&body[at], '-') && matches!(body.get(at + 1), Some(TokenTree::Literal(_)));
        if is_sign || is_punct(&body[at], '=') || is_in_arrow(body, at) {
            continue;
        }
        for (text, _) in &flatten(&body[at..at + 1]) {
            glyphs.push(Literal::read(text, 0).map_or(text.clone(), |literal| literal.text));
        }
    }
    glyphs
}
