//! What a search does with each board.

use crate::Grid;
use crate::diff::Snapshot;
use crate::search::bug::Stop;
use crate::search::failure::ShowedNothing;
use crate::search::starts::Starts;

pub trait BoardLaw<B, T> {
    /// Loads a picture, and checks the board.
    fn check(&mut self, starts: &mut Starts<'_, B, T>, picture: &Grid<T>) -> Result<(), Stop>;

    /// Fails if the boards so far have shown nothing.
    fn check_shown(&self) -> Result<(), ShowedNothing> {
        Ok(())
    }

    /// Takes the board that the last failing step should have left, if that is known.
    fn take_expected(&mut self) -> Option<Snapshot> {
        None
    }

    /// The pattern that a pasted story needs for a result that is not the bug.
    fn any_result(&self) -> Option<&'static str> {
        None
    }
}
