//! Playing a board through frames. Every assertion that takes steps ends up here.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use grid_syntax::{Layout, Purpose};

use super::board::{AsBoard, Borrowed};
use super::step_result::StepOutcome;
use super::surface::TypedBoard;
use super::verdict::{ExpectedPicture, Verdict};
use crate::Grid;
use crate::mismatch::{Mismatch, Obstacle, Rulers};
use crate::picture::{Pictures, Snapshot};
use crate::report::{self, Context, wording};

/// A move as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    /// The index of its arrow.
    pub step: usize,
    /// The move, or nothing for `()`.
    pub text: &'static str,
    /// The pattern for its result.
    pub pattern: Option<&'static str>,
}

/// Makes the move with this index. It is `dyn` so that a file of many tests compiles the rest once
/// for each board type.
type Play<'a, B, T> = &'a mut dyn FnMut(&mut B, usize) -> StepOutcome<T>;

/// Shows the board to a function, or says why the adapter cannot.
type Watch<'a, B, T> = &'a mut dyn FnMut(&B, &mut dyn FnMut(Borrowed<'_, T>)) -> Result<(), String>;

/// What one look at the board found.
struct Observation {
    snapshot: Snapshot,
    rulers: Option<Rulers>,
    /// How it differs from the frame.
    mismatch: Option<Mismatch>,
}

pub(super) struct Story<'a, T> {
    pictures: &'a Pictures<T>,
    /// Empty if each arrow is one step with no move.
    labels: &'a [Label],
    verdict: Verdict,
}

impl<'a, T: PartialEq + Debug> Story<'a, T> {
    #[track_caller]
    pub fn new(pictures: &'a Pictures<T>, labels: &'a [Label]) -> Self {
        Self { pictures, labels, verdict: Verdict::new(pictures.script(), Purpose::Frames) }
    }

    #[track_caller]
    pub fn on_grid(self, board: &mut Grid<T>, play: Play<'_, Grid<T>, T>) {
        let start = Observation {
            snapshot: Snapshot::of_grid(board, self.pictures.painter.draw),
            rulers: None,
            mismatch: None,
        };
        self.run(board, start, play, &mut |board, look| {
            look(board.borrowed());
            Ok(())
        });
    }

    /// First checks that the board shows the first frame.
    #[track_caller]
    pub fn on_board<B>(mut self, board: &mut B, play: Play<'_, B, T>, watch: Watch<'_, B, T>) {
        let report = match self.look(board, 0, watch) {
            Ok(start @ Observation { mismatch: None, .. }) => {
                return self.run(board, start, play, watch);
            }
            Ok(Observation { mismatch: Some(mismatch), .. }) => report::differences(
                &mismatch,
                Context {
                    heading: wording::WRONG_ADAPTER,
                    is_packed: self.is_packed(0),
                    ..Context::default()
                },
            ),
            Err(why) => why,
        };
        self.verdict.fail(Obstacle::Adapter, report);
        self.verdict.conclude(None);
    }

    #[track_caller]
    fn run<B>(
        mut self,
        board: &mut B,
        mut before: Observation,
        play: Play<'_, B, T>,
        watch: Watch<'_, B, T>,
    ) {
        for n in 1..self.pictures.len() {
            match self.step(board, n, before, play, watch) {
                Err((obstacle, report)) => {
                    self.verdict.fail(obstacle, report);
                    break;
                }
                Ok(_) if self.verdict.is_final() => break,
                Ok(after) => before = after,
            }
        }
        self.verdict.conclude(None);
    }

    /// Plays the moves of the arrow before frame `n`, and compares.
    #[track_caller]
    fn step<B>(
        &mut self,
        board: &mut B,
        n: usize,
        start: Observation,
        play: Play<'_, B, T>,
        watch: Watch<'_, B, T>,
    ) -> Result<Observation, (Obstacle, String)> {
        let on_arrow = |step| self.labels.partition_point(|label| label.step < step);
        let moves = if self.labels.is_empty() { n - 1..n } else { on_arrow(n - 1)..on_arrow(n) };
        let texts = Vec::from_iter(
            self.labels.get(moves.clone()).unwrap_or_default().iter().map(|label| label.text),
        );
        let (steps, mut latest) = (self.pictures.len() - 1, None::<Observation>);
        for (done, index) in moves.clone().enumerate() {
            let heading = || {
                wording::step(
                    n,
                    steps,
                    texts.get(done..=done).unwrap_or_default(),
                    Some((done + 1, moves.len())),
                )
            };
            let before = latest.as_ref().unwrap_or(&start);
            let boards = |after: Option<&Observation>| {
                let after = after.map(|after| ("actual", &after.snapshot));
                let boards =
                    Vec::from_iter([("before", &before.snapshot)].into_iter().chain(after));
                report::plain_boards(&boards, before.rulers.as_ref(), self.is_packed(n - 1))
            };
            let played = report::on_panic(
                &|| format!("{}{}\n\n{}", heading(), wording::STEP_PANICKED, boards(None)),
                || play(board, index),
            );
            if let StepOutcome::Error(error) = &played {
                return Err((
                    Obstacle::StepError,
                    format!("{}{}\n\n{}", heading(), wording::step_error(error), boards(None)),
                ));
            }
            let is_last = index + 1 == moves.end;
            let after = self
                .look(board, if is_last { n } else { n - 1 }, watch)
                .map_err(|why| (Obstacle::Adapter, heading() + &why))?;
            match (played, &after.mismatch) {
                (StepOutcome::WrongResult(why), Some(mismatch)) if is_last => {
                    let context = Context {
                        before: Some(&before.snapshot),
                        is_packed: self.is_packed(n),
                        ..Context::default()
                    };
                    return Err((
                        Obstacle::WrongResult,
                        format!("{}{why}\n{}", heading(), report::differences(mismatch, context)),
                    ));
                }
                (StepOutcome::WrongResult(why), _) => {
                    return Err((
                        Obstacle::WrongResult,
                        format!("{}{why}\n\n{}", heading(), boards(Some(&after))),
                    ));
                }
                (StepOutcome::Cells(cells), _)
                    if self.is_lost_board(board, &cells, before, watch) =>
                {
                    return Err((
                        Obstacle::WrongResult,
                        format!("{}{}\n\n{}", heading(), wording::LOST_BOARD, boards(None)),
                    ));
                }
                _ => latest = Some(after),
            }
        }
        let after = latest.expect("an arrow has a move");
        if let Some(mismatch) = &after.mismatch {
            let written = ExpectedPicture {
                index: n,
                picture: self.pictures.written(n),
                is_pattern: self.pictures.painter.is_pattern,
            };
            let context = Context {
                heading: &wording::step(n, steps, &texts, None),
                before: Some(&start.snapshot),
                ..Context::default()
            };
            self.verdict.cells_differ(mismatch, context, Some(&written));
        }
        Ok(after)
    }

    /// Lays frame `n` over the board.
    #[track_caller]
    fn look<B>(&self, board: &B, n: usize, watch: Watch<'_, B, T>) -> Result<Observation, String> {
        let (cells, painter, first) =
            (self.pictures.expect(n), self.pictures.painter, self.pictures.size(0));
        let expected = TypedBoard::of_picture(&cells, painter);
        let mut sighting = Err(String::new());
        watch(board, &mut |board| {
            sighting =
                TypedBoard::of_board(board, "actual", Some(expected.size), Some(first), painter)
                    .map(|actual| Observation {
                        snapshot: actual.drawn(),
                        rulers: actual.rulers(),
                        mismatch: expected.mismatch(&actual),
                    });
        })?;
        sighting
    }

    /// Whether a step has changed nothing, and returned `cells` that are a whole other board.
    fn is_lost_board<B>(
        &self,
        board: &B,
        cells: &[T],
        before: &Observation,
        watch: Watch<'_, B, T>,
    ) -> bool {
        let ((cols, rows), painter) = (before.snapshot.size(), self.pictures.painter);
        let mut holds = |size, is_so: &dyn Fn(&TypedBoard<'_, T>) -> bool| {
            let mut answer = false;
            let _ = watch(board, &mut |board| {
                answer = TypedBoard::of_board(board, "actual", size, size, painter)
                    .is_ok_and(|seen| is_so(&seen))
            });
            answer
        };
        // A window may be smaller than the board whose cells are returned.
        !cells.is_empty()
            && cells.len() >= cols * rows
            && holds(Some((cols, rows)), &|seen| seen.drawn() == before.snapshot)
            && (holds(Some((cols, rows)), &|seen| seen.is_other_board(cells))
                || holds(None, &|seen| seen.is_other_board(cells)))
    }

    fn is_packed(&self, n: usize) -> bool {
        self.pictures.written(n).1.layout == Layout::Packed
    }
}
