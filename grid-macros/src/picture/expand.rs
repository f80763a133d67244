//! The expansion of a picture: one call, with the checks of its glyphs and its cells as static data.
//! The functions and types are in the library's `picture/embedded.rs`.

use grid_syntax::Gather;
use grid_syntax::encoding::encode;
use grid_syntax::literal::Literal;
use grid_syntax::text::{hash, is_walled, surroundings_hash};
use grid_syntax::{Document, Frame, ItemKind, Notation, Style, Symbol};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};

use super::checks::{Checks, default_type};
use super::input::{Input, Kind};
use super::leaves::flatten;
use super::source::{Source, moves_of};
use super::{array, moves};
use crate::file::Include;
use crate::split::is_punct;

pub fn picture(
    input: &Input,
    source: &Source,
    document: &Document,
    includes: &[Include],
) -> syn::Result<TokenStream> {
    let Input { private, message, .. } = input;
    let typed = || {
        let checks = Checks::of(input, source, document);
        let mut typed = infer(input, &|| checks.default_type(document));
        typed.extend(checks.arguments());
        typed
    };
    // An edit of an included file must rebuild the test.
    let files = includes.iter().map(|include| &include.absolute).list();
    let tracked = |code| {
        if files.is_empty() {
            code
        } else {
            quote!({ #(const _: &#private::str = #private::include_str!(#files);)* #code })
        }
    };
    let (sketch, script) =
        (&document.frames[0].sketch, || tracked(script(input, source, document, includes)));
    Ok(match input.kind {
        Kind::Grid => {
            let (typed, (cols, rows), cells) = (typed(), sketch.size(), encode(sketch));
            tracked(quote!(#private::grid(#typed, #cols, #rows, #cells)))
        }
        Kind::Array => tracked(array::expand(private, &typed(), sketch)),
        Kind::Printed => {
            let (script, border) = (script(), border(source, document));
            quote!((#script, &[#(#border),*], #private::message!(#message)))
        }
        Kind::Expected | Kind::Frames => {
            let (typed, script) = (typed(), script());
            with_moves(
                input,
                quote!(#private::pictures(#typed, #script)),
                &moves::read(input, source, document)?,
            )
        }
    })
}

fn with_moves(
    Input { private, kind, .. }: &Input,
    pictures: TokenStream,
    moves: &[moves::Move],
) -> TokenStream {
    match (kind, moves) {
        (Kind::Frames, []) => quote!(#private::frames(#pictures, 0)),
        (Kind::Frames, _) => moves::expand(private, &pictures, moves),
        _ => pictures,
    }
}

/// An expression of the right type for an editor, which cannot pass for a picture in a real build.
pub fn placeholder(input: &Input) -> syn::Result<TokenStream> {
    let Input { private, message, .. } = input;
    let (typed, never) =
        (infer(input, &|| guess_default_type(input)), quote!(const { #private::no_positions() }));
    Ok(match input.kind {
        Kind::Grid => quote!(#private::grid(#typed, [], [], 0, 0, #never)),
        Kind::Array => quote!(#private::array_maker(#typed, [], []).placeholder(#never)),
        Kind::Printed => quote!((#never, &[], #private::message!(#message))),
        Kind::Expected => quote!(#private::pictures(#typed, [], [], #never)),
        Kind::Frames => with_moves(
            input,
            quote!(#private::pictures(#typed, [], [], #never)),
            &moves::guess(input)?,
        ),
    })
}

/// Takes each token but those of fences, arrows and signs for a cell, and a string beside no fence
/// for packed cells.
fn guess_default_type(input: &Input) -> TokenStream {
    let body = &input.body;
    let is_in_arrow = |at: usize| {
        at > 0
            && (moves_of(&body[at - 1..]).is_some()
                || (is_punct(&body[at - 1], '=') && is_punct(&body[at], '>')))
    };
    let is_sign = |at: usize| {
        is_punct(&body[at], '-') && matches!(body.get(at + 1), Some(TokenTree::Literal(_)))
    };
    let cells =
        (0..body.len()).filter(|&at| !is_punct(&body[at], '=') && !is_in_arrow(at) && !is_sign(at));
    let leaves = flatten(&cells.map(|at| body[at].clone()).list());
    let has_fence = (0..body.len())
        .any(|at| is_punct(&body[at], '=') && at + 1 < body.len() && !is_in_arrow(at + 1));
    let glyphs = leaves.iter().filter(|_| has_fence).map(|leaf| {
        Literal::read(leaf.text(), 0).map_or(leaf.text().into(), |literal| literal.text)
    });
    let glyphs = glyphs.list();
    default_type(&input.private, !has_fence, &mut glyphs.iter().map(|glyph| Symbol::Text(glyph)))
}

/// The arguments that fix the legend and the cell type: a selector, and the legend's table.
fn infer(input: &Input, default_type: &dyn Fn() -> TokenStream) -> TokenStream {
    let private = &input.private;
    let selector = match input.kind {
        _ if input.names_legend() => quote!(()),
        Kind::Expected => quote!(#private::NoDefault),
        _ => default_type(),
    };
    let (selector, first) = match &input.header {
        Some(header) => (
            quote!((#private::PhantomData::<#header>, #selector)),
            quote!(#header).into_iter().next(),
        ),
        None => (selector, input.body.first().cloned()),
    };
    let span =
        Span::call_site().located_at(first.as_ref().map_or_else(Span::call_site, TokenTree::span));
    quote_spanned!(span=> #selector, <_ as #private::HasGlyphs<_>>::__TABLE)
}

/// The library's `RawScript`.
fn script(
    input: &Input,
    source: &Source,
    document: &Document,
    includes: &[Include],
) -> TokenStream {
    let (mut frames, mut files) = (Vec::new(), Vec::new());
    for item in &document.items {
        for Frame { sketch, layout, .. } in &document.frames[item.frames.clone()] {
            let ((cols, rows), cells) = (sketch.size(), encode(sketch));
            let style = Style { form: item.form(), layout: *layout }.number();
            frames.push(quote!((#cols, #rows, #style, #cells)));
        }
        if let ItemKind::File { path, text } = &item.kind {
            let include = includes.iter().find(|include| include.written == *path);
            let path =
                include.and_then(|include| include.in_package.as_deref()).unwrap_or_default();
            let (hash, first, count) =
                (hash(text.as_bytes()), item.frames.start, item.frames.len());
            files.push(quote!((#path, #hash, #first, #count)));
        }
    }
    let notation = input.notation();
    let (filler, cell_width) = (notation.filler.iter(), notation.cell_width.unwrap_or(0));
    let notation = (notation != Notation::PLAIN).then(|| {
        let spaced = notation.spaced;
        quote!((&[#(#filler)*], #cell_width, #spaced))
    });
    let site = source.place.as_ref().and_then(|(file, span)| {
        let (private, (package, path), (line, column)) = (&input.private, file.home.as_ref()?, file.line_and_offset(span.start));
        let (len, hash) = (span.len(), surroundings_hash(&file.text, span));
        Some(quote!((#package, #path, #line, #column, #len, #hash, #private::line!(), #private::column!())))
    });
    quote!(&(&[#(#frames),*], &[#notation], &[#site], &[#(#files),*]))
}

/// The lines of a fenced picture whose rows have walls, between which blanks may count.
fn border<'a>(source: &'a Source, document: &'a Document) -> Vec<&'a str> {
    let (frame, text) = (&document.frames[0], document.items[0].text(&source.text));
    let rows = frame.rows.iter().map(|row| &text[row.clone()]);
    match &frame.fences {
        Some([open, close]) if is_walled(rows.clone()) => {
            [&text[open.clone()]].into_iter().chain(rows).chain([&text[close.clone()]]).list()
        }
        _ => Vec::new(),
    }
}
