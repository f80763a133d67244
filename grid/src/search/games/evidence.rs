//! Shrinking a failing game, and collecting the boards that its report draws.

use std::fmt::Debug;
use std::string::String;
use std::vec;
use std::vec::Vec;

use grid_syntax::Size;

use super::moves::{Played, same};
use super::player::{Found, Player};
use crate::Grid;
use crate::adapter::View;
use crate::diff::{Fit, grid_size};
use crate::quiet::silently;
use crate::search::bug::{Bug, Function, Story};
use crate::search::failure::{GameFailure, Shrinking, Unit};
use crate::search::random::Sample;
use crate::search::report::progress;
use crate::search::starts::{Budget, Starts, load, read};

/// Shrinking replays at most this many moves.
const SHRINK_BUDGET: usize = 200_000;

/// A game of the search, as it was found.
pub struct FailingGame<T> {
    /// This counts from 1.
    pub number: u64,
    /// The seed for its new board.
    pub seed: u64,
    pub sample: Sample,
    pub picture: Grid<T>,
    pub found: Found,
}

pub fn gather<B, T: PartialEq + Debug + Clone, M: Debug, R>(
    player: &mut Player<'_, '_, B, T, M, R>,
    game: FailingGame<T>,
) -> GameFailure {
    let starts = &mut player.engine.starts;
    starts.reseed(game.seed);
    starts.keep_new_board(&game.picture);
    let start = starts.describe(&game.picture);
    progress::found(
        Unit::Game,
        game.number,
        &game.found.bug,
        &start,
        starts.adapter.seed(),
        &texts(&game.found.moves),
    );
    silently(|| shrink_and_draw(player, game))
}

fn shrink_and_draw<B, T: PartialEq + Debug + Clone, M: Debug, R>(
    player: &mut Player<'_, '_, B, T, M, R>,
    FailingGame { number, sample, picture: first_start, found: first, .. }: FailingGame<T>,
) -> GameFailure {
    let first_len = first.moves.len();
    let needs_whole_law = player.law.narrow_to(&first.bug)
        && player.try_plan(&first_start, &same(&first.moves), &first.bug).is_none();
    if needs_whole_law {
        player.law.widen();
    }
    let mut budget = Budget::new(SHRINK_BUDGET);
    let (sample, moves) = player.shrink(sample, &first, &mut budget);
    let start = player.engine.starts.picture(&sample);

    let whole_game = player.witness(start.clone(), None, &moves, &first.bug);
    let last_move = whole_game.and_then(|game| player.last_move(&game));
    progress::rerun(Unit::Game);
    let rerun = match last_move {
        Some(game) => {
            player.witness(game.start, game.start_caption.as_deref(), &game.found.moves, &first.bug)
        }
        None => player.witness(start, None, &moves, &first.bug),
    };
    let (game, moves, shrinking) = match rerun {
        Some(game) => (game, texts(&moves), budget.outcome()),
        None => {
            let moves = texts(&first.moves);
            (Witnessed::without_boards(first_start, first), moves, Shrinking::DidNotRepeat)
        }
    };
    let starts = &player.engine.starts;
    let legend = starts.choices.legend;
    let size = game.frame_size(starts.may_crop(&game.start));
    let fit = Fit::frame(size, grid_size(&game.start));
    let start = starts.first_frame(&game.start, size).with_caption(game.start_caption.as_deref());
    let before = game
        .before_last
        .as_ref()
        .map_or_else(|| start.clone(), |view| view.see(fit).snapshot(legend));
    let frame = |view: &Option<View<T>>| view.as_ref()?.see(fit).frame(legend);
    let story = start.if_drawable().map(|start| Story {
        start,
        moves: texts(&game.found.moves),
        before_last: frame(&game.before_last),
        after_last: frame(&game.after_last),
    });
    let case = player.engine.settings.case(number, shrinking);
    let style = starts.paste_style(player.law.any_result());
    GameFailure {
        case,
        bug: game.found.bug,
        first_len,
        moves,
        needs_whole_law,
        before,
        story,
        style,
    }
}

