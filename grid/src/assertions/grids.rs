//! `assert_grid_eq!`.

use core::fmt::Debug;

use grid_syntax::{Purpose, Style, Symbol};

use super::board::AsBoard;
use super::verdict::{Message, conclude};
use crate::cells::fallback::{Pick, PickLegend};
use crate::cells::{Draw, DynLegend};
use crate::diff::{Diff, Expected, Fit, Seen, Snapshot};
use crate::failure::{Assertion, Failure, Obstacle, Which, WrongPicture, redraw_cells};
use crate::picture::Pictures;
use crate::picture::embedded::{Embedded, pictures};

/// `assert_grid_eq!` with a `grid!` written in place.
#[track_caller]
pub fn assert_against_picture<
    Selector,
    Cell,
    Legend,
    Alphabet,
    Inner,
    Checked,
    const DOTS: usize,
    const GLYPHS: usize,
>(
    actual: &(impl AsBoard<Cell = Cell> + ?Sized),
    expected: Embedded<Selector, Cell, Legend, Alphabet, Inner, Checked, DOTS, GLYPHS>,
    message: Message<'_>,
) where
    Selector: Pick<Legend, Cell>,
    Cell: PartialEq + Debug,
    Checked: Draw<Cell>,
{
    assert_matches_picture(&actual, &pictures(expected), message);
}

/// This is compiled once for each cell type, and its caller once for each set of glyphs.
#[track_caller]
fn assert_matches_picture<T: PartialEq + Debug>(
    actual: &dyn AsBoard<Cell = T>,
    pictures: &Pictures<T>,
    message: Message<'_>,
) {
    let result = compare_with_picture(actual, pictures);
    conclude(Assertion { script: pictures.script(), purpose: Purpose::Expected }, result, message);
}

#[track_caller]
fn compare_with_picture<T: PartialEq + Debug>(
    actual: &dyn AsBoard<Cell = T>,
    pictures: &Pictures<T>,
) -> Result<(), Failure> {
    let picture = pictures.expect(0);
    let seen = see(actual, Which::Actual, Fit::picture(pictures.size(0)))?;
    match Expected::of_picture(&picture, pictures.legend).diff(&seen) {
        Some(diff) => Err(wrong_picture(diff, pictures, 0).into()),
        None => Ok(()),
    }
}

fn see<T: PartialEq>(
    board: &dyn AsBoard<Cell = T>,
    which: Which,
    fit: Fit,
) -> Result<Seen<'_, T>, Failure> {
    if let Some(flaw) = board.flaw() {
        return Err(Failure::View(flaw));
    }
    board.see(fit).map_err(|rows| Failure::Ragged(which, rows))
}

/// Describes how picture number `index` of a call is wrong.
pub(crate) fn wrong_picture<T>(diff: Diff, pictures: &Pictures<T>, index: usize) -> WrongPicture {
    let written = pictures.glyphs(index);
    // Only an adapter says on which side a picture grows, and so where its patterns belong.
    let loses_patterns = !diff.has_same_size()
        && !diff.placement.is_from_adapter()
        && written.symbols().any(pictures.legend.is_pattern);
    let weakness = if loses_patterns {
        Some(Obstacle::ResizedPatterns)
    } else if gains_a_pattern(&diff, pictures.legend.is_pattern) {
        Some(Obstacle::WeakerPattern)
    } else {
        None
    };
    let kept = (!loses_patterns).then_some(&written);
    let wrong = WrongPicture::new(diff, pictures.style(index), |diff| redraw_cells(diff, kept));
    WrongPicture { index, weakness, ..wrong }
}

/// Whether a cell that had to be one value would be redrawn with a pattern, which matches others too.
fn gains_a_pattern(diff: &Diff, is_pattern: fn(Symbol<'_>) -> bool) -> bool {
    diff.cells.iter().any(|&at| {
        let shows_pattern = |board: &Snapshot| {
            diff.locate(at, board.size()).is_some_and(|at| is_pattern(board.symbol(at)))
        };
        let was_exact = diff.is_outside_window(at) || !shows_pattern(&diff.expected);
        was_exact && shows_pattern(&diff.actual)
    })
}

/// `assert_grid_eq!` with any other expected board.
#[track_caller]
pub fn assert_against_grid<A, E, T, S>(actual: &A, expected: &E, _selector: S, message: Message<'_>)
where
    A: AsBoard<Cell = T> + ?Sized,
    E: AsBoard<Cell = T> + ?Sized,
    T: PartialEq + Debug,
    S: PickLegend<T>,
{
    conclude(Assertion::WITHOUT_PICTURE, compare_boards(&actual, &expected, S::legend()), message);
}

fn compare_boards<T: PartialEq + Debug>(
    actual: &dyn AsBoard<Cell = T>,
    expected: &dyn AsBoard<Cell = T>,
    legend: DynLegend<T>,
) -> Result<(), Failure> {
    let fit = actual.known_size().map_or(Fit::WHOLE_BOARD, Fit::picture);
    let expected = see(expected, Which::Expected, fit)?;
    let actual = see(actual, Which::Actual, Fit::picture(expected.size()))?;
    match Expected::of_board(expected, legend).diff(&actual) {
        Some(diff) => {
            Err(WrongPicture::new(diff, Style::TOKENS, |diff| redraw_cells(diff, None)).into())
        }
        None => Ok(()),
    }
}
