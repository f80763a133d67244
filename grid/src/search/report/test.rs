//! The test to paste for each kind of failure.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::paste::{Next, pattern_warning};
use super::statements::Statements;
use crate::search::bug::{Bug, Function, LoadError, Story, Twin, Undo, Unlisted};
use crate::search::failure::{BoardFailure, PasteStyle};

const READY: &str = "ready to paste, with your own functions (the moves are printed with `Debug`):";
const NO_GLYPH: &str = "there is no test to paste, because a cell has no glyph";

pub fn for_board(BoardFailure { bug, board, expected, style, .. }: &BoardFailure) -> String {
    let mut test = Statements::new(style);
    if let Bug::Twin(twin) = bug {
        let Some(story) = &twin.story else { return NO_GLYPH.into() };
        test.load("mut board", board);
        test.load("mut twin", &story.start);
        test.push("assert_eq!(step(&mut twin), step(&mut board));".into());
        test.check_twin(&twin.bug);
        return format!("ready to paste, with your own functions:\n{test}");
    }
    if let Bug::NoTwin | Bug::NotLoaded(LoadError::InTwin(_)) = bug {
        test.load("board", board);
        test.check_board(bug);
        return format!("ready to paste, with your own functions:\n{test}");
    }
    let paste = test.paste();
    let adapter = style.seed.map_or("adapter".into(), |seed| format!("adapter.with_seed({seed})"));
    if expected.is_some() || bug.expected_result().is_some() {
        let pattern = bug.expected_result().or(style.any_result);
        let moves = pattern.iter().map(|pattern| format!("-> {pattern}")).collect();
        let story = paste.story(board, &[Next { moves, frame: expected.as_ref() }]);
        format!(
            "ready to paste, before `.on({adapter}).assert_steps(step)`:\n{story}{}",
            warning(bug, style)
        )
    } else if let Bug::Panicked(Function::Check, _) = bug {
        format!(
            "ready to paste, with your own adapter and check:\nlet mut board = {adapter}.load({});\ncheck(&mut board);",
            paste.grid(board)
        )
    } else {
        format!("ready to paste, into `{adapter}.load`:\n{}", paste.grid(board))
    }
}

pub fn for_game(bug: &Bug, story: Option<&Story>, style: &PasteStyle) -> String {
    let Some(story) = story else { return NO_GLYPH.into() };
    let test = match bug {
        Bug::Unlisted(unlisted) => for_unlisted(unlisted, story, style),
        Bug::Undo(undo) => for_undo(undo, story, style),
        Bug::Twin(twin) => for_twin(twin, story, style),
        _ => return for_moves(bug, story, style),
    };
    test.map_or(NO_GLYPH.into(), |test| format!("{READY}\n{test}{}", warning(bug, style)))
}

/// The story, and any call that shows the bug on its last board.
fn for_moves(bug: &Bug, story: &Story, style: &PasteStyle) -> String {
    let mut test = Statements::new(style);
    let has_call = Statements::has_check_for(bug);
    if story.moves.is_empty() {
        test.load("board", &story.start);
        test.check_board(bug);
        return format!("ready to paste, with your own functions:\n{test}");
    }
    let arrows = test.arrows(story, bug.expected_result());
    let about_last_frame = if story.after_last.is_none() {
        test.play(None, &story.start, &arrows);
        "the last frame is empty, for GRID_UPDATE=1 to draw once the bug is fixed\n"
    } else if has_call {
        test.play(Some("board"), &story.start, &arrows);
        test.check_board(bug);
        "the last frame is what your engine drew, so correct it if its cells or its caption are wrong\n"
    } else {
        test.play(None, &story.start, &arrows);
        ""
    };
    format!("{about_last_frame}{READY}\n{test}{}", warning(bug, style))
}

/// The story ends with the candidate and an unchanged frame.
fn for_unlisted<'a>(
    unlisted: &Unlisted,
    story: &Story,
    style: &'a PasteStyle,
) -> Option<Statements<'a>> {
    let mut test = Statements::new(style);
    let position = story.after_last.as_ref()?;
    let mut arrows = Vec::new();
    if !story.moves.is_empty() {
        arrows.push(Next { moves: story.moves.clone(), frame: Some(position) });
    }
    arrows.push(Next::one(&unlisted.candidate, unlisted.refusal.as_deref(), position));
    test.play(Statements::has_check_for(&unlisted.bug).then_some("board"), &story.start, &arrows);
    test.check_board(&unlisted.bug);
    Some(test)
}

fn for_undo<'a>(undo: &Undo, story: &Story, style: &'a PasteStyle) -> Option<Statements<'a>> {
    let mut test = Statements::new(style);
    test.reach("mut board", &story.start, &story.moves, story.after_last.as_ref()?);
    let mut calls: Vec<String> =
        undo.undone.iter().map(|played| format!("undo(&mut board, {played})")).collect();
    calls.extend(undo.redone.iter().map(|played| format!("step(&mut board, {played})")));
    let last = calls.pop()?;
    for call in calls {
        test.push(format!("let _ = {call};"));
    }
    test.call(&last, &undo.bug);
    test.check_picture(undo.expected.as_ref()?);
    test.check_board(&undo.bug);
    Some(test)
}

/// Either game may be the wrong one. So each story stops before its last move, and the two boards are
/// then compared with each other.
fn for_twin<'a>(twin: &Twin, story: &Story, style: &'a PasteStyle) -> Option<Statements<'a>> {
    let mut test = Statements::new(style);
    let twin_story = twin.story.as_ref()?;
    let (Some((last, earlier)), Some((twin_last, twin_earlier))) =
        (story.moves.split_last(), twin_story.moves.split_last())
    else {
        test.load("board", &story.start);
        test.load("twin", &twin_story.start);
        test.check_twin(&twin.bug);
        return Some(test);
    };
    test.reach("mut board", &story.start, earlier, story.before_last.as_ref()?);
    test.reach("mut twin", &twin_story.start, twin_earlier, twin_story.before_last.as_ref()?);
    test.push(format!("let _ = step(&mut board, {last});"));
    test.call(&format!("step(&mut twin, {twin_last})"), &twin.bug);
    test.check_twin(&twin.bug);
    Some(test)
}

fn warning(bug: &Bug, style: &PasteStyle) -> &'static str {
    match bug {
        Bug::Boards(diff, _) | Bug::WrongBoard(diff) => pattern_warning(diff, style.is_pattern),
        Bug::Unlisted(unlisted) => warning(&unlisted.bug, style),
        Bug::Undo(undo) => warning(&undo.bug, style),
        _ => "",
    }
}
