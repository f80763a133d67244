//! The expansion: one call, whose arguments are a selector, the markers and the coded cells.
//! The functions are in the library, in `picture/written.rs` and `cells/constant.rs`.

use std::collections::HashMap;

use grid_syntax::body::Item;
use grid_syntax::{Glyph, Layout, code, number};
use proc_macro::{Literal, Span, TokenStream, TokenTree};

use super::call::{Call, Kind};
use super::cells::Cells;
use super::text::Text;
use crate::code::{Code, is_word, unwrapped};
use crate::marker::Marker;

pub fn picture(call: &Call<'_>, text: &Text<'_>, items: &[Item], cells: &Cells) -> TokenStream {
    let coded = code::encode(items.iter().flat_map(Item::heads), &cells.code);
    let is_packed = items
        .iter()
        .flat_map(|item| &item.pictures)
        .any(|picture| picture.layout == Layout::Packed);
    let markers = |code: &mut Code| nest(call.krate, text, &cells.markers(), code);
    let mut code = Code::new();
    match call.kind {
        Kind::Printed => {
            code.parens(|code| {
                code.string(&coded).punct(",").string(&text.site);
            });
        }
        Kind::Array => {
            let mut palette = Code::new();
            typed_call(call, cells.defaults(is_packed), &mut palette, markers);
            code.braces(|code| array(call.krate, palette.finish(), &coded, code));
        }
        _ => typed_call(call, cells.defaults(is_packed), &mut code, |code| {
            markers(code);
            code.punct(",").string(&coded);
            if call.kind.is_updated() {
                code.punct(",").string(&text.site);
            }
        }),
    }
    code.finish()
}

/// An expression of the right type for an editor, which cannot pass for a picture in a real build.
pub fn placeholder(call: &Call<'_>, cells: &Cells) -> TokenStream {
    let unbuildable = |code: &mut Code| {
        code.word("const").braces(|code| {
            code.private(call.krate, "no_positions").parens(|_| {});
        });
    };
    let rest = |code: &mut Code| {
        unbuildable(code);
        if call.kind.is_updated() {
            code.punct(",").string("");
        }
    };
    let mut code = Code::new();
    match call.kind {
        Kind::Printed => {
            code.parens(rest);
        }
        Kind::Array => {
            typed_call(call, cells.defaults(false), &mut code, |code| {
                code.parens(|_| {});
            });
            code.punct(".").word("placeholder").parens(unbuildable);
        }
        _ => typed_call(call, cells.defaults(false), &mut code, |code| {
            rest(code.parens(|_| {}).punct(","))
        }),
    }
    code.finish()
}

/// Writes `function::<Legend, Cell, Defaults, _…>(selector, rest…)`.
fn typed_call(call: &Call<'_>, defaults: &str, code: &mut Code, rest: impl FnOnce(&mut Code)) {
    let (function, inferred) = match call.kind {
        Kind::Grid => ("grid", 1),
        Kind::Array => ("palette", 2),
        _ => ("written", 1),
    };
    // A header with a hole in it can only be a cell type. Any other is its own legend, or is one.
    let names_legend = !call.header.is_empty() && !has_hole(call.header);
    code.private(call.krate, function).punct("::").punct("<");
    match (call.header, names_legend) {
        ([], _) => code.word("_").punct(",").word("_"),
        (header, true) => code.tokens(header).punct(",").word("_"),
        (header, false) => code.word("_").punct(",").tokens(header),
    };
    code.punct(",").private(call.krate, defaults);
    for _ in 0..inferred {
        code.punct(",").word("_");
    }
    code.punct(">");
    code.parens(|code| {
        match (names_legend, call.kind) {
            (true, _) => code.parens(|_| {}),
            (false, Kind::Expected) => code.private(call.krate, "NoDefault"),
            (false, _) => code.parens(|code| {
                code.number(0).punct(",").number(0);
            }),
        };
        rest(code.punct(","));
    });
}

fn has_hole(tokens: &[TokenTree]) -> bool {
    tokens.iter().enumerate().any(|(at, token)| match token {
        TokenTree::Group(group) => has_hole(&unwrapped(group.stream())),
        // `'_` is a lifetime.
        token => is_word(token, "_") && !(at > 0 && crate::code::is_punct(&tokens[at - 1], '\'')),
    })
}

/// Writes the markers as a balanced tree of pairs. The compiler blames the innermost value that
/// fails its bound, if it has the hygiene of the function's path. So each marker gets the hygiene
/// of `$crate` and the place of its cell.
fn nest(krate: &[TokenTree], text: &Text<'_>, markers: &[(Marker<'_>, usize)], code: &mut Code) {
    if let ([(marker, at)], [krate]) = (markers, krate) {
        let mut krate = krate.clone();
        let span = krate.span().located_at(text.span_at(*at));
        krate.set_span(span);
        code.with_span(span, |code| marker.value(&[krate], code));
        return;
    }
    code.parens(|code| {
        if !markers.is_empty() {
            let (left, right) = markers.split_at(markers.len() / 2);
            nest(krate, text, left, code);
            nest(krate, text, right, code.punct(","));
        }
    });
}

/// Writes the body of `grid_array!`. A constant cannot call a trait's function, so each distinct
/// glyph becomes a type, for which the cell type has an associated constant.
fn array(krate: &[TokenTree], palette: TokenStream, coded: &str, code: &mut Code) {
    let (mut heads, glyphs) = code::decode(coded);
    let (cols, rows) = heads.next().map_or((0, 0), |head| (head.cols, head.rows));
    let mut names = HashMap::new();
    let mut cells = Vec::new();
    for glyph in glyphs {
        let count = names.len();
        let n = *names.entry((glyph.text(), glyph == Glyph::QuotedDot)).or_insert(count);
        cells.push(format!("__Glyph{n}"));
        if n == count {
            code.private(krate, "spelling")
                .punct("!")
                .braces(|code| spelling(glyph, code.word(&cells[cells.len() - 1])));
        }
    }
    let variable = [TokenTree::Ident(proc_macro::Ident::new("palette", Span::mixed_site()))];
    code.word("let").tokens(&variable).punct("=").tokens(&Vec::from_iter(palette)).punct(";");
    code.tokens(&variable).punct(".").word("array").punct("::").punct("<");
    code.number(cols as u64).punct(",").number(rows as u64).punct(">");
    let row = |code: &mut Code, names: &[String]| {
        for name in names {
            code.tokens(&variable)
                .punct(".")
                .word("cell")
                .punct("::")
                .punct("<")
                .word(name)
                .punct(">");
            code.parens(|_| {}).punct(",");
        }
    };
    code.parens(|code| {
        code.brackets(|code| {
            for names in cells.chunks(cols.max(1)) {
                code.brackets(|code| row(code, names)).punct(",");
            }
        });
    });
}

/// Writes a glyph with the readings of it that a constant cannot work out for itself.
fn spelling(glyph: Glyph<'_>, code: &mut Code) {
    let text = glyph.text();
    code.string(text).word(if glyph == Glyph::Text(".") { "true" } else { "false" });
    code.literal(Literal::character(text.chars().next().unwrap_or_default()));
    code.number(number::float::<f32>(text).unwrap_or_default().to_bits().into());
    code.number(number::float::<f64>(text).unwrap_or_default().to_bits());
}
