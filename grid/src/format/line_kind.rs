//! What one line of a text in a `Format` is.

use grid_syntax::Notation;
use grid_syntax::text::is_whitespace;

/// Says whether a line is a note, such as a title or a comment. It is `None` if the format has no notes.
pub(super) type IsNote<'a> = Option<&'a dyn Fn(&str) -> bool>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineKind {
    Empty,
    Note,
    /// A line with only ignored characters, such as `---+---`.
    Ignored,
    Row,
}

pub(super) fn classify(line: &str, notation: Notation<'_>, is_note: IsNote<'_>) -> LineKind {
    let mut chars = line.chars().filter(|&c| !(notation.spaced && is_whitespace(c))).peekable();
    if chars.peek().is_none() {
        LineKind::Empty
    } else if is_note.is_some_and(|is_note| is_note(line)) {
        LineKind::Note
    } else if chars.all(|c| notation.ignored.contains(c)) {
        LineKind::Ignored
    } else {
        LineKind::Row
    }
}
