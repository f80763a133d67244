//! Stories without moves: `assert_steps`.

use core::borrow::Borrow;
use core::fmt::{self, Debug};
use core::marker::PhantomData;

use super::step_result::{StepOutcome, StepResult};
use super::story::Story;
use super::subject::{PlainGrid, Subject};
use crate::picture::Pictures;
use crate::{Adapter, Frames, Grid};

impl<T: PartialEq + Debug, S> Frames<T, S> {
    /// Starts from the first frame, calls `step` once per arrow, and compares with the next frame.
    ///
    /// A step may return:
    ///
    /// - a new board, which is taken as the result;
    /// - `()`, a value with glyphs such as a count or a flag, or a removed row, which is ignored;
    /// - a `Result` of those, whose `Err` fails the test.
    ///
    /// If a step changes nothing and returns a `Vec` of all the cells of another board, the test fails.
    /// Any other type is a compile error, because a dropped result would let a wrong engine pass.
    /// If the board is itself a type with glyphs, such as `u64`, a returned `u64` or `Some(u64)` is
    /// taken as the new board.
    ///
    /// ```
    /// grid::frames! { ["ab", "cd"] => ["ca", "db"] }.assert_steps(|board| board.clone().rotate_cw());
    /// grid::frames! { ["ab", "cd"] => ["cd"] }.assert_steps(|board| board.remove_row(0));
    /// ```
    ///
    /// # Panics
    ///
    /// Panics at the first step that gives a wrong board or an error. `GRID_UPDATE=1` rewrites every
    /// frame that differs, except the first.
    #[track_caller]
    pub fn assert_steps<R, M>(&self, mut step: impl FnMut(&mut Grid<T>) -> R)
    where
        R: StepResult<Grid<T>, T, S, M>,
    {
        assert_story(&self.pictures, &mut PlainGrid, &mut |board, _| step(board).__apply(board));
    }
}

impl<T, S> Frames<T, S> {
    /// Runs the steps on a board of your own. It takes an [`Adapter`], or a reference to one.
    #[doc(alias = "assert_steps_on")]
    pub fn on<B>(&self, adapter: impl Borrow<Adapter<B, T>>) -> FramesOn<B, T, S> {
        FramesOn {
            pictures: self.pictures.clone(),
            adapter: adapter.borrow().clone(),
            selector: PhantomData,
        }
    }
}

/// A story and the adapter to run it on, from [`Frames::on`]. Write the type as `FramesOn<B, T>`.
#[must_use = "frames check nothing until you call `assert_steps`"]
pub struct FramesOn<B, T, S = u8> {
    pictures: Pictures<T>,
    adapter: Adapter<B, T>,
    selector: PhantomData<S>,
}

impl<B, T: PartialEq + Debug, S> FramesOn<B, T, S> {
    /// Does what [`Frames::assert_steps`] does, on the adapter's board. Returns the final board.
    ///
    /// # Panics
    ///
    /// Panics if the loaded board does not match the first frame, and at the first step that gives a
    /// wrong board or an error.
    #[track_caller]
    pub fn assert_steps<R, M>(&self, mut step: impl FnMut(&mut B) -> R) -> B
    where
        R: StepResult<B, T, S, M>,
    {
        assert_story(&self.pictures, &mut &self.adapter, &mut |board, _| step(board).__apply(board))
    }
}

impl<B, T, S> Debug for FramesOn<B, T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FramesOn")
            .field("frames", &self.pictures.len())
            .field("adapter", &self.adapter)
            .finish()
    }
}

impl<B, T, S> Clone for FramesOn<B, T, S> {
    fn clone(&self) -> Self {
        Self {
            pictures: self.pictures.clone(),
            adapter: self.adapter.clone(),
            selector: PhantomData,
        }
    }
}

#[track_caller]
fn assert_story<B, T: PartialEq + Debug>(
    pictures: &Pictures<T>,
    subject: &mut dyn Subject<B, T>,
    play: &mut dyn FnMut(&mut B, usize) -> StepOutcome<T>,
) -> B {
    Story { pictures, labels: &[], subject, play }.assert()
}
