//! Lines, which end with LF, CRLF or CR.

use alloc::vec::Vec;
use core::iter;

use crate::Span;

const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// The text of a row, or of part of one, and the byte offset at which it is written.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Row<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Row<'a> {
    /// The row at `span` of `text`.
    pub fn at(text: &'a str, span: Span) -> Self {
        Self { start: span.start, text: &text[span] }
    }

    /// Where it is written.
    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    /// These bytes of its own text.
    pub fn part(self, within: Span) -> Self {
        Self { start: self.start + within.start, text: &self.text[within] }
    }
}

/// The spans of the lines from byte `start` on, without their breaks. Unlike `str::lines`, this
/// yields an empty line after a final break.
pub fn lines(text: &str, start: usize) -> impl Iterator<Item = Span> + Clone {
    let line_at = move |at| at..line_end(text, at);
    iter::successors(Some(line_at(start)), move |line| match line_break(text, line.end) {
        "" => None,
        line_break => Some(line_at(line.end + line_break.len())),
    })
}

/// The lines of a text, without the empty one after a final break.
pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    lines(text, 0).filter(|line| line.start < text.len()).map(|line| Row::at(text, line))
}

/// The start of the line that contains byte `at`.
pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind(LINE_BREAKS).map_or(0, |line_break| line_break + 1)
}

/// The end of the line that contains byte `at`, before its break.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(LINE_BREAKS).map_or(text.len(), |len| at + len)
}

/// Whether `text` is more than one line.
pub fn has_line_break(text: &str) -> bool {
    text.contains(LINE_BREAKS)
}

/// The line break that starts at byte `at`, or the empty string.
pub fn line_break(text: &str, at: usize) -> &'static str {
    let rest = &text[at..];
    ["\r\n", "\r", "\n"].into_iter().find(|line_break| rest.starts_with(line_break)).unwrap_or("")
}

/// The start of each line of Rust source. The compiler does not treat a lone CR as a line break.
pub fn line_starts(source: &str) -> Vec<usize> {
    let later = source.match_indices('\n').map(|(at, _)| at + 1);
    iter::once(after_bom(source)).chain(later).collect()
}

/// The text before byte `at` on its line, without any byte order mark.
pub fn left_of(text: &str, at: usize) -> &str {
    text[line_start(text, at)..at].trim_start_matches('\u{feff}')
}

/// The line and the column of byte `at`, both from 1. The column counts characters.
pub fn position(text: &str, at: usize) -> (usize, usize) {
    (lines(&text[..at], 0).count(), left_of(text, at).chars().count() + 1)
}

/// The offset at which the text starts, after any byte order mark.
pub fn after_bom(text: &str) -> usize {
    if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 }
}
