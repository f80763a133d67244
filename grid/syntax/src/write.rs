//! Writing a whole picture in any [`Style`], first as lines and then as Rust source.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::literal::{escape, quoted, string};
use crate::number::is_number;
use crate::text::{column_widths, has_hidden, spaces, width};
use crate::{GlyphGrid, Notation, Purpose, Quoting, Style, Symbol, fenced, marks, unfenced};

/// A list of rows stays on one line up to this width.
const MAX_LIST_WIDTH: usize = 60;

/// How to indent the lines after the first.
#[derive(Clone, Copy, Debug)]
pub struct Indent<'a> {
    /// A line break, followed by the indentation of the first line.
    pub newline: &'a str,
    /// One more level of indentation.
    pub step: &'a str,
}

/// The lines of a picture, with any fences, and without Rust's quotes.
///
/// A layout may be unable to represent the glyphs, so the caller must parse the result to check it.
pub fn lines(
    glyphs: &GlyphGrid,
    style: Style,
    purpose: Purpose,
    notation: Notation<'_>,
) -> Vec<String> {
    if purpose == Purpose::Marks {
        return with_marks(glyphs, style);
    } else if style.layout.is_fenced() {
        return fenced::write(glyphs, style).split('\n').map(String::from).collect();
    } else if notation.spaced {
        return aligned_words(glyphs);
    }
    let mut rows = unfenced::write(glyphs, notation);
    for (y, row) in rows.iter_mut().enumerate() {
        let is_first_or_last = y == 0 || y + 1 == glyphs.size().rows;
        if purpose == Purpose::Printed {
            row.truncate(row.trim_end_matches(' ').len());
        } else if row.is_empty() && is_first_or_last && !style.quoting.has_quoted_rows() {
            // The parser would skip this empty line, so it keeps one cell of its filler.
            *row = unfenced::write_row(glyphs.row(y).take(1), notation);
        }
    }
    rows
}

/// A glyph as it is written in this style, without the brackets of any mark.
fn word_among_marks(symbol: Symbol<'_>, style: Style) -> String {
    if !style.layout.is_fenced() {
        symbol.text().into()
    } else if marks::is_marked(symbol.text()) || !marks::is_balanced(symbol.text()) {
        quoted(symbol.text())
    } else {
        fenced::word_for(symbol, style.quoting).into()
    }
}

/// The lines of a picture, with room for brackets around every cell.
fn with_marks(glyphs: &GlyphGrid, style: Style) -> Vec<String> {
    let cols = glyphs.size().cols;
    let words: Vec<String> =
        glyphs.symbols().map(|symbol| word_among_marks(symbol, style)).collect();
    let widths = column_widths(cols, &words);
    let cell = |index: usize| {
        let word = &words[index];
        let padding = spaces(widths[index % cols] - width(word));
        let cell = if glyphs.is_marked(index) { format!("[{word}]") } else { format!(" {word} ") };
        if is_number(word) { padding + &cell } else { cell + &padding }
    };
    let row = |y| (y * cols..(y + 1) * cols).map(cell).collect::<Vec<_>>().join(" ");
    let mut lines: Vec<String> = (0..glyphs.size().rows).map(row).collect();
    if style.layout.is_fenced() {
        let fence_len = if cols == 1 && widths[0] > 1 { 1 } else { width(&lines[0]) };
        lines.insert(0, "=".repeat(fence_len));
        lines.push("=".repeat(fence_len));
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// Rows of words whose columns line up, with numbers on the right.
fn aligned_words(glyphs: &GlyphGrid) -> Vec<String> {
    let widths = column_widths(glyphs.size().cols, glyphs.symbols().map(Symbol::text));
    let cell = |(symbol, &column_width): (Symbol<'_>, &usize)| {
        let word = symbol.text();
        let padding = spaces(column_width - width(word));
        if is_number(word) { padding + word } else { format!("{word}{padding}") }
    };
    let row =
        |y| glyphs.row(y).zip(&widths).map(cell).collect::<Vec<_>>().join(" ").trim_end().into();
    (0..glyphs.size().rows).map(row).collect()
}

/// Quotes and joins these [`lines`]. Returns `None` if a raw string cannot hold them.
pub fn source(lines: &[String], quoting: Quoting, indent: Indent<'_>) -> Option<String> {
    let quote = |line: &String| match quoting {
        Quoting::SharedRawString if line.contains('"') || has_hidden(line, "") => None,
        Quoting::Tokens | Quoting::Text | Quoting::SharedRawString => Some(line.clone()),
        Quoting::Line | Quoting::String | Quoting::SharedString => Some(escape(line, '"')),
        Quoting::Strings | Quoting::List | Quoting::Beside => Some(string(line)),
    };
    let lines: Vec<String> = lines.iter().map(quote).collect::<Option<_>>()?;
    let Indent { newline, step } = indent;
    let deeper = format!("{newline}{step}");
    Some(match quoting {
        Quoting::Line if lines.len() <= 1 => format!("\"{}\"", lines.concat()),
        Quoting::Line | Quoting::String => format!("\"{deeper}{}{newline}\"", lines.join(&deeper)),
        Quoting::Strings => lines.join(&format!(",{newline}")) + ",",
        Quoting::List if width(&lines.join(", ")) <= MAX_LIST_WIDTH => {
            format!("[{}]", lines.join(", "))
        }
        Quoting::List => format!("[{deeper}{},{newline}]", lines.join(&format!(",{deeper}"))),
        _ => lines.join(newline),
    })
}
