//! Short rows of words. `#[ragged]` fills them on the right, so they must leave no other cell blank.

use alloc::vec::Vec;
use core::ops::Range;

use crate::text::ColumnCounter;
use crate::{Cause, Frame, Row, SyntaxError};

/// Refuses a short row that has only whitespace where a full row has a cell, before one of its own.
/// `lines` has the line of each row, from its first column on.
pub(crate) fn check_no_blank_cell<'a>(
    frame: &Frame,
    lines: impl Iterator<Item = Row<'a>>,
    tab: usize,
) -> Result<(), SyntaxError> {
    let cols = frame.glyphs.size().cols;
    let rows: Vec<_> =
        lines.enumerate().map(|(y, line)| word_columns(frame, y, line, tab)).collect();
    let Some(full_row) = rows.iter().find(|row| row.len() == cols) else { return Ok(()) };
    for (y, row) in rows.iter().enumerate().filter(|(_, row)| row.len() < cols) {
        // The first column at which another cell could start.
        let mut free = 0;
        for (x, word) in row.iter().enumerate() {
            let next_above = full_row.get(full_row.partition_point(|above| above.start < free));
            if next_above.is_some_and(|above| above.end < word.start) {
                return Err(Cause::BlankCell.at(frame.cell_span(y * cols + x)));
            }
            free = word.end + 1;
        }
    }
    Ok(())
}

/// The screen columns of each cell that is written in row `y`.
fn word_columns(frame: &Frame, y: usize, line: Row<'_>, tab: usize) -> Vec<Range<usize>> {
    let cols = frame.glyphs.size().cols;
    let mut counter = ColumnCounter::new(line.text, tab, 0);
    let spans = (y * cols..(y + 1) * cols).map(|index| frame.cell_span(index));
    let written = spans.filter(|span| !span.is_empty());
    written.map(|span| counter.columns(&(span.start - line.start..span.end - line.start))).collect()
}
