//! Playing a story: making each move on a board, and comparing the board with each frame.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;
use core::ops::Range;

use grid_syntax::{Layout, Purpose};

use super::subject::{Reading, Subject};
use crate::assertions::{verdict, wrong_picture};
use crate::diff::{Diff, Expected, Fit, Placement, Snapshot};
use crate::failure::{
    AfterMove, Assertion, Failure, Label, MoveError, MoveStart, Step, WrongPicture,
};
use crate::picture::Pictures;
use crate::report::or_panic;

/// The closures are `dyn`, so that a file of many tests compiles this once for each type of board.
pub(super) struct Story<'a, B, T> {
    pub pictures: &'a Pictures<T>,
    /// The moves of all arrows, in order. If this is empty, each arrow is one step with no move.
    pub labels: &'static [Label],
    pub subject: &'a dyn Subject<B, T>,
    /// Makes the move with this index.
    pub play: &'a mut dyn FnMut(&mut B, usize) -> Result<(), WrongResult>,
}

/// The `Debug` text of a result that is not the one that its arrow asks for.
pub(super) struct WrongResult(pub String);

/// What to do when a frame is wrong, but could be redrawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnWrongFrame {
    Stop,
    /// An update needs the boards of all the later frames too.
    Continue,
}

/// The board between two moves, which a report shows as `before`.
struct Position {
    board: Snapshot,
    placement: Placement,
}

