//! The likeliest cause of a difference, where the glyphs show one.

use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::Sketch;

use crate::Coord;
use crate::mismatch::Mismatch;
use crate::picture::{Snapshot, places};

#[derive(Clone, Copy)]
pub(super) enum Hint {
    ColourEscapes,
    LeadingLineBreak,
    IndentedOutput,
    FirstRowUnindented,
    Slashes,
    SpacedRows,
    Unchanged,
    /// By this much to the right and down.
    Shifted(isize, isize),
    UpsideDown,
    Mirrored,
    Transposed,
    TurnedClockwise,
    TurnedCounterclockwise,
}

/// A slip in the test comes first, and then nothing is said of the engine. A small board may be
/// turned and shifted at once, but if it fits two shifts, neither means anything.
pub(super) fn find(
    mismatch: &Mismatch,
    before: Option<&Snapshot>,
    is_packed: bool,
    is_printed: bool,
) -> Vec<Hint> {
    let (expected, actual) = (&mismatch.expected.sketch, &mismatch.actual.sketch);
    let in_output = is_printed.then(|| slip_in_output(expected, actual)).flatten();
    if let Some(slip) =
        in_output.or(is_packed.then(|| slip_in_notation(expected, actual)).flatten())
    {
        return [slip].into();
    }
    if expected == actual || !mismatch.out_of_reach.is_empty() {
        return Vec::new();
    }
    if before == Some(&mismatch.actual) && mismatch.actual.first_missing().is_none() {
        return [Hint::Unchanged].into();
    }
    let shifts = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter();
    let shifts = shifts.filter(|&by| mismatch.count > 1 && is_shifted(expected, actual, by)).list();
    let shift = if let [(dx, dy)] = shifts[..] { Some(Hint::Shifted(dx, dy)) } else { None };
    turn(expected, actual).into_iter().chain(shift).list()
}

fn is_blank_row(sketch: &Sketch, y: usize) -> bool {
    sketch.row(y).all(|symbol| symbol.text().trim().is_empty())
}

/// Whether each row from `first` on starts with a blank, and one has more than blanks.
fn is_indented(sketch: &Sketch, first: usize) -> bool {
    let rows = first..sketch.size().1;
    rows.clone().any(|y| !is_blank_row(sketch, y))
        && rows.clone().all(|y| sketch.at(0, y).text().starts_with([' ', '\t']))
}

fn slip_in_output(expected: &Sketch, actual: &Sketch) -> Option<Hint> {
    let has_colour = |sketch: &Sketch| {
        let text = sketch.symbols().map(|symbol| symbol.text()).gather::<String>();
        text.contains("\x1b[")
    };
    if expected.is_empty() || actual.is_empty() {
        None
    } else if has_colour(actual) && !has_colour(expected) {
        Some(Hint::ColourEscapes)
    } else if actual.size().1 > expected.size().1
        && is_blank_row(actual, 0)
        && !is_blank_row(expected, 0)
    {
        Some(Hint::LeadingLineBreak)
    } else if actual.size().0 > expected.size().0
        && is_indented(actual, 0)
        && !is_indented(expected, 0)
    {
        Some(Hint::IndentedOutput)
    } else if expected.size().0 > actual.size().0
        && is_indented(expected, 1)
        && !is_indented(expected, 0)
        && !is_indented(actual, 1)
    {
        Some(Hint::FirstRowUnindented)
    } else {
        None
    }
}

fn slip_in_notation(expected: &Sketch, actual: &Sketch) -> Option<Hint> {
    let ((cols, rows), (found_cols, found_rows)) = (expected.size(), actual.size());
    let slashes = || expected.symbols().filter(|symbol| symbol.text() == "/").count();
    let has_blank_columns =
        || places((cols, rows)).all(|at| at.x % 2 == 0 || expected.at(at.x, at.y).text() == " ");
    if rows == 1 && found_rows > 1 && slashes() == found_rows - 1 {
        Some(Hint::Slashes)
    } else if found_cols > 1
        && cols.div_ceil(2) == found_cols
        && rows == found_rows
        && has_blank_columns()
    {
        Some(Hint::SpacedRows)
    } else {
        None
    }
}

fn turn(expected: &Sketch, actual: &Sketch) -> Option<Hint> {
    let (cols, rows) = expected.size();
    let fits = |size, to: &dyn Fn(Coord) -> (usize, usize)| {
        actual.size() == size
            && cols * rows > 1
            && places((cols, rows))
                .all(|at| expected.at(at.x, at.y) == actual.at(to(at).0, to(at).1))
    };
    Some(match () {
        () if fits((cols, rows), &|at| (at.x, rows - 1 - at.y)) => Hint::UpsideDown,
        () if fits((rows, cols), &|at| (at.y, at.x)) => Hint::Transposed,
        () if fits((cols, rows), &|at| (cols - 1 - at.x, at.y)) => Hint::Mirrored,
        () if fits((rows, cols), &|at| (rows - 1 - at.y, at.x)) => Hint::TurnedClockwise,
        () if fits((rows, cols), &|at| (at.y, cols - 1 - at.x)) => Hint::TurnedCounterclockwise,
        () => return None,
    })
}

fn is_shifted(expected: &Sketch, actual: &Sketch, (dx, dy): (isize, isize)) -> bool {
    let (cols, rows) = expected.size();
    let pairs = places((cols, rows)).filter_map(|at| {
        let (x, y) = (at.x.checked_add_signed(dx)?, at.y.checked_add_signed(dy)?);
        (x < cols && y < rows).then(|| (expected.at(at.x, at.y), actual.at(x, y)))
    });
    // A patch of one kind of cell matches itself however it is shifted, which shows nothing.
    let is_varied =
        || pairs.clone().next().is_some_and(|first| pairs.clone().any(|pair| pair != first));
    // Anything may come in at the edge, so a shift does not explain a difference there.
    let explains = |at: Coord| {
        at.x.checked_add_signed(-dx).is_some_and(|x| x < cols)
            && at.y.checked_add_signed(-dy).is_some_and(|y| y < rows)
            && expected.at(at.x, at.y) != actual.at(at.x, at.y)
    };
    actual.size() == (cols, rows)
        && pairs.clone().all(|(a, b)| a == b)
        && is_varied()
        && places((cols, rows)).any(explains)
}
