//! Playing the random games of a search.

use std::fmt::Debug;
use std::vec::Vec;

use super::evidence::{self, FailingGame};
use super::lengths::Chooser;
use super::moves::Played;
use super::order::fix_order;
use super::player::{End, Found, Player};
use crate::Grid;
use crate::diff::{Expected, Fit, Seen, grid_size};
use crate::quiet::catch;
use crate::search::bug::Stop;
use crate::search::failure::{SearchFailure, ShowedNothing, Unit};
use crate::search::random::seed_of_case;
use crate::search::report::progress;
use crate::search::starts::{Counts, MAX_SAMPLES_PER_CASE, Starts};

/// A search has shown too little if there are more games without a move than this for each with one.
const MAX_WITHOUT_MOVES: u64 = 3;

pub fn run<B, T: PartialEq + Debug + Clone, M: Debug, R>(
    mut player: Player<'_, '_, B, T, M, R>,
    max_moves: Option<usize>,
) -> Result<(), SearchFailure> {
    player.law.check_setup(player.engine)?;
    let failed_early = fix_order(player.engine, max_moves.unwrap_or(usize::MAX));
    let mut run = Run {
        chooser: Chooser::new(player.engine.settings.seed, max_moves),
        counts: Counts::new(&player.engine.starts, Unit::Game),
        has_changed: false,
    };
    if let Some(game) = run.find_failing_game(&mut player).or(failed_early) {
        return Err(SearchFailure::Game(evidence::gather(&mut player, game).into()));
    }
    let shown = run.check_shown(&player);
    progress::games_passed(&run.counts.finish(&player.engine.starts, shown)?);
    Ok(())
}

struct Run {
    chooser: Chooser,
    counts: Counts,
    /// Whether some move has changed the picture.
    has_changed: bool,
}

impl Run {
    fn find_failing_game<B, T: PartialEq + Debug + Clone, M: Debug, R>(
        &mut self,
        player: &mut Player<'_, '_, B, T, M, R>,
    ) -> Option<FailingGame<T>> {
        let games = player.engine.settings.cases;
        let max_skips = if player.engine.starts.can_vary() {
            games.saturating_mul(MAX_SAMPLES_PER_CASE)
        } else {
            1
        };
        for number in 0.. {
            let tally = &self.counts.tally;
            if tally.tried == games
                || tally.skipped == max_skips
                || tally.without_moves > games.saturating_mul(MAX_WITHOUT_MOVES)
            {
                break;
            }
            if let Some(game) = self.play(player, seed_of_case(player.engine.settings.seed, number))
            {
                return Some(game);
            }
        }
        None
    }

    /// Plays and counts one game, and returns it if it fails. `seed` is for its new board.
    fn play<B, T: PartialEq + Debug + Clone, M: Debug, R>(
        &mut self,
        player: &mut Player<'_, '_, B, T, M, R>,
        seed: u64,
    ) -> Option<FailingGame<T>> {
        let Self { chooser, counts, has_changed } = self;
        let starts = &mut player.engine.starts;
        starts.reseed(seed);
        let sample = starts.sample(&mut chooser.rng);
        let (picture, board) = starts.open(&sample);
        chooser.start_game(counts.tally.tried);
        let mut choose = |legal: &[M], moves: &[Played]| chooser.choose(legal, moves);
        let mut watch = |starts: &Starts<'_, B, T>, board: &B| {
            // Reading the board is slow, so that stops once one move has changed it.
            *has_changed = *has_changed || differs_from_picture(starts, board, &picture);
        };
        let mut moves = Vec::new();
        let result = board.and_then(|mut board| {
            player.play(&mut board, &picture, &mut choose, &mut watch, &mut moves)
        });
        chooser.end_game(moves.len());
        let starts = &player.engine.starts;
        match result.map_err(|stop| starts.skip_if_asked(stop)) {
            Ok(_) if moves.is_empty() => counts.tally.without_moves += 1,
            Ok(end) => {
                counts.add(starts, &sample, None);
                counts.tally.moves += moves.len() as u64;
                counts.tally.cut += u64::from(end == End::Cut);
            }
            Err(Stop::Skipped(skip)) => counts.add(starts, &sample, Some(skip)),
            Err(Stop::Failed(bug)) => {
                let found = Found { moves, bug };
                return Some(FailingGame {
                    number: counts.tally.tried + 1,
                    seed,
                    sample,
                    picture,
                    found,
                });
            }
        }
        None
    }

    fn check_shown<B, T: Clone, M, R>(
        &self,
        player: &Player<'_, '_, B, T, M, R>,
    ) -> Result<(), ShowedNothing> {
        let tally = &self.counts.tally;
        if tally.without_moves > tally.tried.saturating_mul(MAX_WITHOUT_MOVES) {
            return Err(if tally.tried == 0 {
                ShowedNothing::NoMoves
            } else {
                ShowedNothing::MostlyNoMoves
            });
        }
        self.counts
            .check(player.engine.settings.cases.div_ceil(4), &player.engine.starts.choices)?;
        if !self.has_changed {
            return Err(ShowedNothing::MovesChangedNothing);
        }
        player.law.check_shown()
    }
}

/// A board that the adapter cannot read has changed too.
fn differs_from_picture<B, T: PartialEq + Debug>(
    starts: &Starts<'_, B, T>,
    board: &B,
    picture: &Grid<T>,
) -> bool {
    let Ok(Ok(view)) = catch(|| starts.adapter.try_view(board)) else { return true };
    let seen = view.see(Fit::first_frame(grid_size(picture)));
    Expected::of_board(Seen::of_grid(picture), starts.choices.legend).diff(&seen).is_some()
}
