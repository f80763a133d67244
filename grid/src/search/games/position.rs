//! What a test can see of a game: the whole board, the caption, and the set of legal moves.

use std::fmt::Debug;
use std::string::String;
use std::vec::Vec;

use super::engine::Engine;
use crate::adapter::View;
use crate::search::bug::{Bug, ListDiff, texts};

pub struct Position<T> {
    pub view: View<T>,
    pub moves: Vec<String>,
}

impl<T: PartialEq + Debug + Clone> Position<T> {
    pub fn read<B, M: Debug, R>(
        engine: &Engine<'_, B, T, M, R>,
        board: &B,
        legal: &[M],
    ) -> Result<Self, Bug> {
        Ok(Self { view: engine.read(board)?, moves: texts(legal) })
    }

    /// Checks that a board is in this position, and that its `derived` values are not stale.
    pub fn check<B, M: Debug, R>(
        &self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &B,
    ) -> Result<(), Bug> {
        if let Some(diff) =
            self.view.diff(&engine.read(board)?, engine.start_size, engine.starts.choices.legend)
        {
            return Err(Bug::WrongBoard(diff.into()));
        }
        if let Some(diff) = ListDiff::new(&texts(&engine.moves(board)?), &self.moves) {
            return Err(Bug::WrongMoves(diff));
        }
        engine.check_derived(board)
    }
}