impl<B, T: PartialEq + Debug> Story<'_, B, T> {
    /// Loads the first frame and plays the story. Returns the final board, or panics.
    #[track_caller]
    pub fn assert(mut self) -> B {
        let on_wrong =
            if verdict::is_updating() { OnWrongFrame::Continue } else { OnWrongFrame::Stop };
        let mut board = or_panic(self.subject.load_first(self.pictures));
        let result = self.run(&mut board, on_wrong);
        let assertion = Assertion { script: self.pictures.script(), purpose: Purpose::Frames };
        verdict::conclude(assertion, result, None);
        board
    }

    /// Plays the story on a board that was loaded from its first frame.
    #[track_caller]
    fn run(&mut self, board: &mut B, on_wrong: OnWrongFrame) -> Result<(), Failure> {
        let mut position = self.start(board)?;
        let mut wrong_frames = Vec::new();
        for frame in 1..self.pictures.len() {
            let (after, diff) = self.play_step(board, frame, &position)?;
            if let Some(diff) = diff {
                let step = Some((self.step(frame), position.board));
                let wrong = WrongPicture { step, ..wrong_picture(diff, self.pictures, frame) };
                let is_final = on_wrong == OnWrongFrame::Stop || wrong.update().is_err();
                wrong_frames.push(wrong);
                if is_final {
                    break;
                }
            }
            position = after;
        }
        if wrong_frames.is_empty() { Ok(()) } else { Err(Failure::Cells(wrong_frames)) }
    }

    #[track_caller]
    fn start(&mut self, board: &B) -> Result<Position, Failure> {
        let reading = self.subject.read(board)?;
        if !self.subject.may_load_wrongly() {
            return Ok(self.position(&reading, 0));
        }
        match self.compare(&reading, 0) {
            (position, None) => Ok(position),
            (_, Some(diff)) => Err(Failure::LoadMismatch {
                diff: Box::new(diff),
                first_frame: Some(self.layout(0)),
            }),
        }
    }

    /// Makes the moves on the arrow before a frame, and compares the board with that frame.
    #[track_caller]
    fn play_step(
        &mut self,
        board: &mut B,
        frame: usize,
        start: &Position,
    ) -> Result<(Position, Option<Diff>), Failure> {
        let mut after = self.play_move(board, frame, 0, start)?;
        for index in 1..self.moves_before(frame).len() {
            after = self.play_move(board, frame, index, &after.0)?;
        }
        Ok(after)
    }

    /// Makes one move of an arrow and checks its result. After the last move it also compares the board.
    #[track_caller]
    fn play_move(
        &mut self,
        board: &mut B,
        frame: usize,
        index: usize,
        before: &Position,
    ) -> Result<(Position, Option<Diff>), Failure> {
        let moves = self.moves_before(frame);
        assert!(index < moves.len(), "each arrow has a move, after which its frame is compared");
        let step = self.step(frame);
        let is_packed = self.layout(frame - 1) == Layout::Packed;
        let fail = |error| {
            let placement = before.placement.clone();
            let start =
                MoveStart { step, index, before: before.board.clone(), placement, is_packed };
            Failure::Move(Box::new(start), Box::new(error))
        };

        let play = || (self.play)(board, moves.start + index);
        let outcome = report_if_panics(play, &|| fail(MoveError::Panicked));
        let reading = self.subject.read(board).map_err(|error| fail(MoveError::Adapter(error)))?;
        let (position, diff) = if index + 1 == moves.len() {
            self.compare(&reading, frame)
        } else {
            (self.position(&reading, frame - 1), None)
        };
        let after = |diff: Option<Diff>| match diff {
            Some(diff) => AfterMove::Differs(Box::new(diff), self.layout(frame)),
            None => AfterMove::Board(Box::new(position.board.clone())),
        };
        if let Err(WrongResult(result)) = outcome {
            return Err(fail(MoveError::WrongResult { result, after: after(diff) }));
        }
        let check =
            || self.subject.check_derived(board, self.pictures.size(0), self.pictures.legend);
        match report_if_panics(check, &|| fail(MoveError::DerivedPanicked)) {
            Ok(()) => Ok((position, diff)),
            Err(error) => Err(fail(MoveError::Derived { error, after: after(diff) })),
        }
    }

    /// Draws the part of the board that a frame would be compared with.
    fn position(&self, reading: &Reading<'_, T>, frame: usize) -> Position {
        let seen = reading.see(self.fit(frame));
        Position {
            board: seen.snapshot(self.pictures.legend),
            placement: seen.placement.unwrap_or_default(),
        }
    }

    #[track_caller]
    fn compare(&self, reading: &Reading<'_, T>, frame: usize) -> (Position, Option<Diff>) {
        let picture = self.pictures.expect(frame);
        let seen = reading.see(self.fit(frame));
        let expected = Expected::of_picture(&picture, self.pictures.legend);
        let diff = expected.with_caption(self.pictures.caption(frame)).diff(&seen);
        let board = match &diff {
            Some(diff) => diff.actual.clone(),
            None => seen.snapshot(self.pictures.legend),
        };
        (Position { board, placement: seen.placement.unwrap_or_default() }, diff)
    }

    /// The indices of the moves on the arrow before a frame.
    fn moves_before(&self, frame: usize) -> Range<usize> {
        let first_move = |arrow| self.labels.partition_point(|label| label.step < arrow);
        if self.labels.is_empty() {
            frame - 1..frame
        } else {
            first_move(frame - 1)..first_move(frame)
        }
    }

    fn step(&self, frame: usize) -> Step {
        let moves = self.labels.get(self.moves_before(frame)).unwrap_or_default();
        Step { number: frame, count: self.pictures.len() - 1, moves }
    }

    fn fit(&self, frame: usize) -> Fit {
        Fit::frame(self.pictures.size(frame), self.pictures.size(0))
    }

    fn layout(&self, frame: usize) -> Layout {
        self.pictures.style(frame).layout
    }
}

/// Runs `work`. If it panics, the panic goes on unchanged, and the `failure` is printed after it.
#[cfg(feature = "std")]
fn report_if_panics<R>(work: impl FnOnce() -> R, failure: &dyn Fn() -> Failure) -> R {
    struct PrintOnDrop<'a>(&'a dyn Fn() -> Failure);

    impl Drop for PrintOnDrop<'_> {
        fn drop(&mut self) {
            if !crate::quiet::is_catching() {
                std::eprintln!(
                    "\n{}",
                    crate::report::render(&self.0(), Assertion::WITHOUT_PICTURE)
                );
            }
        }
    }

    let guard = PrintOnDrop(failure);
    let result = work();
    core::mem::forget(guard);
    result
}

#[cfg(not(feature = "std"))]
fn report_if_panics<R>(work: impl FnOnce() -> R, _: &dyn Fn() -> Failure) -> R {
    work()
}
