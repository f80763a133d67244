//! The words of a failure report.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::Comparison;
use super::hints::Hint;
use crate::Coord;

pub(crate) const WRONG_ADAPTER: &str =
    "the adapter is wrong, before any step: `view` of the loaded board is not the first frame\n";
pub(super) const STEP_ERROR: &str = "the step returned an error: ";
pub(super) const PASTE: &str = "actual, ready to paste:";

pub(crate) fn step(n: usize, steps: usize) -> String {
    format!("step {n} of {steps}: ")
}

pub(crate) fn ragged(name: &str, y: usize, len: usize, first_len: usize) -> String {
    format!("the {name} board is ragged: row {y} is {len} long, but row 0 is {first_len}")
}

pub(super) fn summary(comparison: &Comparison<'_>, count: usize) -> String {
    match (comparison.expected.size(), comparison.actual.size()) {
        ((cols, rows), actual) if actual == (cols, rows) => {
            let (cells, verb) = (cols * rows, if count == 1 { "differs" } else { "differ" });
            format!("{count} of {cells} cell{} {verb}", if cells == 1 { "" } else { "s" })
        }
        ((cols, rows), (found_cols, found_rows)) => {
            format!(
                "the sizes differ: expected {cols} by {rows}, found {found_cols} by {found_rows} (columns by rows)"
            )
        }
    }
}

pub(super) fn cell(at: Coord, expected: &str, found: &str) -> String {
    let alike = if expected == found { " (they print alike, but are not equal)" } else { "" };
    format!("{at}: expected {expected}, found {found}{alike}")
}

pub(super) fn more(count: usize) -> String {
    format!("… and {count} more")
}

pub(super) fn cropped(xs: &Range<usize>, ys: &Range<usize>) -> String {
    let last = |range: &Range<usize>| range.end.saturating_sub(1);
    format!("(cropped to columns {} to {}, rows {} to {})", xs.start, last(xs), ys.start, last(ys))
}

pub(super) fn hint(hint: Hint) -> String {
    let how = match hint {
        Hint::Unchanged => return "hint: the step changed nothing".into(),
        Hint::Shifted(0, 1) => "shifted down by one cell",
        Hint::Shifted(0, _) => "shifted up by one cell",
        Hint::Shifted(1, _) => "shifted right by one cell",
        Hint::Shifted(..) => "shifted left by one cell",
        Hint::UpsideDown => "flipped top to bottom (does `y` point the other way?)",
        Hint::Mirrored => "flipped left to right",
        Hint::Transposed => "transposed (are `x` and `y` swapped?)",
        Hint::TurnedClockwise => "turned a quarter clockwise",
        Hint::TurnedCounterclockwise => "turned a quarter counterclockwise",
    };
    format!("hint: the actual board is the expected one {how}")
}
