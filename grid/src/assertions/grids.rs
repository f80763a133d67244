//! `assert_grid_eq!`.

use core::fmt::Debug;

use grid_syntax::Purpose;

use super::board::{AsBoard, Borrowed};
use super::surface::TypedBoard;
use super::verdict::{ExpectedPicture, Message, Verdict};
use crate::cells::Painter;
use crate::cells::fallback::PickPainter;
use crate::mismatch::Obstacle;
use crate::picture::Pictures;
use crate::report::Context;

/// `assert_grid_eq!` with a `grid!` written in place.
#[track_caller]
pub fn assert_against_picture<A, T>(actual: &A, expected: Pictures<T>, message: Message<'_>)
where
    A: AsBoard<Cell = T> + ?Sized,
    T: PartialEq + Debug,
{
    let (mut verdict, painter) =
        (Verdict::new(expected.script(), Purpose::Expected), expected.painter);
    let cells = expected.expect(0);
    let picture = TypedBoard::of_picture(&cells, painter);
    match TypedBoard::of_board(actual.borrowed(), "actual", Some(picture.size), None, painter)
        .map(|actual| picture.mismatch(&actual))
    {
        Err(report) => verdict.fail(Obstacle::Ragged, report),
        Ok(Some(mismatch)) => {
            let written = ExpectedPicture {
                index: 0,
                picture: expected.written(0),
                is_pattern: painter.is_pattern,
            };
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
    A: AsBoard<Cell = T> + ?Sized,
    E: AsBoard<Cell = T> + ?Sized,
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
    let mismatch = TypedBoard::of_board(expected, "expected", actual_size, None, painter).and_then(
        |expected| {
            Ok(expected.mismatch(&TypedBoard::of_board(
                actual,
                "actual",
                Some(expected.size),
                None,
                painter,
            )?))
        },
    );
    match mismatch {
        Err(report) => verdict.fail(Obstacle::Ragged, report),
        Ok(Some(mismatch)) => verdict.cells_differ(&mismatch, Context::default(), None),
        Ok(None) => {}
    }
    verdict.conclude(message);
}
