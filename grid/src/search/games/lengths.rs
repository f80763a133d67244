//! How long the games of a search may be, and how their moves are chosen.
//!
//! Most games stop at [`USUAL`] moves. Each of those moves saves 15/16 of a move, and a game may go on to
//! [`LONGEST`] when enough are saved for that. So a search makes under twice as many moves as short games would.

use std::fmt::Debug;

use super::moves::{Played, choose_at_random};
use crate::search::random::{Rng, Strategy, Stream};

pub const USUAL: usize = 64;
const LONGEST: usize = 1024;
/// Savings are counted in these parts of a move.
const PARTS: usize = 16;
const ENOUGH: usize = (LONGEST - USUAL) * PARTS;

/// Chooses the random moves of a search.
pub struct Chooser {
    pub rng: Rng,
    /// The moves past [`USUAL`] have their own numbers, so that the others do not depend on them.
    late_rng: Rng,
    /// The limit that the user has set for every game.
    max_moves: Option<usize>,
    strategy: Strategy,
    saved: usize,
    long_games: u64,
}

impl Chooser {
    pub fn new(seed: u64, max_moves: Option<usize>) -> Self {
        Self {
            rng: Rng::new(seed),
            late_rng: Rng::apart(seed, Stream::LateMoves),
            max_moves,
            strategy: Strategy::Uniform,
            saved: ENOUGH,
            long_games: 0,
        }
    }

    pub fn start_game(&mut self, number: u64) {
        self.strategy = Strategy::for_game(number, &mut self.rng);
    }

    /// Returns `None` to cut the game.
    pub fn choose<M: Debug>(&mut self, legal: &[M], moves: &[Played]) -> Option<Played> {
        let limit = self.max_moves.unwrap_or(if self.saved >= ENOUGH { LONGEST } else { USUAL });
        if moves.len() >= limit {
            return None;
        }
        let is_late = self.max_moves.is_none() && moves.len() >= USUAL;
        if is_late && moves.len() == USUAL && !matches!(self.strategy, Strategy::Weighted(_)) {
            // Long games come at regular intervals, and must not all get one strategy. One that has
            // drifted goes on drifting.
            self.strategy = Strategy::for_game(self.long_games, &mut self.late_rng);
            self.long_games += 1;
        }
        let rng = if is_late { &mut self.late_rng } else { &mut self.rng };
        Some(choose_at_random(legal, moves.last(), self.strategy, rng))
    }

    pub fn end_game(&mut self, moves: usize) {
        self.saved = self.saved.saturating_add(moves.min(USUAL) * (PARTS - 1));
        self.saved = self.saved.saturating_sub(moves.saturating_sub(USUAL) * PARTS);
    }
}
