//! What a value has printed: its lines, and its cells if it is a `Grid`.

use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::{
    GlyphGrid, Layout, MACRO_LIMIT, Notation, Options, Origin, Purpose, Style, Symbol, fenced,
};

/// The lines of a text, which end with LF or CRLF, without their trailing spaces.
pub(super) fn lines(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.trim_end_matches(' ')).collect()
}

/// The cells of the output, if it is exactly what a `Grid` prints with `{}` or `{:#}`.
pub(super) fn printed_grid(lines: &[&str]) -> Option<GlyphGrid> {
    if !lines.first()?.starts_with('=') || lines.len() > MACRO_LIMIT + 2 {
        return None;
    }
    let text: String = lines.join("\n");
    let options =
        Options { purpose: Purpose::Input, origin: Origin::File, notation: Notation::PLAIN };
    let glyphs = grid_syntax::parse(&text, options).ok()?.frames.pop()?.glyphs;
    let prints_as = |layout| fenced::write(&glyphs, Style::text(layout)) == text;
    (prints_as(Layout::Unaligned) || prints_as(Layout::Aligned)).then_some(glyphs)
}

/// Leaves out the spaces that end every row, as a packed picture does.
pub(super) fn without_trailing_spaces(glyphs: &GlyphGrid, space: &str) -> GlyphGrid {
    let mut rows = Vec::new();
    for y in 0..glyphs.size().rows {
        let mut row: Vec<Symbol<'_>> = glyphs.row(y).collect();
        while row.pop_if(|symbol| symbol.text() == space).is_some() {}
        rows.push(row);
    }
    GlyphGrid::from_rows(&rows, space)
}
