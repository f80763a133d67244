//! The report on a failing game, with its story to paste.

use std::fmt::Debug;
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use grid_syntax::Size;
use grid_syntax::text::printable;

use super::{Found, GameSearch, Played, same};
use crate::Grid;
use crate::adapter::View;
use crate::diff::{Fit, Snapshot, grid_size};
use crate::search::outcome::{self, Bug, DID_NOT_REPEAT, Function, Unit, plural};
use crate::search::paste::{self, Next, Paste};
use crate::search::random::Sample;
use crate::search::settings::Settings;
use crate::search::shrink::Budget;
use crate::search::starts::{Starts, load};

/// Shrinking replays at most this many moves.
const SHRINK_BUDGET: usize = 200_000;

/// A failing game, with the boards that a report draws.
struct Recording<T> {
    start: Grid<T>,
    start_caption: Option<String>,
    found: Found,
    before_last: Option<View<T>>,
    /// The board that the last move should have left, if that is known.
    after_last: Option<View<T>>,
}

impl<T> Recording<T> {
    fn without_boards(start: Grid<T>, found: Found) -> Self {
        Self { start, start_caption: None, found, before_last: None, after_last: None }
    }
}

impl<B, T: PartialEq + Debug + Clone, M: Debug> GameSearch<'_, '_, B, T, M> {
    /// Replays a game, and keeps the boards that a report needs. The `only_if` tests do not apply.
    fn record(
        &mut self,
        start: Grid<T>,
        caption: Option<&str>,
        moves: &[Played],
        bug: &Bug,
    ) -> Option<Recording<T>> {
        let mut board =
            match load(&self.starts.adapter, &start, caption, self.starts.choices.legend) {
                Ok(board) => board,
                Err(error) => {
                    let found = Found::if_like(bug, error.into(), Vec::new())?;
                    return Some(Recording::without_boards(start, found));
                }
            };
        let look = |starts: &Starts<'_, B, T>, board: &B| starts.adapter.try_view(board).ok();
        let mut views = vec![look(&self.starts, &board)];
        let start_caption = views[0].as_ref().and_then(|view| view.caption.clone());
        let mut watch = |starts: &Starts<'_, B, T>, board: &B| views.push(look(starts, board));
        let found = self.replay(&mut board, &start, &same(moves), bug, &mut watch)?;
        let after_last = match found.bug {
            Bug::Panicked(Function::Check | Function::Moves, _) => look(&self.starts, &board),
            ref bug if bug.is_about_derived() => look(&self.starts, &board),
            Bug::Panicked(Function::SecondStep, _) => None,
            _ => self.game_check.expected(),
        };
        let before_last = views.swap_remove(found.moves.len().saturating_sub(1));
        Some(Recording { start, start_caption, found, before_last, after_last })
    }

    /// The last move alone, if it also fails from the position that a pasted picture would build.
    fn last_move(&mut self, game: &Recording<T>) -> Option<Recording<T>> {
        let [_, .., last] = &game.found.moves[..] else { return None };
        let size = self.frame_size(game);
        let seen = game.before_last.as_ref()?.see(Fit::frame(size, grid_size(&game.start)));
        let position = self.starts.choices.rebuild(&seen)?;
        let from_there =
            self.record(position, seen.caption, std::slice::from_ref(last), &game.found.bug)?;
        // A picture loses any state that it does not show, and two engines can then differ for that reason.
        let is_same =
            from_there.found.moves.len() == 1 && from_there.found.bug.is_same(&game.found.bug);
        is_same.then_some(from_there)
    }

    pub(super) fn report(&mut self, number: u64, sample: Sample, first: Found) -> String {
        let Settings { cases, seed, .. } = self.settings;
        let heading = format!("game {number} of {cases} failed (GRID_SEED={seed}),");
        let first_start = self.starts.picture(&sample);
        let mut budget = Budget::new(SHRINK_BUDGET);
        let (sample, moves) = self.shrink(sample, &first, &mut budget);

        let whole_game = self.record(self.starts.picture(&sample), None, &moves, &first.bug);
        let last_move = whole_game.as_ref().and_then(|game| self.last_move(game));
        let is_one_move = last_move.is_some();
        outcome::print_rerun(Unit::Game);
        let reported = match last_move {
            Some(Recording { start, start_caption, found, .. }) => {
                self.record(start, start_caption.as_deref(), &found.moves, &first.bug)
            }
            None => self.record(self.starts.picture(&sample), None, &moves, &first.bug),
        };
        let Some(reported) = reported else {
            let unrepeated = Recording::without_boards(first_start, first);
            return format!("{heading} {DID_NOT_REPEAT}\n{}", self.explain(&unrepeated));
        };
        let first_moves = plural(first.moves.len() as u64, "move");
        let shrunk = if moves.len() < first.moves.len() {
            format!("and was shrunk from {first_moves} to {}", moves.len())
        } else {
            format!("after {first_moves}")
        };
        let ran_out = if budget.has_run_out { ", where the budget for that ran out" } else { "" };
        let texts: Vec<String> = moves.iter().map(|played| printable(&played.text, 200)).collect();
        let list =
            if is_one_move { format!("the moves: {}\n", texts.join(", ")) } else { String::new() };
        format!("{heading} {shrunk}{ran_out}\n{list}{}", self.explain(&reported))
    }

