//! Stories without moves: `assert_steps`.

use alloc::format;
use core::borrow::Borrow;
use core::fmt::{self, Debug};

use super::accepted::Accepted;
use super::player::{Story, WrongResult};
use super::subject::{PlainGrid, Subject};
use crate::pending::Pending;
use crate::picture::Pictures;
use crate::{Adapter, Frames, Grid};

impl<T: PartialEq + Debug> Frames<T> {
    /// Starts from the first frame, calls `step` once per arrow, and compares with the next frame.
    /// Each result must be [`Accepted`].
    ///
    /// ```
    /// grid::frames! { ["a", "."] => [".", "a"] }.assert_steps(|board| board.fall());
    /// grid::frames! { ["ab", "cd"] => ["cd"] }.assert_steps(|board| board.remove_row(0).map(drop));
    /// ```
    ///
    /// # Panics
    ///
    /// Panics at the first wrong result or board. `GRID_UPDATE=1` rewrites every frame that differs,
    /// except the first.
    #[track_caller]
    pub fn assert_steps<R: Accepted + Debug>(&self, mut step: impl FnMut(&mut Grid<T>) -> R) {
        assert_story(&self.pictures, &PlainGrid, &mut |board, _| check(step(board)));
    }
}

impl<T> Frames<T> {
    /// Runs the steps on a board of your own. It takes an [`Adapter`], or a reference to one.
    #[doc(alias = "assert_steps_on")]
    #[track_caller]
    pub fn on<B>(&self, adapter: impl Borrow<Adapter<B, T>>) -> FramesOn<B, T> {
        FramesOn {
            pictures: self.pictures.clone(),
            adapter: adapter.borrow().clone(),
            pending: Pending::new("assert_steps"),
        }
    }
}

/// A story and the adapter to run it on, from [`Frames::on`].
///
/// With the `std` feature, it panics if it is dropped before an assertion has run.
#[must_use = "frames check nothing until you call `assert_steps`"]
pub struct FramesOn<B, T> {
    pictures: Pictures<T>,
    adapter: Adapter<B, T>,
    pending: Pending,
}

impl<B, T: PartialEq + Debug> FramesOn<B, T> {
    /// Does what [`Frames::assert_steps`] does, on the adapter's board. Returns the final board.
    ///
    /// # Panics
    ///
    /// Panics if the loaded board does not match the first frame, and at the first wrong result or
    /// board.
    #[track_caller]
    pub fn assert_steps<R: Accepted + Debug>(&self, mut step: impl FnMut(&mut B) -> R) -> B {
        self.pending.mark_as_run();
        assert_story(&self.pictures, &self.adapter, &mut |board, _| check(step(board)))
    }
}

impl<B, T> Debug for FramesOn<B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FramesOn")
            .field("frames", &self.pictures.len())
            .field("adapter", &self.adapter)
            .finish()
    }
}

impl<B, T> Clone for FramesOn<B, T> {
    fn clone(&self) -> Self {
        Self {
            pictures: self.pictures.clone(),
            adapter: self.adapter.clone(),
            pending: self.pending.clone(),
        }
    }
}

fn check<R: Accepted + Debug>(result: R) -> Result<(), WrongResult> {
    if R::__is_accepted(&result) { Ok(()) } else { Err(WrongResult(format!("{result:?}"))) }
}

#[track_caller]
fn assert_story<B, T: PartialEq + Debug>(
    pictures: &Pictures<T>,
    subject: &dyn Subject<B, T>,
    play: &mut dyn FnMut(&mut B, usize) -> Result<(), WrongResult>,
) -> B {
    Story { pictures, labels: &[], subject, play }.assert()
}
