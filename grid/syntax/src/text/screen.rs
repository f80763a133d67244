//! Text on a screen: how wide it is, and what of it is safe to print.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::lines::line_start;
use crate::Span;

/// The graphemes of a line, which are the characters that a reader sees.
pub fn graphemes(line: &str) -> impl Iterator<Item = &str> {
    line.graphemes(true)
}

/// The columns that `text` takes on a screen.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The width of the widest word in each of `cols` columns. The words are in reading order.
pub fn column_widths(cols: usize, words: impl IntoIterator<Item: AsRef<str>>) -> Vec<usize> {
    let mut widths = vec![0; cols];
    for (index, word) in words.into_iter().enumerate() {
        let widest = &mut widths[index % cols];
        *widest = width(word.as_ref()).max(*widest);
    }
    widths
}

/// This many spaces.
pub fn spaces(count: usize) -> String {
    " ".repeat(count)
}

/// The column reached by writing `text` from `column`, with a tab stop every `tab` columns.
pub fn column_after(mut column: usize, mut text: &str, tab: usize) -> usize {
    while let Some((before, after)) = text.split_once('\t') {
        column = ((column + width(before)) / tab + 1) * tab;
        text = after;
    }
    column + width(text)
}

/// The column at which byte `at` is on its line.
pub fn column_at(text: &str, at: usize, tab: usize) -> usize {
    column_after(0, &text[line_start(text, at)..at], tab)
}

/// Measures screen columns along one line, from left to right.
#[derive(Debug)]
pub struct ColumnCounter<'a> {
    text: &'a str,
    tab: usize,
    at: usize,
    column: usize,
}

impl<'a> ColumnCounter<'a> {
    /// For the line that holds byte `within`.
    pub fn new(text: &'a str, tab: usize, within: usize) -> Self {
        Self { text, tab, at: line_start(text, within), column: 0 }
    }

    /// The columns that `span` takes. It must not start left of the last one measured.
    pub fn columns(&mut self, span: &Span) -> Range<usize> {
        let start = column_after(self.column, &self.text[self.at..span.start], self.tab);
        self.column = column_after(start, &self.text[span.clone()], self.tab);
        self.at = span.end;
        start..self.column
    }
}

/// Whether a character cannot be seen, or could disturb a terminal or the look of source code.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || (c.is_whitespace() && c != ' ')
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// A character of one column that is safe to print in place of a hidden one.
pub fn placeholder(c: char) -> char {
    match c {
        '\0'..' ' => char::from_u32(0x2400 + u32::from(c)).unwrap_or(c),
        c if is_hidden(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    }
}

/// A message cuts a path, a move or a value short after this many characters.
pub const MAX_TEXT_LEN: usize = 200;
/// The same for a glyph.
pub const MAX_GLYPH_LEN: usize = 40;
/// The same for a line of another message.
pub const MAX_LINE_LEN: usize = 400;

/// `text` with its hidden characters escaped, cut short after `max` characters.
pub fn printable(text: &str, max: usize) -> String {
    let mut out = String::new();
    for (n, c) in text.chars().enumerate() {
        match c {
            _ if n == max => return out + "…",
            c if is_hidden(c) => out.extend(c.escape_default()),
            c => out.push(c),
        }
    }
    out
}

/// Whether any character of `text` is [hidden](is_hidden), other than those that are `allowed`.
pub fn has_hidden(text: &str, allowed: &str) -> bool {
    text.chars().any(|c| is_hidden(c) && !allowed.contains(c))
}
