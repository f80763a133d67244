//! A search with moves: playing random games until one fails.

mod report;
mod shrink;

use std::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::text::printable;

use super::counts::Counts;
use super::game_check::GameCheck;
use super::outcome::{self, Bug, Function, ShowedNothing, Stop, Unit, plural};
use super::random::{Rng, Strategy};
use super::settings::Settings;
use super::starts::{MAX_SAMPLES_PER_CASE, Starts, view_or_panic};
use crate::Grid;
use crate::diff::{Expected, Fit, Seen, grid_size};
use crate::quiet::catch;

pub(super) const DEFAULT_GAMES: u64 = 1024;

/// Fills a list with the legal moves.
pub(super) type ListMoves<'f, B, M> = dyn FnMut(&B, &mut Vec<M>) + 'f;

/// A move that was made. Move types are often neither `Clone` nor `PartialEq`, so it is remembered by
/// its `Debug` text.
#[derive(Clone)]
struct Played {
    /// Its position in the list of legal moves.
    index: usize,
    text: String,
}

impl Played {
    fn nth<M: Debug>(legal: &[M], index: usize) -> Option<Self> {
        Some(Self { index, text: format!("{:?}", legal.get(index)?) })
    }

    /// The same move in another list, if it is legal there. Its old position is the likeliest.
    fn find_in<M: Debug>(&self, legal: &[M]) -> Option<Self> {
        let indices = [self.index].into_iter().chain(0..legal.len());
        indices.filter_map(|index| Self::nth(legal, index)).find(|played| played.text == self.text)
    }
}

/// A move to replay.
#[derive(Clone, Copy)]
enum Planned<'a> {
    Same(&'a Played),
    /// Whichever move is at this position in the list.
    Nth(usize),
}

/// Picks one of the legal moves, given those that have been made. `None` ends the game.
type Choose<'f, M> = dyn FnMut(&[M], &[Played]) -> Option<Played> + 'f;

/// A game that fails at its last move, or at the start if it has none.
struct Found {
    moves: Vec<Played>,
    bug: Bug,
}

impl Found {
    /// The game of these `moves`, if it has stopped at a bug like the one that is `wanted`.
    fn if_like(wanted: &Bug, stop: Stop, moves: Vec<Played>) -> Option<Self> {
        match stop {
            Stop::Failed(bug) if bug.is_like(wanted) => Some(Self { moves, bug }),
            _ => None,
        }
    }
}

pub(super) struct GameSearch<'a, 'f, B, T, M> {
    pub starts: Starts<'a, B, T>,
    pub settings: Settings,
    pub max_moves: usize,
    pub list_moves: &'f mut ListMoves<'f, B, M>,
    pub game_check: &'f mut dyn GameCheck<B, T, M>,
}

