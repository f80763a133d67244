//! What a search checks while it plays a game.

use super::engine::Engine;
use crate::Grid;
use crate::adapter::View;
use crate::search::bug::{Bug, Stop};

/// For each game, the player calls `start`, and then `check_position` and `play` in turn.
pub trait GameLaw<B, T, M, R> {
    /// Begins a game on a board that shows `picture`.
    fn start(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &B,
        picture: &Grid<T>,
    ) -> Result<(), Stop>;

    /// Checks a position, in which these moves are `legal`.
    fn check_position(&mut self, _legal: &[M]) -> Result<(), Bug> {
        Ok(())
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug>;

    /// The board that the last move should have left, if there is a second engine to say.
    fn expected(&self) -> Option<View<T>> {
        None
    }

    /// The pattern that a pasted story needs for a result that is not the bug.
    fn any_result(&self) -> Option<&'static str> {
        None
    }
}
