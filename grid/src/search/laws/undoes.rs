//! `assert_undoes`: `undo` restores the position, and a move that is made again gives the same one.

use std::fmt::Debug;
use std::ops::Range;
use std::vec::Vec;

use crate::Grid;
use crate::quiet::catch;
use crate::search::bug::{Bug, Function, Stop, Undo, texts};
use crate::search::games::{Engine, GameLaw, Position, Turn};
use crate::story::Accepted;

pub struct Undoes<'f, B, T, M, U> {
    undo: &'f mut dyn FnMut(&mut B, M) -> U,
    scope: Scope,
    /// The positions of this game, from its start, and the moves between them.
    positions: Vec<Position<T>>,
    moves: Vec<M>,
}

/// Which moves are undone.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Each one as it is made, and at the end all of them.
    Everything,
    LastMove,
    WholeGame,
    Nothing,
}

impl<'f, B, T: PartialEq + Debug + Clone, M: Debug + Clone, U: Accepted> Undoes<'f, B, T, M, U> {
    pub fn new(undo: &'f mut dyn FnMut(&mut B, M) -> U) -> Self {
        Self { undo, scope: Scope::Everything, positions: Vec::new(), moves: Vec::new() }
    }

    /// Undoes the move with this index, which is the last one on the board.
    fn undo<R>(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        index: usize,
    ) -> Result<(), Bug> {
        let checked = match catch(|| (self.undo)(board, self.moves[index].clone())) {
            Ok(result) if U::__is_accepted(&result) => self.positions[index].check(engine, board),
            Ok(result) => Err(Bug::Refused(U::__describe(&result))),
            Err(panic) => Err(Bug::Panicked(Function::Undo, panic)),
        };
        checked.map_err(|bug| self.blame(engine, bug, index..index))
    }

    /// Undoes the moves from `first` on, and makes them again.
    fn undo_and_redo<R: Accepted>(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        first: usize,
    ) -> Result<(), Bug> {
        for index in (first..self.moves.len()).rev() {
            self.undo(engine, board, index)?;
        }
        for index in first..self.moves.len() {
            let played = engine.play(board, self.moves[index].clone());
            let checked = played.and_then(|()| self.positions[index + 1].check(engine, board));
            checked.map_err(|bug| self.blame(engine, bug, first..index + 1))?;
        }
        Ok(())
    }

    /// The moves from the start of `redone` on have been undone, and those in it made again.
    fn blame<R>(&self, engine: &Engine<'_, B, T, M, R>, bug: Bug, redone: Range<usize>) -> Bug {
        let undone = texts(&self.moves[redone.start..]).into_iter().rev().collect();
        let view = &self.positions[redone.end].view;
        let expected = view.see_in_use(engine.start_size).frame(engine.starts.choices.legend);
        Bug::Undo(Undo { undone, redone: texts(&self.moves[redone]), expected, bug }.into())
    }
}

impl<B, T, M, R, U> GameLaw<B, T, M, R> for Undoes<'_, B, T, M, U>
where
    T: PartialEq + Debug + Clone,
    M: Debug + Clone,
    R: Accepted,
    U: Accepted,
{
    fn start(&mut self, _: &mut Engine<'_, B, T, M, R>, _: &B, _: &Grid<T>) -> Result<(), Stop> {
        self.positions.clear();
        self.moves.clear();
        Ok(())
    }

    fn check_position(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        turn: Turn<'_, M>,
    ) -> Result<(), Bug> {
        self.positions.push(Position::read(engine, board, turn.legal)?);
        let Some(last) = turn.number.checked_sub(1) else { return Ok(()) };
        let is_end = turn.next.is_none();
        if self.scope == Scope::Everything || (self.scope == Scope::LastMove && is_end) {
            self.undo_and_redo(engine, board, last)?;
        }
        if is_end && matches!(self.scope, Scope::Everything | Scope::WholeGame) {
            self.undo_and_redo(engine, board, 0)?;
        }
        Ok(())
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug> {
        self.moves.push(played.clone());
        engine.play(board, played)
    }

    fn narrow_to(&mut self, bug: &Bug) -> bool {
        self.scope = match bug {
            Bug::Undo(undo) if undo.undone.len() == 1 && !undo.redone.is_empty() => Scope::LastMove,
            Bug::Undo(_) => Scope::WholeGame,
            _ => Scope::Nothing,
        };
        true
    }

    fn widen(&mut self) {
        self.scope = Scope::Everything;
    }
}
