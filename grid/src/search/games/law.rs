//! What a search checks while it plays a game.

use super::engine::Engine;
use crate::Grid;
use crate::adapter::View;
use crate::search::bug::{Bug, Stop};
use crate::search::failure::{SetupError, ShowedNothing};

/// A position of a game, as the player has reached it.
pub struct Turn<'a, M> {
    pub legal: &'a [M],
    /// The number of moves that have been made.
    pub number: usize,
    /// The `Debug` text of the move that comes next, unless the game has ended or is cut here.
    pub next: Option<&'a str>,
}

/// For each game, the player calls `start`, and then `check_position` and `play` in turn.
pub trait GameLaw<B, T, M, R> {
    /// Runs once, before any game.
    fn check_setup(&mut self, _engine: &mut Engine<'_, B, T, M, R>) -> Result<(), SetupError> {
        Ok(())
    }

    /// Begins a game on a board that shows `picture`.
    fn start(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &B,
        picture: &Grid<T>,
    ) -> Result<(), Stop>;

    /// Checks a position. If the game goes on, the board must be left in it.
    fn check_position(
        &mut self,
        _engine: &mut Engine<'_, B, T, M, R>,
        _board: &mut B,
        _turn: Turn<'_, M>,
    ) -> Result<(), Bug> {
        Ok(())
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug>;

    /// Fails if the games so far have shown nothing.
    fn check_shown(&self) -> Result<(), ShowedNothing> {
        Ok(())
    }

    /// From now on, does only what the pasted test for this bug will do. Returns whether that is less than before.
    fn narrow_to(&mut self, _bug: &Bug) -> bool {
        false
    }

    /// From now on, does all that it could ever do, because the bug has not shown with less.
    fn widen(&mut self) {}

    /// The board that the last move should have left, if there is a second engine to say.
    fn expected(&self) -> Option<View<T>> {
        None
    }

    /// The pattern that a pasted story needs for a result that is not the bug.
    fn any_result(&self) -> Option<&'static str> {
        None
    }
}