    /// The size of the frames of a pasted story. A new board is cropped to the part that the game uses.
    fn frame_size(&self, game: &Recording<T>) -> Size {
        let start = grid_size(&game.start);
        let views = [&game.before_last, &game.after_last].into_iter().flatten();
        let one_cell = Size { cols: 1, rows: 1 };
        let used = views
            .map(|view| view.see(Fit::frame(one_cell, start)).size())
            .fold(one_cell, Size::union);
        let used =
            if let Bug::Boards(diff, _) = &game.found.bug { used.union(diff.size()) } else { used };
        if self.starts.is_new_board { used } else { used.union(start) }
    }

    /// The bug, and the test to paste.
    fn explain(&self, game: &Recording<T>) -> String {
        let legend = self.starts.choices.legend;
        let size = self.frame_size(game);
        let fit = Fit::frame(size, grid_size(&game.start));
        let frame = |view: &Option<View<T>>| paste::frame(&view.as_ref()?.see(fit), legend);
        let start =
            self.starts.first_frame(&game.start, size).with_caption(game.start_caption.as_deref());
        let before = game
            .before_last
            .as_ref()
            .map_or_else(|| start.clone(), |view| view.see(fit).snapshot(legend));
        let bug = &game.found.bug;
        let place = match game.found.moves.last() {
            Some(last) => format!("after the move {}: ", printable(&last.text, 200)),
            None => "at the start: ".into(),
        };
        let test = match paste::drawable(start) {
            Some(start) => {
                self.test_to_paste(game, &start, frame(&game.before_last), frame(&game.after_last))
            }
            None => {
                "there is no test to paste, because a cell of the first board has no glyph".into()
            }
        };
        let warning = match bug {
            Bug::Boards(diff, _) => paste::pattern_warning(diff, legend.is_pattern),
            _ => "",
        };
        format!("{place}{}\n\n{test}{warning}", bug.describe(&before))
    }

    fn test_to_paste(
        &self,
        game: &Recording<T>,
        start: &Snapshot,
        before_last: Option<Snapshot>,
        after_last: Option<Snapshot>,
    ) -> String {
        let paste = Paste { header: self.starts.choices.header.as_deref() };
        let last_call = game.found.bug.last_call();
        let Some((last, earlier)) = game.found.moves.split_last() else {
            let call = last_call.unwrap_or_default();
            return format!(
                "ready to paste, with your own functions:\nlet board = adapter.load({});\n{call}",
                paste.grid(start)
            );
        };
        let any_result = self.game_check.pattern();
        let last = with_pattern(last, game.found.bug.expected_result().or(any_result));
        let earlier: Vec<String> =
            earlier.iter().map(|played| with_pattern(played, any_result)).collect();
        let arrows = match &before_last {
            Some(before) if !earlier.is_empty() => vec![
                Next { moves: earlier, frame: Some(before) },
                Next { moves: vec![last], frame: after_last.as_ref() },
            ],
            _ => vec![Next { moves: [earlier, vec![last]].concat(), frame: after_last.as_ref() }],
        };
        let story = format!("{}\n.on(adapter)\n.assert_moves(step);", paste.story(start, &arrows));
        let (about_last_frame, test) = match (&after_last, last_call) {
            (None, _) => (
                "the last frame is empty, for GRID_UPDATE=1 to draw once the bug is fixed\n",
                story,
            ),
            (Some(_), Some(call)) => (
                "the last frame is what your engine drew, so correct it if its cells or its caption are wrong\n",
                format!("let board = {story}\n{call}"),
            ),
            (Some(_), None) => ("", story),
        };
        format!(
            "{about_last_frame}ready to paste, with your own functions (the moves are printed with `Debug`):\n{test}"
        )
    }
}

fn with_pattern(played: &Played, pattern: Option<&str>) -> String {
    match pattern {
        Some(pattern) => format!("{} -> {pattern}", played.text),
        None => played.text.clone(),
    }
}
