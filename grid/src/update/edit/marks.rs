//! Moving the brackets of a `marks!`. Each glyph stays in its screen column, and a bracket takes a
//! space beside it. Where there is none to spare, a whole column of cells moves to the right.

use std::ops::Range;
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use grid_syntax::literal::escape;
use grid_syntax::text::{column_after, column_at, line_start, spaces, width};
use grid_syntax::{Frame, GlyphGrid, Quoting, Span, Style, marks};

use super::{Edit, EditedText};

/// A cell that is written out.
struct Word {
    /// Where it was, with any brackets, in bytes and in screen columns.
    span: Span,
    columns: Range<usize>,
    glyph: String,
    glyph_column: usize,
    /// The number of brackets that it needs on each side, which is 0 or 1.
    brackets: usize,
}

/// How far one row has been edited.
#[derive(Clone, Default)]
struct RowEdits {
    edits: Vec<Edit>,
    /// The screen columns at which the last word ended and now ends.
    old_end: usize,
    new_end: usize,
}

/// `new` has the glyphs of the `frame`, with other marks.
pub(super) fn edits(
    text: EditedText<'_>,
    frame: &Frame,
    new: &GlyphGrid,
    quoting: Quoting,
) -> Vec<Edit> {
    let mut rows: Vec<Vec<Word>> =
        (0..new.size().rows).map(|y| words(text, frame, new, quoting, y)).collect();
    align_fillers(&mut rows);
    let fence = frame.fences.as_ref().map(|[open, _]| {
        let start = column_at(text.uncommented, open.start, text.tab);
        start..start + open.len()
    });
    let starts = rows.iter().filter_map(|row| row.first()).map(|word| word.columns.start);
    let margin = starts.chain(fence.as_ref().map(|fence| fence.start)).min().unwrap_or(0);

    let mut edited = vec![RowEdits::default(); rows.len()];
    let mut shift = 0;
    for x in 0..new.size().cols {
        for (row, done) in rows.iter().zip(&edited) {
            let first_free = if x == 0 { margin } else { done.new_end + 1 };
            let needed = row
                .get(x)
                .map(|word| (first_free + word.brackets).saturating_sub(word.glyph_column));
            shift = needed.unwrap_or(0).max(shift);
        }
        for (row, done) in rows.iter().zip(&mut edited) {
            if let Some(word) = row.get(x) {
                done.add(text, word, word.glyph_column + shift - word.brackets);
            }
        }
    }

    // A fence that covered the rows grows with them.
    let old_end = edited.iter().map(|row| row.old_end).fold(0, usize::max);
    let new_end = edited.iter().map(|row| row.new_end).fold(0, usize::max);
    let growth = fence
        .filter(|fence| fence.end >= old_end)
        .map_or(0, |fence| new_end.saturating_sub(fence.end));
    let mut edits: Vec<Edit> = edited.into_iter().flat_map(|row| row.edits).collect();
    if let Some([open, close]) = &frame.fences {
        let grow = |fence: &Span| Edit { span: fence.end..fence.end, text: "=".repeat(growth) };
        edits.insert(0, grow(open));
        edits.push(grow(close));
    }
    edits
}

/// The words of row `y`. The cells that fill a short row are included up to the last marked one.
fn words(
    text: EditedText<'_>,
    frame: &Frame,
    new: &GlyphGrid,
    quoting: Quoting,
    y: usize,
) -> Vec<Word> {
    let cells = y * new.size().cols..(y + 1) * new.size().cols;
    let is_written = |&index: &usize| new.is_marked(index) || !frame.cell_span(index).is_empty();
    let end = cells.clone().rfind(is_written).map_or(cells.start, |last| last + 1);
    let row_start = frame.rows[y].start;
    let mut at =
        if quoting.has_quoted_rows() { row_start } else { line_start(text.text, row_start) };
    let mut column = 0;
    let mut words = Vec::new();
    for index in cells.start..end {
        let inner = frame.cell_span(index);
        let old_brackets = usize::from(frame.glyphs.is_marked(index));
        let span = inner.start - old_brackets..inner.end + old_brackets;
        let start = column_after(column, &text.uncommented[at..span.start], text.tab);
        at = span.end;
        column = start + width(&text.text[span.clone()]);
        let filler = || marks::word_for(new.symbol(index), Style { quoting, layout: frame.layout });
        let glyph = match &text.text[inner] {
            "" if quoting.has_quoted_rows() => escape(&filler(), '"'),
            "" => filler(),
            written => written.into(),
        };
        let brackets = usize::from(new.is_marked(index));
        words.push(Word {
            span,
            columns: start..column,
            glyph,
            glyph_column: start + old_brackets,
            brackets,
        });
    }
    words
}

/// A filler was not written, so it takes its column from a row that is not short.
fn align_fillers(rows: &mut [Vec<Word>]) {
    let written = |row: &&Vec<Word>| row.iter().filter(|word| !word.span.is_empty()).count();
    let longest = rows.iter().max_by_key(written).into_iter().flatten();
    let columns: Vec<usize> = longest.map(|word| word.glyph_column).collect();
    for (word, &column) in rows.iter_mut().flat_map(|row| row.iter_mut().zip(&columns)) {
        if word.span.is_empty() {
            word.glyph_column = column;
        }
    }
}

impl RowEdits {
    /// Writes a word from the screen column `start`, by changing the spaces before it.
    fn add(&mut self, text: EditedText<'_>, word: &Word, start: usize) {
        let old_gap = word.columns.start - self.old_end;
        let new_gap = start - self.new_end;
        let before = &text.text[..word.span.start];
        let spare = before.len() - before.trim_end_matches(' ').len();
        let removed = old_gap.saturating_sub(new_gap).min(spare);
        let new = if word.brackets == 1 { format!("[{}]", word.glyph) } else { word.glyph.clone() };
        self.old_end = word.columns.end;
        self.new_end = start + width(&new);
        let span = word.span.start - removed..word.span.end;
        self.edits.extend(text.replace(span, &(spaces(new_gap.saturating_sub(old_gap)) + &new)));
    }
}
