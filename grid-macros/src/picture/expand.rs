//! The code that a picture expands to. The library's `picture/embedded.rs` has an annotated example.
//!
//! Every token here is compiled once for each picture in a user's tests, so there are few of them.

use grid_syntax::number::is_integer;
use grid_syntax::script::{EncodedGlyphs, IncludedFile, Script};
use grid_syntax::text::hash;
use grid_syntax::{Document, ItemKind, Layout, Style, Symbol};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::check::Check;
use super::include::Include;
use super::input::{Header, Input, Kind};
use super::moves::{Label, Move};
use super::source::Source;
use super::{array, glyphs, moves};
use crate::marker::Marker;

pub fn picture(
    input: &Input,
    source: &Source,
    document: &Document,
    includes: &[Include],
) -> syn::Result<TokenStream> {
    let private = &input.private;
    let typing = if input.kind == Kind::Printed {
        TokenStream::new()
    } else {
        let checks = glyphs::checks(input, source, document);
        let is_packed = document.frames.iter().any(|frame| frame.layout == Layout::Packed);
        let symbols: Vec<Symbol<'_>> = checks.iter().map(|check| check.symbol).collect();
        typing(input, default_types(is_packed, &symbols), &checks)
    };
    let first = &document.frames[0].glyphs;
    let mut cells = match input.kind {
        Kind::Array => array::expand(private, &typing, first),
        Kind::Grid => first.encode().into_token_stream(),
        _ => script(input, source, document, includes).into_token_stream(),
    };
    // A real `include_str!` makes Cargo rebuild the test when the file changes.
    if !includes.is_empty() {
        let paths = includes.iter().map(|include| &include.absolute);
        cells = quote!({ #(const _: &#private::str = #private::include_str!(#paths);)* #cells });
    }
    Ok(call(input, &typing, cells, &moves::parse(input, source, document)?))
}

/// The whole expression. For an array, `cells` already is that.
pub fn call(
    input: &Input,
    typing: &TokenStream,
    cells: TokenStream,
    moves: &[(Move, Label)],
) -> TokenStream {
    let Input { private, message, .. } = input;
    match input.kind {
        Kind::Array => cells,
        Kind::Grid => quote!(#private::grid(#typing, #cells)),
        Kind::Expected => quote!((#typing, #cells)),
        Kind::Printed => quote!((#cells, #private::message!(#message))),
        Kind::Marks => quote!(#private::marks(#private::pictures((#typing, #cells)))),
        Kind::Frames => {
            moves::expand(private, &quote!(#private::pictures((#typing, #cells))), moves)
        }
    }
}

/// The four arguments that choose the legend and the cell type, and that check the glyphs.
pub fn typing(input: &Input, defaults: TokenStream, checks: &[Check<'_>]) -> TokenStream {
    let private = &input.private;
    // An expected picture has no default, because it takes its type from the actual board.
    let defaults = if input.kind == Kind::Expected { TokenStream::new() } else { defaults };
    let selector = match &input.header {
        None => defaults,
        Some(Header { ty, .. }) if input.names_legend() => quote!(#private::PhantomData::<#ty>,),
        Some(Header { ty, .. }) => quote!(#private::PhantomData::<#ty>, (#defaults)),
    };
    let (dot, others): (Vec<_>, Vec<_>) =
        checks.iter().partition(|check| check.marker == Marker::Dot);
    let place = input.header.as_ref().map_or(input.body_span(), |header| header.span);
    quote_spanned! {Span::call_site().located_at(place)=>
        (#selector), <_ as #private::HasGlyphs<_>>::__TABLE, [#(#dot),*], [#(#others),*]
    }
}

/// A value of the default cell type, a value of the default type inside an `Option`, and a selector
/// for each. The library's `cells/fallback.rs` explains selectors.
pub fn default_types(is_packed: bool, symbols: &[Symbol<'_>]) -> TokenStream {
    let default_for = |symbols: &[Symbol<'_>]| {
        if !is_packed && symbols.iter().all(|symbol| is_integer(symbol.text())) {
            quote!(0_i32)
        } else if symbols.iter().all(|symbol| symbol.text().chars().count() == 1) {
            quote!('.')
        } else {
            quote!("")
        }
    };
    // Inside an `Option` the dots are `None`, so they do not count unless there is nothing else.
    let others: Vec<_> =
        symbols.iter().copied().filter(|&symbol| symbol != Symbol::Text(".")).collect();
    let plain = default_for(symbols);
    let in_option = default_for(if others.is_empty() { symbols } else { &others });
    quote!(#plain, #in_option, 0, 0)
}

/// The encoded [`Script`] of the call.
fn script(input: &Input, source: &Source, document: &Document, includes: &[Include]) -> String {
    let encoded: Vec<String> = document.frames.iter().map(|frame| frame.glyphs.encode()).collect();
    let mut pictures = Vec::new();
    let mut files = Vec::new();
    for item in &document.items {
        let quoting = item.quoting();
        for n in item.frames.clone() {
            let style = Style { quoting, layout: document.frames[n].layout };
            pictures.push((EncodedGlyphs(&encoded[n]), style));
        }
        if let ItemKind::File { path, text } = &item.kind {
            let include = includes.iter().find(|include| include.written == *path);
            files.push(IncludedFile {
                path: include.expect("the file has been read").in_package.as_deref(),
                hash: hash(text.as_bytes()),
                is_empty: text.trim_matches(['\u{feff}', '\r', '\n']).is_empty(),
                first: item.frames.start,
                count: item.frames.len(),
            });
        }
    }
    let notation = input.options.notation();
    let captions = document.captions.iter().map(|caption| caption.literal.text.as_str()).collect();
    let marks = document.frames[0].glyphs.marks().to_vec();
    Script {
        pictures,
        captions,
        marks,
        notation,
        site: source.site(input.kind.purpose()),
        files,
        printed: document.frames[0].printed.iter().map(String::as_str).collect(),
    }
    .encode()
}
