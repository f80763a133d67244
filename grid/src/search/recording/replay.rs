//! Replaying the games of a recording. No choice here is random.

use std::fmt::Debug;

use super::failure::{GameProblem, Problem};
use super::game::{next_move, play};
use super::starts::sample_of;
use super::text::{Cells, Game};
use crate::search::bug::{Bug, Mismatch};
use crate::search::failure::{ShowedNothing, Tally, Unit};
use crate::search::games::Engine;
use crate::search::starts::Counts;

pub fn replay<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug>(
    engine: &mut Engine<'_, B, T, M, R>,
    games: &[Game],
    max_moves: Option<usize>,
) -> Result<Tally, Problem> {
    engine.starts.reset_goals();
    let mut counts = Counts::new(&engine.starts, Unit::Game);
    for (number, game) in (1..).zip(games) {
        if let Err(problem) = replay_game(engine, game, max_moves) {
            return Err(Problem::Game { number, line: Some(line_of(&problem, game)), problem });
        }
        counts.tally.tried += 1;
        counts.tally.moves += game.moves() as u64;
        counts.tally.cut += u64::from(is_cut(game));
    }
    if counts.tally.tried < engine.settings.cases {
        return Err(Problem::TooFewGames { found: games.len(), needed: engine.settings.cases });
    }
    let mut after_moves = games.iter().flat_map(|game| &game.positions[1..]);
    let is_idle = after_moves.all(|position| position.cells == Cells::Changed([].into()));
    let shown = if is_idle { Err(ShowedNothing::MovesChangedNothing) } else { Ok(()) };
    Ok(counts.finish(&engine.starts, shown)?)
}

pub fn is_cut(game: &Game) -> bool {
    game.positions[game.moves()].legal > 0
}

fn replay_game<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug>(
    engine: &mut Engine<'_, B, T, M, R>,
    game: &Game,
    max_moves: Option<usize>,
) -> Result<(), GameProblem> {
    engine.starts.reseed(game.seed.unwrap_or_default());
    let actual = engine.starts.adapter.seed();
    if actual != game.seed {
        return Err(GameProblem::Seed { recorded: game.seed, actual });
    }
    let sample = sample_of(&engine.starts, game).ok_or(GameProblem::OtherStart)?;
    play(engine, &sample, Some(game), &mut |legal, moves| next_move(game, legal, moves))?;
    match max_moves {
        Some(max_moves) if is_cut(game) && game.moves() < max_moves => {
            Err(GameProblem::TooShort { moves: game.moves(), max_moves })
        }
        _ => Ok(()),
    }
}

fn line_of(problem: &GameProblem, game: &Game) -> usize {
    let GameProblem::Failed(failed) = problem else { return game.lines[0] };
    let is_about_next_line =
        matches!(failed.bug, Bug::Recording(Mismatch::End(_) | Mismatch::NotListed(_)));
    game.lines[failed.moves + usize::from(is_about_next_line)]
}
