//! Playing the games for a new recording, and keeping as much of an old one as is still legal.

use std::fmt::Debug;
use std::vec::Vec;
use std::{mem, vec};

use super::failure::{GameProblem, Problem};
use super::game::{next_move, play};
use super::replay::is_cut;
use super::starts::sample_of;
use super::text::Game;
use crate::search::failure::{SearchFailure, ShowedNothing, Unit};
use crate::search::games::{Chooser, Engine, Played};
use crate::search::random::seed_of_case;
use crate::search::starts::{Counts, MAX_SAMPLES_PER_CASE};

/// At most this many more games are played to meet the `must_reach` tests.
const MAX_EXTRA_GAMES: usize = 1024;

pub fn record<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug>(
    engine: &mut Engine<'_, B, T, M, R>,
    old: &[Game],
    max_moves: Option<usize>,
) -> Result<Vec<Game>, Problem> {
    engine.sorts_moves = true;
    // Games that are added to a recording must not repeat its first ones.
    let seed = seed_of_case(engine.settings.seed, old.len() as u64);
    let mut session = Session {
        counts: Counts::new(&engine.starts, Unit::Game),
        engine,
        chooser: Chooser::new(seed, max_moves),
        has_max_moves: max_moves.is_some(),
        seed,
        attempts: 0,
        games: Vec::new(),
    };
    session.play_all(old)?;
    Ok(session.games)
}

struct Session<'a, 'f, B, T, M, R> {
    engine: &'f mut Engine<'a, B, T, M, R>,
    chooser: Chooser,
    counts: Counts,
    has_max_moves: bool,
    seed: u64,
    attempts: u64,
    games: Vec<Game>,
}

impl<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug> Session<'_, '_, B, T, M, R> {
    fn play_all(&mut self, old: &[Game]) -> Result<(), Problem> {
        let wanted = self.engine.settings.cases.max(old.len() as u64);
        let mut old = old.iter();
        let mut is_met = vec![false; self.engine.starts.goals.len()];
        for _ in 0..wanted {
            let mut game = self.play(old.next())?;
            while game.is_none() {
                self.check_attempts(wanted)?;
                game = self.play(None)?;
            }
            self.note_goals(&mut is_met);
            self.games.extend(game);
        }
        for _ in 0..MAX_EXTRA_GAMES {
            if !is_met.contains(&false) {
                break;
            }
            if let Some(game) = self.play(None)?
                && self.note_goals(&mut is_met)
            {
                self.games.push(game);
            }
        }
        let shown = self.counts.check(wanted, &self.engine.starts.choices);
        shown.map_err(|why| self.showed_nothing(why))
    }

    fn showed_nothing(&mut self, why: ShowedNothing) -> Problem {
        SearchFailure::ShowedNothing(why, mem::take(&mut self.counts.tally).into()).into()
    }

    /// Returns whether the last game has met a `must_reach` that none had met before.
    fn note_goals(&self, is_met: &mut [bool]) -> bool {
        let mut is_first = false;
        for (is_met, goal) in is_met.iter_mut().zip(&self.engine.starts.goals) {
            is_first |= goal.count > 0 && !*is_met;
            *is_met |= goal.count > 0;
        }
        is_first
    }

    fn check_attempts(&mut self, wanted: u64) -> Result<(), Problem> {
        if self.attempts < wanted.saturating_mul(MAX_SAMPLES_PER_CASE) {
            return Ok(());
        }
        let tally = &self.counts.tally;
        let why = if tally.without_moves > tally.skipped {
            ShowedNothing::MostlyNoMoves
        } else {
            ShowedNothing::TooFewTried { needed: wanted }
        };
        Err(self.showed_nothing(why))
    }

    /// Returns `None` if the start is skipped, or has no move.
    fn play(&mut self, old: Option<&Game>) -> Result<Option<Game>, Problem> {
        let Self { engine, chooser, counts, .. } = self;
        let new_seed = seed_of_case(self.seed, self.attempts);
        self.attempts += 1;
        engine.starts.reseed(old.and_then(|game| game.seed).unwrap_or(new_seed));
        engine.starts.reset_goals();
        let sample = old.and_then(|game| sample_of(&engine.starts, game));
        let sample = sample.unwrap_or_else(|| engine.starts.sample(&mut chooser.rng));
        chooser.start_game(counts.tally.tried);
        let old_length = old.filter(|game| is_cut(game) && !self.has_max_moves).map(Game::moves);
        let mut followed = old;
        let mut choose = |legal: &[M], moves: &[Played]| {
            if let Some(played) = followed.and_then(|game| next_move(game, legal, moves)) {
                return Some(played);
            }
            followed = None;
            if old_length == Some(moves.len()) { None } else { chooser.choose(legal, moves) }
        };
        match play(engine, &sample, None, &mut choose) {
            Ok(game) if game.moves() == 0 => counts.tally.without_moves += 1,
            Ok(game) => {
                chooser.end_game(game.moves());
                counts.add(&engine.starts, &sample, None);
                return Ok(Some(game));
            }
            Err(GameProblem::Skipped(skip)) => counts.add(&engine.starts, &sample, Some(skip)),
            Err(problem) => {
                return Err(Problem::Game { number: self.games.len() + 1, line: None, problem });
            }
        }
        Ok(None)
    }
}