fn texts(moves: &[Played]) -> Vec<String> {
    moves.iter().map(|played| played.text.clone()).collect()
}

/// A failing game, with the boards that a report draws.
struct Witnessed<T> {
    start: Grid<T>,
    start_caption: Option<String>,
    found: Found,
    before_last: Option<View<T>>,
    /// The board that the last move should have left, if that is known.
    after_last: Option<View<T>>,
}

impl<T: PartialEq> Witnessed<T> {
    /// The size of the frames of a pasted story. An empty new board is cropped to the part that the game uses.
    fn frame_size(&self, may_crop: bool) -> Size {
        let start = grid_size(&self.start);
        let views = [&self.before_last, &self.after_last].into_iter().flatten();
        let one_cell = Size { cols: 1, rows: 1 };
        let mut used = views.map(|view| view.see_in_use(start).size()).fold(one_cell, Size::union);
        if let Bug::Boards(diff, _) = &self.found.bug {
            for &at in &diff.cells {
                used = used.union(diff.placement.size_to_reach_cell(at, diff.size()));
            }
        }
        if may_crop { used } else { used.union(start) }
    }

    fn without_boards(start: Grid<T>, found: Found) -> Self {
        Self { start, start_caption: None, found, before_last: None, after_last: None }
    }
}

impl<B, T: PartialEq + Debug + Clone, M: Debug, R> Player<'_, '_, B, T, M, R> {
    /// Replays a game, and keeps the boards that a report needs. The `only_if` tests do not apply.
    fn witness(
        &mut self,
        start: Grid<T>,
        caption: Option<&str>,
        moves: &[Played],
        bug: &Bug,
    ) -> Option<Witnessed<T>> {
        let mut board = match load(
            &self.engine.starts.adapter,
            &start,
            caption,
            self.engine.starts.choices.legend,
        ) {
            Ok(board) => board,
            Err(error) => {
                let found = Found::if_like(bug, error.into(), Vec::new())?;
                return Some(Witnessed::without_boards(start, found));
            }
        };
        let look = |starts: &Starts<'_, B, T>, board: &B| read(&starts.adapter, board).ok();
        let mut views = vec![look(&self.engine.starts, &board)];
        let start_caption = views[0].as_ref().and_then(|view| view.caption.clone());
        let mut watch = |starts: &Starts<'_, B, T>, board: &B| views.push(look(starts, board));
        let found = self.replay(&mut board, &start, &same(moves), bug, &mut watch)?;
        let after_last = match found.bug {
            // The last move has passed, and the bug is in the position after it.
            _ if views.len() > found.moves.len() => views[found.moves.len()].clone(),
            Bug::Panicked(Function::Check, _) => look(&self.engine.starts, &board),
            ref bug if bug.is_about_derived() => look(&self.engine.starts, &board),
            Bug::Panicked(Function::SecondStep, _) => None,
            _ => self.law.expected(),
        };
        let before_last = views.swap_remove(found.moves.len().saturating_sub(1));
        Some(Witnessed { start, start_caption, found, before_last, after_last })
    }

    /// The last move alone, if it also fails from the position that a pasted picture would build.
    fn last_move(&mut self, game: &Witnessed<T>) -> Option<Witnessed<T>> {
        let [_, .., last] = &game.found.moves[..] else { return None };
        let size = game.frame_size(self.engine.starts.may_crop(&game.start));
        let seen = game.before_last.as_ref()?.see(Fit::frame(size, grid_size(&game.start)));
        let position = self.engine.starts.choices.rebuild(&seen)?;
        let from_there =
            self.witness(position, seen.caption, std::slice::from_ref(last), &game.found.bug)?;
        // A picture loses any state that it does not show, and two engines can then differ for that reason.
        let is_same =
            from_there.found.moves.len() == 1 && from_there.found.bug.is_same(&game.found.bug);
        is_same.then_some(from_there)
    }
}
