//! Comparing two boards cell by cell: `assert_grid_eq!`, and each step of `Frames`.

use alloc::format;
use alloc::string::String;
use core::fmt::Debug;

use grid_syntax::Want;

use super::Message;
use super::board::Board;
use super::verdict::{Failure, Verdict};
use crate::Coord;
use crate::cells::pick::PickPen;
use crate::cells::{Drawn, Pen};
use crate::picture::{Call, Written, decode};
use crate::report::{Comparison, Redraw, Side, wording};

/// `assert_grid_eq!` with a `grid!` written in place.
#[track_caller]
pub fn assert_against_picture<A, T>(
    actual: &A,
    expected: Written<T>,
    at: (u32, u32),
    message: Message<'_>,
) where
    A: Board<Cell = T> + ?Sized,
    T: PartialEq + Debug,
{
    let Written { code, site, cell, pen } = expected;
    assert_equal(&actual, &decode(code, cell)[0], pen, Some(Call { code, site, at }), message);
}

/// `assert_grid_eq!` with any other expected board.
#[track_caller]
pub fn assert_against_grid<A, E, T, S>(actual: &A, expected: &E, _selector: S, message: Message<'_>)
where
    A: Board<Cell = T> + ?Sized,
    E: Board<Cell = T> + ?Sized,
    T: PartialEq + Debug,
    S: PickPen<T>,
{
    assert_equal(&actual, &expected, S::pen, None, message);
}

#[track_caller]
fn assert_equal<T: PartialEq + Debug>(
    actual: &dyn Board<Cell = T>,
    expected: &dyn Board<Cell = T>,
    pen: Pen<T>,
    call: Option<Call>,
    message: Message<'_>,
) {
    let mut verdict = Verdict::new(call, Want::Expected);
    match ragged(actual, "actual").or_else(|| ragged(expected, "expected")) {
        Some(report) => verdict.fail(Failure::Ragged, report),
        None => {
            let (expected, actual) =
                (Cells::new(expected, actual, pen), Cells::new(actual, expected, pen));
            expected.check(&actual, None, (0, ""), &mut verdict);
        }
    }
    verdict.conclude(message);
}

/// The report for a board whose rows differ in length.
fn ragged<T>(board: &dyn Board<Cell = T>, name: &str) -> Option<String> {
    let rows = if board.known_width().is_some() { 0 } else { board.height() };
    let len = |y| board.row_at(y).len();
    (1..rows).find(|&y| len(y) != len(0)).map(|y| wording::ragged(name, y, len(y), len(0)))
}

/// A rectangular board, and the pen that draws it.
pub(super) struct Cells<'a, T> {
    board: &'a dyn Board<Cell = T>,
    cols: usize,
    pen: Pen<T>,
}

impl<'a, T: PartialEq + Debug> Cells<'a, T> {
    /// A `Vec` with no rows has no width of its own, and takes that of the `other` board.
    pub fn new(board: &'a dyn Board<Cell = T>, other: &dyn Board<Cell = T>, pen: Pen<T>) -> Self {
        let width = |board: &dyn Board<Cell = T>| {
            board.known_width().or_else(|| (board.height() > 0).then(|| board.row_at(0).len()))
        };
        Self { board, cols: width(board).or_else(|| width(other)).unwrap_or(0), pen }
    }

    fn cell(&self, at: Coord) -> &T {
        &self.board.row_at(at.y)[at.x]
    }

    fn equals(&self, other: &Self) -> bool {
        let (cols, rows) = self.size();
        (cols, rows) == other.size()
            && (cols == 0 || (0..rows).all(|y| self.board.row_at(y) == other.board.row_at(y)))
    }

    /// Tells `verdict` if the `actual` board differs from this one, which is picture `n` of its call.
    pub fn check(
        &self,
        actual: &Self,
        before: Option<&Self>,
        (n, heading): (usize, &str),
        verdict: &mut Verdict,
    ) {
        if !self.equals(actual) {
            self.compare(actual, before, |comparison| {
                verdict.differs(n, heading, comparison, &|| actual.redraw())
            });
        }
    }

    /// Hands `report` the comparison of this expected board with the `actual` one.
    pub fn compare(
        &self,
        actual: &Self,
        before: Option<&Self>,
        report: impl FnOnce(&Comparison<'_>),
    ) {
        report(&Comparison {
            before: before.map(|before| before as &dyn Side),
            unchanged: before.is_some_and(|before| before.equals(actual)),
            expected: self,
            actual,
            same: &|in_expected, in_actual| self.cell(in_expected) == actual.cell(in_actual),
        });
    }

    /// The glyphs of a picture that would equal this board, if there can be one.
    fn redraw(&self) -> Option<Redraw> {
        // No picture can match a cell that is not equal to itself, such as NaN.
        self.equals(self).then(|| Redraw::of(self))?
    }
}

impl<T: PartialEq + Debug> Side for Cells<'_, T> {
    fn size(&self) -> (usize, usize) {
        (self.cols, self.board.height())
    }

    fn draw(&self, at: Coord, out: &mut String) -> Drawn {
        (self.pen)(self.cell(at), out)
    }

    fn value(&self, at: Coord) -> String {
        format!("{:?}", self.cell(at))
    }
}
