//! Whether printed words stand in the columns that their order gives them.
//!
//! A board that prints its empty cells as blanks can have as many words in each row as a picture
//! has cells, and yet have them somewhere else.

use alloc::vec::Vec;
use core::ops::Range;

use grid_syntax::Gather;
use grid_syntax::text::ColumnCounter;
use grid_syntax::{Frame, Symbol};

/// Where a terminal stops its tabs.
const TAB: usize = 8;

/// The screen columns of each word of a row.
type Places = Vec<Range<usize>>;

/// If the words of `frame` stand in more columns than a row has words: its rows, with the empty
/// glyph where a column has no word. Every row must be full.
pub(super) fn misplaced<'a>(
    text: &str,
    frame: &'a Frame,
) -> Option<impl Iterator<Item = Vec<Symbol<'a>>>> {
    let (cols, rows) = frame.sketch.size();
    let places = |y: usize| {
        let mut ruler = ColumnCounter::new(text, TAB, frame.rows[y].start);
        (y * cols..(y + 1) * cols).map(|index| ruler.columns(&frame.cell_span(index))).list()
    };
    let places = (0..rows).map(places).list();
    let columns = columns(&places);
    if columns.len() <= cols || is_spaced_alike(&places) || is_slanted(&places) {
        return None;
    }
    Some(places.into_iter().enumerate().map(move |(y, places)| {
        let mut row = Vec::new();
        for (symbol, place) in frame.sketch.row(y).zip(places) {
            let column = columns.partition_point(|column| column.end <= place.start);
            row.resize(column.max(row.len()), Symbol::Text(""));
            row.push(symbol);
        }
        row
    }))
}

/// The runs of screen columns that some word covers, with a blank all the way down between them.
fn columns(rows: &[Places]) -> Places {
    let mut covered = alloc::vec![false; rows.iter().flatten().map(|word| word.end).most()];
    rows.iter().flatten().for_each(|word| covered[word.clone()].fill(true));
    let mut columns = Places::new();
    for at in (0..covered.len()).filter(|&at| covered[at]) {
        match columns.last_mut() {
            Some(last) if last.end == at => last.end += 1,
            _ => columns.push(at..at + 1),
        }
    }
    columns
}

/// Whether the rows start together and one gap parts all words, as `join` leaves them.
fn is_spaced_alike(rows: &[Places]) -> bool {
    let mut gaps =
        rows.iter().flat_map(|row| row.windows(2).map(|pair| pair[1].start - pair[0].end));
    let first = gaps.next();
    rows.iter().all(|row| row[0].start == rows[0][0].start) && gaps.all(|gap| Some(gap) == first)
}

/// Whether each row lies under the one above when it is moved by less than a cell, as on a Hex board.
fn is_slanted(rows: &[Places]) -> bool {
    let middle = |word: &Range<usize>| (word.start + word.end) as isize;
    let pitches = rows
        .iter()
        .flat_map(|row| row.windows(2).map(|pair| (middle(&pair[1]) - middle(&pair[0])) / 2));
    let Some(pitch) = pitches.min() else { return false };
    rows.windows(2).all(|pair| {
        let overlaps = |(above, below): (&Range<usize>, &Range<usize>)| {
            (
                above.start as isize + 1 - below.end as isize,
                above.end as isize - 1 - below.start as isize,
            )
        };
        let shifts = pair[0].iter().zip(&pair[1]).map(overlaps);
        let (least, most) =
            shifts.fold((1 - pitch, pitch - 1), |all, one| (all.0.max(one.0), all.1.min(one.1)));
        least <= most
    })
}
