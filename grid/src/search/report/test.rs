//! The test to paste for each kind of failure.

use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use super::paste::{Next, Paste, pattern_warning};
use crate::search::bug::{Bug, Function, ListDiff};
use crate::search::failure::{BoardFailure, GameFailure, PasteStyle, Story};

pub fn for_board(BoardFailure { bug, board, expected, style, .. }: &BoardFailure) -> String {
    let paste = Paste { header: style.header.as_deref() };
    if expected.is_some() || bug.expected_result().is_some() {
        let pattern = bug.expected_result().or(style.any_result);
        let moves = pattern.iter().map(|pattern| format!("-> {pattern}")).collect();
        let story = paste.story(board, &[Next { moves, frame: expected.as_ref() }]);
        format!(
            "ready to paste, before `.on(adapter).assert_steps(step)`:\n{story}{}",
            warning(bug, style)
        )
    } else if let Bug::Panicked(Function::Check, _) = bug {
        format!(
            "ready to paste, with your own adapter and check:\nlet mut board = adapter.load({});\ncheck(&mut board);",
            paste.grid(board)
        )
    } else {
        format!("ready to paste, into the adapter's `load`:\n{}", paste.grid(board))
    }
}

pub fn for_game(GameFailure { bug, story, style, .. }: &GameFailure) -> String {
    let Some(story) = story else {
        return "there is no test to paste, because a cell of the first board has no glyph".into();
    };
    let paste = Paste { header: style.header.as_deref() };
    let last_call = last_call(bug);
    if story.moves.is_empty() {
        return format!(
            "ready to paste, with your own functions:\nlet board = adapter.load({});\n{}",
            paste.grid(&story.start),
            last_call.unwrap_or_default()
        );
    }
    let frames = paste.story(&story.start, &arrows(story, bug.expected_result(), style));
    let test = format!("{frames}\n.on(adapter)\n.assert_moves(step);");
    let (about_last_frame, test) = match (&story.after_last, last_call) {
        (None, _) => {
            ("the last frame is empty, for GRID_UPDATE=1 to draw once the bug is fixed\n", test)
        }
        (Some(_), Some(call)) => (
            "the last frame is what your engine drew, so correct it if its cells or its caption are wrong\n",
            format!("let board = {test}\n{call}"),
        ),
        (Some(_), None) => ("", test),
    };
    format!(
        "{about_last_frame}ready to paste, with your own functions (the moves are printed with `Debug`):\n{test}{}",
        warning(bug, style)
    )
}

/// The last move has an arrow of its own, and must return `last_result` if that is given.
fn arrows<'a>(story: &'a Story, last_result: Option<&str>, style: &PasteStyle) -> Vec<Next<'a>> {
    let Some((last, earlier)) = story.moves.split_last() else { return Vec::new() };
    let last = with_pattern(last, last_result.or(style.any_result));
    let mut earlier: Vec<String> =
        earlier.iter().map(|played| with_pattern(played, style.any_result)).collect();
    let after = story.after_last.as_ref();
    if let Some(before) = &story.before_last
        && !earlier.is_empty()
    {
        return vec![
            Next { moves: earlier, frame: Some(before) },
            Next { moves: vec![last], frame: after },
        ];
    }
    earlier.push(last);
    vec![Next { moves: earlier, frame: after }]
}

fn with_pattern(played: &str, pattern: Option<&str>) -> String {
    match pattern {
        Some(pattern) => format!("{played} -> {pattern}"),
        None => played.into(),
    }
}

/// What a test must do after its story, if the moves alone do not show the bug.
fn last_call(bug: &Bug) -> Option<String> {
    match bug {
        Bug::Panicked(Function::Check, _) => Some("check(&board);".into()),
        Bug::Panicked(Function::Moves, _) => Some("moves(&board);".into()),
        Bug::Lists(diff) => Some(list_check(diff)),
        Bug::InSecondEngine(bug) => last_call(bug),
        _ => None,
    }
}

/// Code that fails while `moves` lists the first of these moves wrongly.
fn list_check(diff: &ListDiff) -> String {
    let (text, times) = diff.0.first_key_value().expect("some move differs");
    format!(
        "let listed = moves(&board).into_iter().filter(|m| format!(\"{{m:?}}\") == {text:?});\n\
         assert_eq!(listed.count(), {});",
        times.second
    )
}

fn warning(bug: &Bug, style: &PasteStyle) -> &'static str {
    match bug {
        Bug::Boards(diff, _) => pattern_warning(diff, style.is_pattern),
        _ => "",
    }
}
