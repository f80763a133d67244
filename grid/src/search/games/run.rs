//! Playing the random games of a search.

use std::fmt::Debug;
use std::vec::Vec;

use super::evidence;
use super::moves::{Played, choose_at_random};
use super::player::{Found, Player};
use crate::Grid;
use crate::diff::{Expected, Fit, Seen, grid_size};
use crate::quiet::catch;
use crate::search::bug::Stop;
use crate::search::failure::{SearchFailure, ShowedNothing, Unit};
use crate::search::random::{Rng, Strategy};
use crate::search::report::progress;
use crate::search::starts::{Counts, MAX_SAMPLES_PER_CASE, Starts};

pub const DEFAULT_GAMES: u64 = 1024;

pub fn run<B, T: PartialEq + Debug + Clone, M: Debug, R>(
    mut player: Player<'_, '_, B, T, M, R>,
    max_moves: usize,
) -> Result<(), SearchFailure> {
    let games = player.settings.cases;
    let mut rng = Rng::new(player.settings.seed);
    let mut counts = Counts::new(&player.engine.starts, Unit::Game);
    let mut total_moves = 0;
    let mut has_changed = false;
    let max_skips = if player.engine.starts.is_random() {
        games.saturating_mul(MAX_SAMPLES_PER_CASE)
    } else {
        1
    };
    while counts.tally.tried < games && counts.tally.skipped < max_skips {
        let starts = &player.engine.starts;
        let sample =
            if starts.is_random() { starts.sample(&mut rng) } else { starts.nth_sample(0) };
        let picture = starts.picture(&sample);
        let strategy = Strategy::for_game(counts.tally.tried, &mut rng);
        let mut choose = |legal: &[M], moves: &[Played]| {
            (moves.len() < max_moves)
                .then(|| choose_at_random(legal, moves.last(), strategy, &mut rng))
        };
        // Reading the board is slow, so that stops once one move has changed it.
        let mut watch = |starts: &Starts<'_, B, T>, board: &B| {
            has_changed = has_changed || differs_from_picture(starts, board, &picture);
        };
        let mut moves = Vec::new();
        let result = player.load(&picture).and_then(|mut board| {
            player.play(&mut board, &picture, &mut choose, &mut watch, &mut moves)
        });
        total_moves += moves.len() as u64;
        let starts = &player.engine.starts;
        match result.map_err(|stop| starts.skip_if_asked(stop)) {
            Ok(()) => counts.add(starts, &sample, None),
            Err(Stop::Skipped(skip)) => counts.add(starts, &sample, Some(skip)),
            Err(Stop::Failed(bug)) => {
                let failure = evidence::gather(
                    &mut player,
                    counts.tally.tried + 1,
                    sample,
                    Found { moves, bug },
                );
                return Err(SearchFailure::Game(failure.into()));
            }
        }
    }
    let effect = match (total_moves, has_changed) {
        (0, _) => Err(ShowedNothing::NoMoves),
        (_, false) => Err(ShowedNothing::MovesChangedNothing),
        (_, true) => Ok(()),
    };
    if let Err(why) = counts.check(games.div_ceil(4), &player.engine.starts.choices).and(effect) {
        return Err(SearchFailure::ShowedNothing(why, counts.tally.into()));
    }
    progress::games_passed(&counts.tally, total_moves);
    Ok(())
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
