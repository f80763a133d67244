//! Stories with moves on their arrows: `assert_moves`.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::{self, Debug};

use super::player::{Story, WrongResult};
use super::subject::{PlainGrid, Subject};
use crate::cells::fallback::PickDebug;
use crate::failure::Label;
use crate::pending::Pending;
use crate::picture::Pictures;
use crate::{Adapter, Grid};

/// A story whose arrows hold moves or results. `T` is the type of a cell, `M` of a move, and `R` of its result.
///
/// It comes from a [`frames!`](crate::frames) with an arrow such as `=[Left]=>`. `'a` is the
/// lifetime of the local variables that the guards of its patterns borrow.
#[must_use = "moves check nothing until you call `assert_moves`"]
pub struct Moves<'a, T, M, R> {
    pictures: Pictures<T>,
    labels: &'static [Label],
    values: Vec<M>,
    results: ResultCheck<'a, R>,
}

/// How the results of the moves are checked.
struct ResultCheck<'a, R> {
    /// For the moves without a pattern. This is `None` if there are no such moves.
    accepts: Option<fn(&R) -> bool>,
    matcher: Matcher<'a, R>,
    describe: fn(&R) -> String,
}

/// Tests whether the result of the move with this index matches its pattern.
#[allow(missing_debug_implementations, missing_docs)]
pub enum Matcher<'a, R> {
    NoPatterns,
    Patterns(fn(usize, R) -> bool),
    Guarded(Box<dyn FnMut(usize, R) -> bool + 'a>),
}

impl<'a, R> Matcher<'a, R> {
    /// For patterns with guards, which may borrow.
    pub fn guarded(matcher: impl FnMut(usize, R) -> bool + 'a) -> Self {
        Self::Guarded(Box::new(matcher))
    }
}

/// Builds the value of a `frames!` with moves.
pub fn moves<'a, T, M, R, S: PickDebug<R>, const N: usize>(
    pictures: Pictures<T>,
    labels: &'static [Label],
    values: [M; N],
    accepts: Option<fn(&R) -> bool>,
    matcher: Matcher<'a, R>,
    _selector: S,
) -> Moves<'a, T, M, R> {
    let results = ResultCheck { accepts, matcher, describe: S::describe };
    Moves { pictures, labels, values: values.into(), results }
}

impl<R> ResultCheck<'_, R> {
    fn check(&mut self, index: usize, label: Label, result: R) -> Result<(), WrongResult> {
        if label.pattern.is_none() && self.accepts.is_some_and(|accepts| accepts(&result)) {
            return Ok(());
        }
        // Matching consumes the result, so it has to be described first.
        let described = (self.describe)(&result);
        let matches = match &mut self.matcher {
            Matcher::NoPatterns => false,
            Matcher::Patterns(matches) => matches(index, result),
            Matcher::Guarded(matches) => matches(index, result),
        };
        if matches { Ok(()) } else { Err(WrongResult(described)) }
    }
}

impl<T: PartialEq + Debug, M, R> Moves<'_, T, M, R> {
    /// Starts from the first frame, calls `step` with each move, and compares the board with the
    /// frame after each arrow. Returns the final board.
    ///
    /// Each result must match the pattern on its arrow. If there is no pattern, the result must be
    /// [`Accepted`](super::Accepted).
    ///
    /// ```
    /// let end = grid::frames! { "abc" =[1 -> Ok(_)]=> "ac" =[7 -> Err(_)]=> "ac" }
    ///     .assert_moves(|board, x| board.remove_col(x));
    /// assert_eq!(end.num_cols(), 2);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics at the first wrong result or board. `GRID_UPDATE=1` redraws wrong frames, but never
    /// changes a move or a pattern.
    #[track_caller]
    pub fn assert_moves(self, mut step: impl FnMut(&mut Grid<T>, M) -> R) -> Grid<T> {
        self.assert_story(&PlainGrid, &mut step)
    }

    #[track_caller]
    fn assert_story<B>(
        self,
        subject: &dyn Subject<B, T>,
        step: &mut dyn FnMut(&mut B, M) -> R,
    ) -> B {
        let Self { pictures, labels, values, mut results } = self;
        let mut values = values.into_iter();
        let mut play = |board: &mut B, index: usize| {
            let value = values.next().expect("each label has a move");
            results.check(index, labels[index], step(board, value))
        };
        Story { pictures: &pictures, labels, subject, play: &mut play }.assert()
    }
}

impl<T: PartialEq + Debug, R> Moves<'_, T, (), R> {
    /// Does what [`Frames::assert_steps`](crate::Frames::assert_steps) does, for a story whose arrows
    /// hold results and no moves.
    ///
    /// ```
    /// grid::frames! { "ab" =[-> 1]=> ".." }.assert_steps(|board| board.clear_full_rows());
    /// ```
    ///
    /// # Panics
    ///
    /// Panics at the first wrong result or board.
    #[track_caller]
    pub fn assert_steps(self, mut step: impl FnMut(&mut Grid<T>) -> R) {
        self.assert_moves(|board, ()| step(board));
    }
}

impl<'a, T, M, R> Moves<'a, T, M, R> {
    /// Makes the moves on a board of your own. It takes an [`Adapter`], or a reference to one.
    #[track_caller]
    pub fn on<B>(self, adapter: impl Borrow<Adapter<B, T>>) -> MovesOn<'a, B, T, M, R> {
        MovesOn {
            moves: self,
            adapter: adapter.borrow().clone(),
            pending: Pending::new("assert_moves"),
        }
    }
}

/// A story with moves and the adapter to run it on, from [`Moves::on`].
///
/// With the `std` feature, it panics if it is dropped before an assertion has run.
#[must_use = "moves check nothing until you call `assert_moves`"]
pub struct MovesOn<'a, B, T, M, R> {
    moves: Moves<'a, T, M, R>,
    adapter: Adapter<B, T>,
    pending: Pending,
}

impl<B, T: PartialEq + Debug, M, R> MovesOn<'_, B, T, M, R> {
    /// Does what [`Moves::assert_moves`] does, on the adapter's board. Returns the final board.
    ///
    /// # Panics
    ///
    /// Panics if the loaded board does not match the first frame, and at the first wrong result or
    /// board.
    #[track_caller]
    pub fn assert_moves(self, mut step: impl FnMut(&mut B, M) -> R) -> B {
        self.pending.mark_as_run();
        self.moves.assert_story(&self.adapter, &mut step)
    }
}

impl<B, T: PartialEq + Debug, R> MovesOn<'_, B, T, (), R> {
    /// Does what [`Moves::assert_steps`] does, on the adapter's board. Returns the final board.
    ///
    /// # Panics
    ///
    /// Panics as [`assert_moves`](Self::assert_moves) does.
    #[track_caller]
    pub fn assert_steps(self, mut step: impl FnMut(&mut B) -> R) -> B {
        self.assert_moves(|board, ()| step(board))
    }
}

impl<B, T, M, R> Debug for MovesOn<'_, B, T, M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MovesOn")
            .field("moves", &self.moves)
            .field("adapter", &self.adapter)
            .finish()
    }
}

/// Prints the moves as they are written in the source.
impl<T, M, R> Debug for Moves<'_, T, M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Moves")
            .field(&self.labels.iter().map(|label| label.text).collect::<Vec<_>>())
            .finish()
    }
}
