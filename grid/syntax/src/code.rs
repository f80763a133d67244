//! Checked pictures as one short string: all that a macro leaves for run time.
//!
//! A single literal is by far the cheapest thing for the compiler to carry. Each picture has a
//! head, `<holder><layout><cols>,<rows>;`. A `|` follows the last head, and then every cell: most
//! as one byte, `'` for the quoted dot, and the rest as `<length>:<text>`.

use alloc::string::String;
use core::fmt::Write;

use crate::{Glyph, Holder, Layout, Style};

// Both lists are in the order of declaration.
const HOLDERS: [Holder; 7] = [
    Holder::Tokens,
    Holder::Line,
    Holder::String,
    Holder::SharedString,
    Holder::SharedRawString,
    Holder::Rows,
    Holder::List,
];
const LAYOUTS: [Layout; 4] =
    [Layout::Packed, Layout::Plain, Layout::Aligned, Layout::AlignedInShortFence];

/// The size and form of a picture.
#[derive(Clone, Copy, Debug)]
pub struct Head {
    /// The cells in a row.
    pub cols: usize,
    /// The number of rows.
    pub rows: usize,
    /// How it was written.
    pub style: Style,
}

/// Appends the code of one cell.
pub fn push_cell(cells: &mut String, glyph: Glyph<'_>) {
    match glyph {
        Glyph::QuotedDot => cells.push('\''),
        Glyph::Text(text) => {
            if !matches!(text.as_bytes(), [byte] if !matches!(byte, b'\'' | b'0'..=b'9')) {
                let _ = write!(cells, "{}:", text.len());
            }
            cells.push_str(text);
        }
    }
}

/// The code of these pictures, given that of their cells.
pub fn encode(heads: impl Iterator<Item = Head>, cells: &str) -> String {
    let mut code = String::new();
    for Head { cols, rows, style } in heads {
        let _ = write!(code, "{}{}{cols},{rows};", style.holder as u8, style.layout as u8);
    }
    code + "|" + cells
}

/// The heads and the cells that [`encode`] was given.
pub fn decode(code: &str) -> (impl Iterator<Item = Head>, impl Iterator<Item = Glyph<'_>>) {
    let (heads, mut cells) = code.split_once('|').unwrap_or_default();
    let head = |head: &str| {
        let digit = |at| head.get(at..=at)?.parse::<usize>().ok();
        let style = Style { holder: *HOLDERS.get(digit(0)?)?, layout: *LAYOUTS.get(digit(1)?)? };
        let (cols, rows) = head[2..].split_once(',')?;
        Some(Head { cols: cols.parse().ok()?, rows: rows.parse().ok()?, style })
    };
    let cell = move || {
        let first = *cells.as_bytes().first()?;
        let (len, rest) = match first {
            b'0'..=b'9' => cells.split_once(':')?,
            _ => ("1", cells),
        };
        let text;
        (text, cells) = rest.split_at_checked(len.parse().ok()?)?;
        Some(if first == b'\'' { Glyph::QuotedDot } else { Glyph::Text(text) })
    };
    (heads.split(';').map_while(head), core::iter::from_fn(cell))
}
