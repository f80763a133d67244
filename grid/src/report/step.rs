//! How a report names a step and its moves.

use alloc::format;
use alloc::string::String;

use grid_syntax::text::printable;

use super::wording::excerpt;

/// A move as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    /// The index of its arrow.
    pub step: usize,
    /// The move, or nothing for `()`.
    pub text: &'static str,
    /// The pattern for its result, or nothing.
    pub pattern: &'static str,
}

impl Label {
    /// Why this `result` fails the test.
    pub(crate) fn wrong_result(self, result: &str) -> String {
        let found = excerpt(result);
        if !self.pattern.is_empty() {
            return format!("expected the result {}, found {found}", printable(self.pattern, 200));
        }
        // Without `Debug`, or with a long one, the result is no pattern to copy.
        let is_pattern = result.len() <= 60 && !result.contains('`') && !result.contains('\n');
        let pattern = if is_pattern { &found } else { "…" };
        let (text, blank) =
            (printable(self.text, 200), if self.text.is_empty() { "" } else { " " });
        format!(
            "the move was refused: its result is {found}\nhelp: if that is meant, write `=[{text}{blank}-> {pattern}]=>`"
        )
    }
}

/// One arrow of a story.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    /// From 1.
    pub number: usize,
    /// The steps of the story.
    pub count: usize,
    pub moves: &'a [Label],
}

impl Step<'_> {
    /// Names the step and all its moves.
    pub fn heading(self) -> String {
        let (mut written, mut has_text) = (String::new(), false);
        for (n, label) in self.moves.iter().enumerate() {
            written = written + if n > 0 { ", " } else { "" } + label.text;
            has_text |= !label.text.is_empty();
        }
        let (Self { number, count, .. }, written) = (self, printable(&written, 200));
        match self.moves {
            _ if !has_text => format!("step {number} of {count}: "),
            [_] => format!("step {number} of {count}, move {written}: "),
            _ => format!("step {number} of {count}, moves {written}: "),
        }
    }

    /// Names the step and its `nth` move, from 0.
    pub fn move_heading(self, nth: usize) -> String {
        let Self { number, count, moves: moves @ [_, _, ..] } = self else { return self.heading() };
        let text = printable(if moves[nth].text.is_empty() { "()" } else { moves[nth].text }, 200);
        format!("step {number} of {count}, move {text} ({} of {}): ", nth + 1, moves.len())
    }
}
