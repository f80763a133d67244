//! The statements that a pasted test is made of.

use std::string::String;
use std::vec::Vec;
use std::{fmt, format, vec};

use grid_syntax::text::printable;

use super::paste::{Next, Paste, with_pattern};
use crate::diff::Snapshot;
use crate::search::bug::{Bug, Function, ListDiff, LoadError, Mismatch, Story};
use crate::search::failure::PasteStyle;

pub struct Statements<'a> {
    style: &'a PasteStyle,
    lines: Vec<String>,
}

impl<'a> Statements<'a> {
    pub fn new(style: &'a PasteStyle) -> Self {
        let seed = style.seed.map(|seed| format!("let adapter = adapter.with_seed({seed});"));
        Self { style, lines: seed.into_iter().collect() }
    }

    pub fn paste(&self) -> Paste<'a> {
        Paste { header: self.style.header.as_deref() }
    }

    /// Adds one line, which may hold the text of a move.
    pub fn push(&mut self, line: String) {
        self.lines.push(printable(&line, usize::MAX));
    }

    pub fn load(&mut self, variable: &str, board: &Snapshot) {
        self.lines.push(format!("let {variable} = adapter.load({});", self.paste().grid(board)));
    }

    /// A story, whose last board is kept if there is a `variable` for it.
    pub fn play(&mut self, variable: Option<&str>, start: &Snapshot, arrows: &[Next<'_>]) {
        let binding = variable.map_or(String::new(), |variable| format!("let {variable} = "));
        self.lines.push(format!(
            "{binding}{}\n.on(adapter)\n.assert_moves(step);",
            self.paste().story(start, arrows)
        ));
    }

    /// Brings a board to the `end` of these moves, and keeps the adapter for what follows.
    pub fn reach(&mut self, variable: &str, start: &Snapshot, moves: &[String], end: &Snapshot) {
        if moves.is_empty() && start.caption.is_none() {
            return self.load(variable, start);
        }
        // Only a story can load a caption.
        let assertion =
            if moves.is_empty() { "assert_steps(|_| ())" } else { "assert_moves(step)" };
        let story = self.paste().story(start, &[Next { moves: moves.into(), frame: Some(end) }]);
        self.lines.push(format!("let {variable} = {story}\n.on(&adapter)\n.{assertion};"));
    }

    /// The last move has an arrow of its own, and must return `last_result` if that is given.
    pub fn arrows<'s>(&self, story: &'s Story, last_result: Option<&str>) -> Vec<Next<'s>> {
        let any_result = self.style.any_result;
        let Some((last, earlier)) = story.moves.split_last() else { return Vec::new() };
        let last = with_pattern(last, last_result.or(any_result));
        let mut earlier: Vec<String> =
            earlier.iter().map(|played| with_pattern(played, any_result)).collect();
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

    /// A call whose result is checked if that is the `bug`.
    pub fn call(&mut self, call: &str, bug: &Bug) {
        self.push(match bug {
            Bug::Refused(result) => format!("assert!(!matches!({call}, {result}));"),
            _ => format!("let _ = {call};"),
        });
    }

    pub fn check_picture(&mut self, expected: &Snapshot) {
        self.lines.push(format!(
            "assert_grid_eq!(adapter.view(&board), {});",
            self.paste().grid(expected)
        ));
        if let Some(caption) = &expected.caption {
            self.push(format!("assert_eq!(adapter.view(&board).caption(), Some({caption:?}));"));
        }
    }

    pub fn has_check_for(bug: &Bug) -> bool {
        board_check(bug).is_some()
    }

    /// Adds what shows the bug on `board`, if no picture does.
    pub fn check_board(&mut self, bug: &Bug) {
        self.lines.extend(board_check(bug));
    }

    pub fn check_twin(&mut self, bug: &Bug) {
        self.push(
            "assert_grid_eq!(adapter.view(&twin), transform(adapter.view(&board).into_grid()));"
                .into(),
        );
        match bug {
            Bug::WrongBoard(diff) if diff.captions_differ => {
                self.push(
                    "assert_eq!(adapter.view(&twin).caption(), adapter.view(&board).caption());"
                        .into(),
                );
            }
            Bug::WrongMoves(diff) => {
                let (text, _) = first_difference(diff);
                self.push(format!("let is_it = |m: &_| format!(\"{{m:?}}\") == {text:?};"));
                self.push(
                    "let images = moves(&board).into_iter().map(transform_move).filter(is_it);"
                        .into(),
                );
                self.push(
                    "assert_eq!(moves(&twin).into_iter().filter(is_it).count(), images.count());"
                        .into(),
                );
            }
            Bug::Panicked(Function::Moves, _) => self.push("moves(&twin);".into()),
            _ => {}
        }
    }
}

impl fmt::Display for Statements<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

fn board_check(bug: &Bug) -> Option<String> {
    match bug {
        Bug::Panicked(Function::Check, _) => Some("check(&board);".into()),
        Bug::Panicked(Function::Moves, _) => Some("moves(&board);".into()),
        Bug::Panicked(Function::Candidates, _) => Some("candidates(&board);".into()),
        Bug::Lists(diff) | Bug::WrongMoves(diff) => {
            let (text, times) = first_difference(diff);
            Some(check_listed(text, times))
        }
        Bug::Recording(Mismatch::NotListed(text)) => Some(check_listed(text, 1)),
        Bug::Recording(Mismatch::Count { recorded, .. }) => {
            Some(format!("assert_eq!(moves(&board).into_iter().count(), {recorded});"))
        }
        Bug::NoTwin | Bug::NotLoaded(LoadError::InTwin(_)) => {
            Some("adapter.load(transform(adapter.view(&board).into_grid()));".into())
        }
        Bug::InSecondEngine(bug) => board_check(bug),
        _ => None,
    }
}

fn check_listed(text: &str, times: usize) -> String {
    format!(
        "let listed = moves(&board).into_iter().filter(|m| format!(\"{{m:?}}\") == {text:?});\n\
         assert_eq!(listed.count(), {times});"
    )
}

/// A move that is listed wrongly, and how often it should be.
fn first_difference(diff: &ListDiff) -> (&str, usize) {
    let (text, times) = diff.0.first_key_value().expect("some move differs");
    (text, times.second)
}
