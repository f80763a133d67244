//! What a step may return.
//!
//! The impls overlap, so each has a marker type `M` that inference fills in. Where the board is
//! itself a value with glyphs, such as a `u64`, two of them apply. The selector `S` of `Frames`
//! then falls back to `i32`, for which only the new board is left: see `cells/pick.rs`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;
use core::marker::PhantomData;

use crate::Glyph;

/// The result of a step on board `B`, whose pictures have cells `T`.
#[diagnostic::on_unimplemented(
    message = "this step returns `{Self}`, which would be lost",
    label = "the result is neither the new board nor safe to ignore",
    note = "a step may return a new `{B}`, `()`, a value with glyphs such as a count or a flag, a removed row, or a `Result` of those",
    note = "assign the result to the board, as in `|board| *board = …`, or drop it with `|board| {{ …; }}`; `.map(drop)` on a `Result` keeps its error"
)]
pub trait StepResult<B, T, S, M> {
    /// Puts a new board in place, or gives the `Debug` text of an error.
    fn apply(self, board: &mut B) -> Result<(), String>;
}

/// Compares two types only once `Self` is known. Asking for a `Vec<T>` outright would make the
/// compiler guess `T` from whatever list a step returns.
pub trait Is<T> {}

impl<T> Is<T> for T {}

#[derive(Debug)]
pub struct NewBoard;
#[derive(Debug)]
pub struct BoardOrNone;
#[derive(Debug)]
pub struct Nothing;
#[derive(Debug)]
pub struct CountOrFlag;
#[derive(Debug)]
pub struct RemovedRow;
#[derive(Debug)]
pub struct Fallible<M>(PhantomData<M>);

#[diagnostic::do_not_recommend]
impl<B, T, S> StepResult<B, T, S, NewBoard> for B {
    fn apply(self, board: &mut B) -> Result<(), String> {
        *board = self;
        Ok(())
    }
}

/// This has glyphs too, so it cannot be refused as other optional boards are. It must not be lost.
#[diagnostic::do_not_recommend]
impl<B: Glyph, T, S> StepResult<B, T, S, BoardOrNone> for Option<B> {
    fn apply(self, board: &mut B) -> Result<(), String> {
        if let Some(new) = self {
            *board = new;
        }
        Ok(())
    }
}

#[diagnostic::do_not_recommend]
impl<B, T, S> StepResult<B, T, S, Nothing> for () {
    fn apply(self, _: &mut B) -> Result<(), String> {
        Ok(())
    }
}

#[diagnostic::do_not_recommend]
impl<B, T, G: Glyph> StepResult<B, T, u8, CountOrFlag> for G {
    fn apply(self, _: &mut B) -> Result<(), String> {
        Ok(())
    }
}

#[diagnostic::do_not_recommend]
impl<B, T: Is<Cell>, Cell> StepResult<B, T, u8, RemovedRow> for Vec<Cell> {
    fn apply(self, _: &mut B) -> Result<(), String> {
        Ok(())
    }
}

#[diagnostic::do_not_recommend]
impl<B, T, S, M, R: StepResult<B, T, S, M>, E: Debug> StepResult<B, T, S, Fallible<M>>
    for Result<R, E>
{
    fn apply(self, board: &mut B) -> Result<(), String> {
        self.map_err(|error| format!("{error:?}"))?.apply(board)
    }
}