impl<B, T: PartialEq + Debug + Clone, M: Debug> GameSearch<'_, '_, B, T, M> {
    /// Returns the report if the search fails.
    pub fn run(mut self) -> Result<(), String> {
        let games = self.settings.cases;
        let mut rng = Rng::new(self.settings.seed);
        let mut counts = Counts::new(&self.starts);
        let mut total_moves = 0;
        let mut has_changed = false;
        let mut sample = self.starts.nth_sample(0);
        let mut picture = self.starts.picture(&sample);
        let max_skips =
            if self.starts.is_random() { games.saturating_mul(MAX_SAMPLES_PER_CASE) } else { 1 };
        while counts.tried < games && counts.skipped < max_skips {
            if self.starts.is_random() {
                sample = self.starts.sample(&mut rng);
                picture = self.starts.picture(&sample);
            }
            let strategy = Strategy::for_game(counts.tried, &mut rng);
            let max_moves = self.max_moves;
            let mut choose = |legal: &[M], moves: &[Played]| {
                (moves.len() < max_moves)
                    .then(|| choose_at_random(legal, moves.last(), strategy, &mut rng))
            };
            // Reading the board is slow, so that stops once one move has changed it.
            let mut watch = |starts: &Starts<'_, B, T>, board: &B| {
                has_changed = has_changed || differs_from_picture(starts, board, &picture);
            };
            let mut moves = Vec::new();
            let result = self.load(&picture).and_then(|mut board| {
                self.play(&mut board, &picture, &mut choose, &mut watch, &mut moves)
            });
            total_moves += moves.len() as u64;
            match result.map_err(|stop| self.starts.skip_if_asked(stop)) {
                Ok(()) => counts.add(&self.starts, &sample, None),
                Err(Stop::Skipped(skip)) => counts.add(&self.starts, &sample, Some(skip)),
                Err(Stop::Failed(bug)) => {
                    return Err(self.report(counts.tried + 1, sample, Found { moves, bug }));
                }
            }
        }
        let effect = match (total_moves, has_changed) {
            (0, _) => Err(ShowedNothing::NoMoves),
            (_, false) => Err(ShowedNothing::MovesChangedNothing),
            (_, true) => Ok(()),
        };
        let shown = counts.check(games.div_ceil(4), &self.starts.choices).and(effect);
        shown.map_err(|why| why.report(&counts, Unit::Game))?;
        outcome::print_pass(
            &format!("{} of {}", plural(counts.tried, "game"), plural(total_moves, "move")),
            &counts,
        );
        Ok(())
    }

    fn load(&mut self, picture: &Grid<T>) -> Result<B, Stop> {
        Ok(self.starts.filter(self.starts.load(picture)?)?)
    }

    /// Plays one game, and adds its `moves`. `watch` sees the board after each move that passes.
    fn play(
        &mut self,
        board: &mut B,
        picture: &Grid<T>,
        choose: &mut Choose<'_, M>,
        watch: &mut dyn FnMut(&Starts<'_, B, T>, &B),
        moves: &mut Vec<Played>,
    ) -> Result<(), Stop> {
        self.settings.log(|| format!("starting a game from{}", self.starts.describe(picture)));
        self.game_check.start(board, picture)?;
        let mut legal = Vec::new();
        loop {
            legal.clear();
            catch(|| (self.list_moves)(board, &mut legal))
                .map_err(|panic| Bug::Panicked(Function::Moves, panic))?;
            self.game_check.check_moves(&legal)?;
            let played = if legal.is_empty() { None } else { choose(&legal, moves) };
            let Some(played) = played else {
                // Reading the board is slow, so only a second engine or `derived` does it after each move.
                catch(|| drop(view_or_panic(&self.starts.adapter, board)))
                    .map_err(|panic| Bug::Panicked(Function::View, panic))?;
                return Ok(());
            };
            self.settings.log(|| format!("playing {}", printable(&played.text, 400)));
            let chosen = legal.swap_remove(played.index);
            moves.push(played);
            self.game_check.play(board, chosen)?;
            self.starts.check_derived(board, picture)?;
            watch(&self.starts, board);
        }
    }

    /// Replays a plan, and returns the game if it fails in the same way as `bug`. Moves of the plan
    /// that are no longer legal are left out, so the game is always legal.
    fn replay(
        &mut self,
        board: &mut B,
        picture: &Grid<T>,
        plan: &[Planned<'_>],
        bug: &Bug,
        watch: &mut dyn FnMut(&Starts<'_, B, T>, &B),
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

fn choose_at_random<M: Debug>(
    legal: &[M],
    last: Option<&Played>,
    strategy: Strategy,
    rng: &mut Rng,
) -> Played {
    if strategy.repeats(rng)
        && let Some(again) = last.and_then(|last| last.find_in(legal))
    {
        return again;
    }
    loop {
        let played = Played::nth(legal, rng.below(legal.len())).expect("the index is in the list");
        if strategy.keeps(&played.text, rng) {
            return played;
        }
    }
}

/// A board that the adapter cannot read has changed too.
fn differs_from_picture<B, T: PartialEq + Debug>(
    starts: &Starts<'_, B, T>,
    board: &B,
    picture: &Grid<T>,
) -> bool {
    let Ok(view) = starts.adapter.try_view(board) else { return true };
    let seen = view.see(Fit::first_frame(grid_size(picture)));
    Expected::of_board(Seen::of_grid(picture), starts.choices.legend).diff(&seen).is_some()
}

fn same(moves: &[Played]) -> Vec<Planned<'_>> {
    moves.iter().map(Planned::Same).collect()
}
