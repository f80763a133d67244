//! Errors as data: a cause and a span. `message.rs` has the words for each cause.

mod cause;
mod message;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use core::cmp::Reverse;

pub use cause::{Cause, ErrorKind};

use crate::Span;
use crate::text::{
    MAX_TEXT_LEN, left_of, line_end, placeholder, position, printable, spaces, width,
};

/// What is wrong with a picture, and where.
#[derive(Debug)]
pub struct SyntaxError {
    /// What is wrong.
    pub cause: Cause,
    /// Where it is wrong. The span lies within the text, and can be empty.
    pub span: Span,
    /// The compiler cannot point inside a string or a file, so this shows the line with carets.
    excerpt: String,
}

impl Cause {
    /// Makes an error with this cause.
    pub fn at(self, span: Span) -> SyntaxError {
        SyntaxError { cause: self, span, excerpt: String::new() }
    }
}

impl SyntaxError {
    /// Moves an error in `text` to `span`, which is the string that holds the text, or the
    /// `include_str!` of its `file`.
    pub(crate) fn inside(self, text: &str, file: Option<&str>, span: Span) -> Self {
        let mut excerpt = excerpt(text, &self.span);
        if let Some(file) = file {
            let (line, column) = position(text, self.span.start);
            excerpt = format!(" --> {}:{line}:{column}\n{excerpt}", printable(file, MAX_TEXT_LEN));
        }
        Self { cause: self.cause, span, excerpt }
    }

    /// The message for the compiler, which shows the span itself.
    pub fn message(&self) -> String {
        self.cause.message(&self.excerpt)
    }

    /// The message for run time, which shows the line of `text` with carets.
    pub fn message_in(&self, text: &str) -> String {
        self.cause.message(&excerpt(text, &self.span))
    }
}

/// The most common of these row lengths, so that the odd row gets the blame. In a tie it is
/// `preferred`, or else the one that comes first.
pub(crate) fn most_common(lengths: impl Iterator<Item = usize>, preferred: Option<usize>) -> usize {
    let mut counts = BTreeMap::new();
    for (index, length) in lengths.enumerate() {
        let (count, _first_index) = counts.entry(length).or_insert((0, index));
        *count += 1;
    }
    let best = counts.into_iter().max_by_key(|&(length, (count, first_index))| {
        (count, Some(length) == preferred, Reverse(first_index))
    });
    best.map_or(0, |(length, _)| length)
}

/// The line on which `span` starts, and a line of carets under the span.
fn excerpt(text: &str, span: &Span) -> String {
    /// The number of characters shown on each side of the start of the span.
    const CONTEXT: usize = 48;

    if text.trim().is_empty() {
        return String::new();
    }
    let before = left_of(text, span.start);
    let left = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("…{}", visible(&before[cut..])),
        None => visible(before),
    };
    let after = &text[span.start..line_end(text, span.start)];
    let (after, ellipsis) = match after.char_indices().nth(CONTEXT) {
        Some((cut, _)) => (&after[..cut], "…"),
        None => (after, ""),
    };
    let marked = visible(&after[..span.len().min(after.len())]);
    let carets = "^".repeat(width(&marked).max(1));
    format!("  | {left}{}{ellipsis}\n  | {}{carets}\n", visible(after), spaces(width(&left)))
}

fn visible(text: &str) -> String {
    text.chars().map(|c| if c.is_whitespace() { ' ' } else { placeholder(c) }).collect()
}
