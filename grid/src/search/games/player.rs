//! Playing one game under a law.

use std::fmt::Debug;
use std::format;
use std::vec::Vec;

use grid_syntax::text::printable;

use super::engine::Engine;
use super::law::{GameLaw, Turn};
use super::moves::{Planned, Played};
use crate::Grid;
use crate::diff::grid_size;
use crate::search::bug::{Bug, Stop};
use crate::search::report::MAX_LINE_LEN;
use crate::search::starts::Starts;

/// Picks one of the legal moves, given those that have been made. `None` ends the game.
pub type Choose<'f, M> = dyn FnMut(&[M], &[Played]) -> Option<Played> + 'f;

/// A game that fails at its last move, or at the start if it has none.
pub struct Found {
    pub moves: Vec<Played>,
    pub bug: Bug,
}

impl Found {
    /// The game of these `moves`, if it has stopped at a bug like the one that is `wanted`.
    pub fn if_like(wanted: &Bug, stop: Stop, moves: Vec<Played>) -> Option<Self> {
        match stop {
            Stop::Failed(bug) if bug.is_like(wanted) => Some(Self { moves, bug }),
            _ => None,
        }
    }
}

/// Sees the board after each move that passes.
pub type Watch<'f, B, T> = dyn FnMut(&Starts<'_, B, T>, &B) + 'f;

#[derive(PartialEq)]
pub enum End {
    NoMoveLeft,
    Cut,
}

pub struct Player<'a, 'f, B, T, M, R> {
    pub engine: &'f mut Engine<'a, B, T, M, R>,
    pub law: &'f mut dyn GameLaw<B, T, M, R>,
}

impl<B, T: PartialEq + Debug + Clone, M: Debug, R> Player<'_, '_, B, T, M, R> {
    /// Plays one game, and adds its `moves`.
    pub fn play(
        &mut self,
        board: &mut B,
        picture: &Grid<T>,
        choose: &mut Choose<'_, M>,
        watch: &mut Watch<'_, B, T>,
        moves: &mut Vec<Played>,
    ) -> Result<End, Stop> {
        let Self { engine, law } = self;
        let settings = engine.settings;
        settings.log(|| format!("starting a game from{}", engine.starts.describe(picture)));
        engine.start_size = grid_size(picture);
        law.start(engine, board, picture)?;
        engine.starts.note(board)?;
        let mut legal = Vec::new();
        loop {
            engine.list_moves(board, &mut legal)?;
            let played = if legal.is_empty() { None } else { choose(&legal, moves) };
            let next = played.as_ref().map(|played| played.text.as_str());
            law.check_position(engine, board, Turn { legal: &legal, number: moves.len(), next })?;
            let Some(played) = played else { break };
            settings.log(|| format!("playing {}", printable(&played.text, MAX_LINE_LEN)));
            let chosen = legal.swap_remove(played.index);
            moves.push(played);
            law.play(engine, board, chosen)?;
            engine.check_derived(board)?;
            watch(&engine.starts, board);
            engine.starts.note(board)?;
        }
        // Reading is slow, so after each move it is left to the laws that need it.
        drop(engine.read(board)?);
        Ok(if legal.is_empty() { End::NoMoveLeft } else { End::Cut })
    }

    /// Replays a plan, and returns the game if it fails in the same way as `bug`. Moves of the plan
    /// that are no longer legal are left out, so the game is always legal.
    pub fn replay(
        &mut self,
        board: &mut B,
        picture: &Grid<T>,
        plan: &[Planned<'_>],
        bug: &Bug,
        watch: &mut Watch<'_, B, T>,
    ) -> Option<Found> {
        let mut plan = plan.iter();
        let mut choose = |legal: &[M], _: &[Played]| {
            plan.find_map(|planned| match *planned {
                Planned::Same(played) => played.find_in(legal),
                Planned::Nth(index) => Played::nth(legal, index),
            })
        };
        let mut moves = Vec::new();
        let stop = self.play(board, picture, &mut choose, watch, &mut moves).err()?;
        Found::if_like(bug, stop, moves)
    }
}
