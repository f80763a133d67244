//! `assert_grid_eq!`.

use core::fmt::Debug;

use grid_syntax::Purpose;

use super::board::{Board, Borrowed};
use super::surface::Surface;
use super::verdict::{Message, Verdict, Written};
use crate::cells::Painter;
use crate::cells::fallback::PickPainter;
use crate::mismatch::Obstacle;
use crate::picture::Pictures;
use crate::report::Context;

/// `assert_grid_eq!` with a `grid!` written in place.
#[track_caller]
pub fn assert_against_picture<A, T>(actual: &A, expected: Pictures<T>, message: Message<'_>)
where
    A: Board<Cell = T> + ?Sized,
    T: PartialEq + Debug,
{
    let (mut verdict, painter) =
        (Verdict::new(expected.script(), Purpose::Expected), expected.painter);
    let cells = expected.expect(0);
    let picture = Surface::of_picture(&cells, painter);
    match Surface::of_board(actual.borrowed(), "actual", Some(picture.size), None, painter)
        .map(|actual| picture.mismatch(&actual))
    {
        Err(report) => verdict.fail(Obstacle::Ragged, report),
        Ok(Some(mismatch)) => {
            let written =
                Written { index: 0, picture: expected.written(0), is_pattern: painter.is_pattern };
            verdict.cells_differ(&mismatch, Context::default(), Some(&written));
        }
        Ok(None) => {}
    }
    verdict.conclude(message);
}

/// `assert_grid_eq!` with any other expected board.
#[track_caller]
pub fn assert_against_grid<A, E, T, S>(actual: &A, expected: &E, _selector: S, message: Message<'_>)
where
    A: Board<Cell = T> + ?Sized,
    E: Board<Cell = T> + ?Sized,
    T: PartialEq + Debug,
    S: PickPainter<T>,
{
    assert_boards(actual.borrowed(), expected.borrowed(), S::painter(), message);
}

#[track_caller]
fn assert_boards<T: PartialEq + Debug>(
    actual: Borrowed<'_, T>,
    expected: Borrowed<'_, T>,
    painter: Painter<T>,
    message: Message<'_>,
) {
    let mut verdict = Verdict::new(None, Purpose::Expected);
    let actual_size = match &actual {
        Borrowed::Rows { width: Some(width), height, .. } => Some((*width, *height)),
        _ => None,
    };
    let mismatch =
        Surface::of_board(expected, "expected", actual_size, None, painter).and_then(|expected| {
            Ok(expected.mismatch(&Surface::of_board(
                actual,
                "actual",
                Some(expected.size),
                None,
                painter,
            )?))
        });
    match mismatch {
        Err(report) => verdict.fail(Obstacle::Ragged, report),
        Ok(Some(mismatch)) => verdict.cells_differ(&mismatch, Context::default(), None),
        Ok(None) => {}
    }
    verdict.conclude(message);
}
