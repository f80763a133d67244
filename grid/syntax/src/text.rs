//! Lines, words and widths.
//!
//! The scanners are plain loops over bytes because macros are built without optimisation, where an
//! iterator chain costs several calls per byte.

use alloc::string::String;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::Span;

/// The lines of a text, without their breaks: LF, CRLF or CR. A final break ends an empty line.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Lines<'a> {
    /// The lines of `text` from byte `at` on.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { bytes: text.as_bytes(), at }
    }
}

impl Iterator for Lines<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let (bytes, start, len) = (self.bytes, self.at, self.bytes.len());
        if start > len {
            return None;
        }
        let mut end = start;
        while bytes[end..].first_chunk().is_some_and(has_no_break) {
            end += 8;
        }
        while end < len && !matches!(bytes[end], b'\n' | b'\r') {
            end += 1;
        }
        let crlf = end + 1 < len && bytes[end] == b'\r' && bytes[end + 1] == b'\n';
        self.at = end + if crlf { 2 } else { 1 };
        Some(start..end)
    }
}

/// Whether all eight bytes are above CR. Only a smaller one borrows into its top bit.
fn has_no_break(bytes: &[u8; 8]) -> bool {
    let word = u64::from_le_bytes(*bytes);
    word.wrapping_sub(0x0e0e_0e0e_0e0e_0e0e) & !word & 0x8080_8080_8080_8080 == 0
}

/// The lines of `text`, less the empty one after a final break. The empty text has none.
pub fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    Lines::new(text, 0).filter(|line| line.start < text.len()).map(|line| &text[line])
}

/// Where the line that holds byte `at` starts.
pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

/// The blanks that start the line that holds byte `at`.
pub fn indent(text: &str, at: usize) -> &str {
    let start = line_start(text, at);
    &text[start..skip_blanks(text, start, at)]
}

/// The character at byte `at`: its length, and whether it is a blank.
fn peek(text: &str, at: usize) -> (usize, bool) {
    text[at..].chars().next().map_or((1, false), |c| (c.len_utf8(), c.is_whitespace()))
}

/// The first byte in `at..end` that does not belong to a blank, or `end`.
#[inline]
pub fn skip_blanks(text: &str, mut at: usize, end: usize) -> usize {
    let bytes = text.as_bytes();
    while at < end {
        at += match bytes[at] {
            b' ' | b'\t'..=b'\r' => 1,
            0..0x80 => break,
            _ => match peek(text, at) {
                (len, true) => len,
                _ => break,
            },
        };
    }
    at
}

/// The end of the word that starts at `at`. Blanks inside an opening quote belong to the word.
#[inline]
pub(crate) fn word_end(text: &str, mut at: usize, end: usize) -> usize {
    let bytes = text.as_bytes();
    if let quote @ (b'\'' | b'"') = bytes[at] {
        at += 1;
        while at < end && bytes[at] != quote {
            at += if bytes[at] == b'\\' && at + 1 < end { 2 } else { 1 };
        }
    }
    while at < end {
        at += match bytes[at] {
            b'!'..=b'~' => 1,
            b' ' | b'\t'..=b'\r' => break,
            0..0x80 => 1,
            _ => match peek(text, at) {
                (len, false) => len,
                _ => break,
            },
        };
    }
    at
}

/// The words of a line.
pub(crate) fn words(text: &str, line: Span) -> impl Iterator<Item = Span> {
    let mut at = line.start;
    core::iter::from_fn(move || {
        let start = skip_blanks(text, at, line.end);
        (start < line.end).then(|| {
            at = word_end(text, start, line.end);
            start..at
        })
    })
}

/// `span` without the blanks at its ends.
#[inline]
pub(crate) fn trim(text: &str, span: Span) -> Span {
    let start = skip_blanks(text, span.start, span.end);
    if start < span.end && text.as_bytes()[span.end - 1].is_ascii_graphic() {
        return start..span.end;
    }
    start..start + text[start..span.end].trim_end().len()
}

/// Whether a word is a fence.
#[inline]
pub fn is_fence(word: &str) -> bool {
    let mut rest = word.as_bytes();
    while let [b'=', tail @ ..] = rest {
        rest = tail;
    }
    rest.is_empty() && !word.is_empty()
}

/// The word between frames.
pub const ARROW: &str = "=>";

/// The graphemes of a line, each with its offset.
pub fn graphemes(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let ascii = line.is_ascii();
    let bytes = (0..if ascii { line.len() } else { 0 }).map(|at| (at, &line[at..=at]));
    bytes.chain(if ascii { "" } else { line }.grapheme_indices(true))
}

/// The number of graphemes in a line.
pub fn count_graphemes(line: &str) -> usize {
    if line.is_ascii() { line.len() } else { line.graphemes(true).count() }
}

/// The columns that `text` takes on a screen.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The column reached by writing `text` from `column`, with a tab stop every `tab` columns.
pub fn advance(column: usize, text: &str, tab: usize) -> usize {
    let mut parts = text.split('\t');
    let first = column + parts.next().map_or(0, width);
    parts.fold(first, |column, part| (column / tab + 1) * tab + width(part))
}

/// Whether a character cannot be seen, or could disturb a terminal or the look of source code.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || (c.is_whitespace() && c != ' ')
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// A character of one column that is safe to print in place of a hidden one.
pub fn stand_in(c: char) -> char {
    match c {
        '\0'..' ' => char::from_u32(0x2400 + u32::from(c)).unwrap_or(c),
        c if is_hidden(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    }
}

/// `text` with its hidden characters escaped, cut short after `most` characters.
pub fn printable(text: &str, most: usize) -> String {
    let mut out = String::new();
    for (n, c) in text.chars().enumerate() {
        match c {
            _ if n == most => return out + "…",
            c if is_hidden(c) => out.extend(c.escape_default()),
            c => out.push(c),
        }
    }
    out
}

/// The 64-bit FNV-1a hash, which is the same in every build and on every machine.
pub fn hash(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
        bytes = rest;
    }
    hash
}
