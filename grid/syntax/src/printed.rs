//! The picture of `assert_picture!`, which stands for lines of text.
//!
//! A line is a row's cells without their quotes, and with the spaces between them as they are written.

use alloc::string::String;
use alloc::vec::Vec;

use crate::fenced::{shortest_fence, word_for};
use crate::text::{column_at, graphemes, spaces, width};
use crate::{Frame, Layout, Notation, Quoting, Row, Symbol, SyntaxError, unfenced};

/// Parses rows without fences. They can differ in length, and their trailing spaces are ignored.
pub(crate) fn parse_unfenced<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    notation: Notation<'_>,
    limit: usize,
) -> Result<Frame, SyntaxError> {
    let space = unfenced::space_filler(notation);
    let notation = Notation { filler: notation.filler.or(Some(&space)), ..notation };
    let trimmed = rows.clone().map(|row| Row { text: row.text.trim_end_matches(' '), ..row });
    let mut frame = unfenced::parse(trimmed.clone(), notation, limit)?;
    frame.printed = trimmed.enumerate().map(|(y, row)| line(&frame, y, row, 0)).collect();
    frame.span.end = rows.last().unwrap_or_default().span().end;
    Ok(frame)
}

/// The lines of a fenced frame in `text`. They are indented as far as they are right of the closing
/// fence, since code may come before the opening one.
pub(crate) fn fenced_lines(frame: &Frame, text: &str, tab: usize) -> Vec<String> {
    let columns: Vec<usize> =
        frame.lines()[1..].iter().map(|line| column_at(text, line.start, tab)).collect();
    let margin = columns.iter().copied().min().unwrap_or(0);
    let rows = frame.rows.iter().enumerate();
    rows.map(|(y, row)| line(frame, y, Row::at(text, row.clone()), columns[y] - margin)).collect()
}

fn line(frame: &Frame, y: usize, row: Row<'_>, indent: usize) -> String {
    let cols = frame.glyphs.size().cols;
    let mut line = spaces(indent);
    let mut copied = 0;
    for (x, symbol) in frame.glyphs.row(y).enumerate() {
        let span = frame.cell_span(y * cols + x);
        if !span.is_empty() {
            line += &row.text[copied..span.start - row.start];
            copied = span.end - row.start;
        } else if x > 0 && frame.layout != Layout::Packed {
            // This cell fills a short row.
            line.push(' ');
        }
        line += symbol.text();
    }
    line += &row.text[copied..];
    line.trim_end_matches(' ').into()
}

/// Writes lines of words between fences. Returns `None` if the lines seem to be packed rows.
pub fn write_fenced(lines: &[String], quoting: Quoting) -> Option<Vec<String>> {
    let cols = lines.first().map_or(1, |line| words(line).count());
    let is_packed = cols == 1 && lines.iter().any(|line| graphemes(line.trim()).count() > 1);
    if is_packed || cols == 0 {
        return None;
    }
    let quote = |word| match word {
        "" => "".into(),
        word => word_for(Symbol::Text(word), quoting),
    };
    let mut rows: Vec<String> = Vec::new();
    for line in lines {
        rows.push(line.split(' ').map(quote).collect::<Vec<_>>().join(" "));
    }
    let widest = rows.iter().map(|row| width(row)).max().unwrap_or(0);
    let fence = "=".repeat(if cols == 1 { 1 } else { widest.max(shortest_fence(cols)) });
    rows.insert(0, fence.clone());
    rows.push(fence);
    Some(rows)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(' ').filter(|word| !word.is_empty())
}
