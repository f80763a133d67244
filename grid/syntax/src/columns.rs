//! Printed words that are not in the columns which their order suggests.
//!
//! A board that prints its empty cells as spaces can have the right words in each row, and still have
//! them in the wrong places. Splitting at whitespace alone would not notice. So such a row gets a *gap*,
//! an empty glyph, in each column where it has no word.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use crate::number::is_number;
use crate::text::{ColumnCounter, column_widths, spaces, width};
use crate::{Cause, Frame, GlyphGrid, Row, Size, Symbol, SyntaxError};

/// The columns between a terminal's tab stops.
const TAB: usize = 8;

/// The frame with its gaps, or `None` if every word is in its place. `lines` holds the whole line of
/// each row, and `filler` fills the rows on the right.
///
/// # Errors
///
/// Fails if that frame would have more cells than the `limit`.
pub fn with_gaps<'a>(
    frame: &Frame,
    lines: impl Iterator<Item = Row<'a>>,
    filler: &str,
    limit: usize,
) -> Result<Option<Frame>, SyntaxError> {
    let words = WordColumns::new(frame, lines);
    if !words.is_misplaced() {
        return Ok(None);
    }
    let places: Vec<Vec<usize>> = words.rows.iter().map(|row| words.places(row)).collect();
    let cols = places.iter().filter_map(|row| row.last()).fold(0, |cols, last| cols.max(last + 1));
    let size = Size { cols, rows: places.len() };
    if size.area() > limit {
        return Err(Cause::TooLarge { limit }.at(frame.span.clone()));
    }
    let mut placed = Frame::new(size, frame.layout, frame.span.clone());
    for (y, row) in places.iter().enumerate() {
        let mut filled = 0;
        for (x, &place) in row.iter().enumerate() {
            let index = y * frame.glyphs.size().cols + x;
            placed.fill("", place - filled, frame.cell_span(index).start);
            placed.push(frame.glyphs.symbol(index), frame.cell_span(index));
            filled = place + 1;
        }
        placed.fill(filler, cols - filled, frame.rows[y].end);
    }
    placed.rows.clone_from(&frame.rows);
    Ok(Some(placed))
}

/// Whether some row has a gap before a word.
pub fn has_inner_gap(glyphs: &GlyphGrid) -> bool {
    let is_gap = |symbol: &Symbol<'_>| symbol.text().is_empty();
    (0..glyphs.size().rows)
        .any(|y| glyphs.row(y).skip_while(|symbol| !is_gap(symbol)).any(|symbol| !is_gap(&symbol)))
}

/// Rows of words whose columns line up, so that their gaps show.
pub(crate) fn write(glyphs: &GlyphGrid) -> Vec<String> {
    let Size { cols, rows } = glyphs.size();
    let widths = column_widths(cols, glyphs.symbols().map(Symbol::text));
    let cell = |(symbol, &column_width): (Symbol<'_>, &usize)| {
        let word = symbol.text();
        // A column of nothing but gaps must show too.
        let padding = spaces(column_width.max(1) - width(word));
        if is_number(word) { padding + word } else { format!("{word}{padding}") }
    };
    let row = |y| Vec::from_iter(glyphs.row(y).zip(&widths).map(cell)).join(" ").trim_end().into();
    (0..rows).map(row).collect()
}

/// Where the words of a frame are on the screen.
struct WordColumns {
    /// The screen columns of each word of each row.
    rows: Vec<Vec<Range<usize>>>,
    /// The screen columns of each visible column. There is whitespace all the way down between them.
    columns: Vec<Range<usize>>,
}

impl WordColumns {
    fn new<'a>(frame: &Frame, lines: impl Iterator<Item = Row<'a>>) -> Self {
        let cols = frame.glyphs.size().cols;
        let row = |(y, line): (usize, Row<'a>)| {
            let mut counter = ColumnCounter::new(line.text, TAB, 0);
            let spans = (y * cols..(y + 1) * cols).map(|index| frame.cell_span(index));
            let written = spans.filter(|span| !span.is_empty());
            written
                .map(|span| counter.columns(&(span.start - line.start..span.end - line.start)))
                .collect()
        };
        let rows: Vec<Vec<_>> = lines.enumerate().map(row).collect();
        Self { columns: visible_columns(&rows), rows }
    }

    /// The column of cells that each word of a row belongs to.
    fn places(&self, row: &[Range<usize>]) -> Vec<usize> {
        let mut places = Vec::<usize>::new();
        for word in row {
            let visible = self.columns.partition_point(|column| column.end <= word.start);
            places.push(places.last().map_or(0, |last| last + 1).max(visible));
        }
        places
    }

    fn is_misplaced(&self) -> bool {
        let longest = self.rows.iter().map(Vec::len).fold(0, usize::max);
        let has_gap = |row: &Vec<_>| self.places(row).last().is_some_and(|&last| last >= row.len());
        let has_spare_column = self.columns.len() > longest
            || self.rows.iter().any(|row| row.len() < longest && has_gap(row));
        has_spare_column && !self.is_evenly_spaced() && !self.is_slanted()
    }

    /// Whether the rows start in the same column and all gaps are equal, as after `join(" ")`.
    fn is_evenly_spaced(&self) -> bool {
        let starts = self.rows.iter().filter_map(|row| Some(row.first()?.start));
        let gaps = self.neighbours().map(|[left, right]| right.start - left.end);
        starts.clone().min() == starts.max() && gaps.clone().min() == gaps.max()
    }

    /// Whether each row lines up with the one above after a shift of less than a cell, as on a Hex board.
    fn is_slanted(&self) -> bool {
        let distances = self
            .neighbours()
            .map(|[left, right]| (right.start + right.end - left.start - left.end) as isize / 2);
        let Some(cell_width) = distances.min() else { return false };
        let rows = Vec::from_iter(self.rows.iter().filter(|row| !row.is_empty()));
        rows.windows(2).all(|pair| {
            // The range of shifts that make each word overlap the one above it.
            let mut min_shift = 1 - cell_width;
            let mut max_shift = cell_width - 1;
            for (above, below) in pair[0].iter().zip(pair[1]) {
                min_shift = min_shift.max(above.start as isize + 1 - below.end as isize);
                max_shift = max_shift.min(above.end as isize - 1 - below.start as isize);
            }
            min_shift <= max_shift
        })
    }

    /// Each word, with the one on its right.
    fn neighbours(&self) -> impl Iterator<Item = [&Range<usize>; 2]> + Clone {
        self.rows.iter().flat_map(|row| row.windows(2)).map(|pair| [&pair[0], &pair[1]])
    }
}

/// The runs of screen columns that some word covers.
fn visible_columns(rows: &[Vec<Range<usize>>]) -> Vec<Range<usize>> {
    let mut is_covered =
        vec![false; rows.iter().flatten().map(|word| word.end).fold(0, usize::max)];
    for word in rows.iter().flatten() {
        is_covered[word.clone()].fill(true);
    }
    let mut columns = Vec::new();
    let mut start = 0;
    for run in is_covered.chunk_by(|a, b| a == b) {
        if run[0] {
            columns.push(start..start + run.len());
        }
        start += run.len();
    }
    columns
}
