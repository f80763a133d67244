//! Lines, words and widths.
//!
//! The scanners are plain loops, because a macro is built without optimisation, and there a chain of
//! iterators costs ten calls a character.

use alloc::string::String;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A range of bytes in a text.
pub type Span = core::ops::Range<usize>;

/// The byte at which a row is written, and its text.
pub type Row<'a> = (usize, &'a str);

/// The word between frames.
pub const ARROW: &str = "=>";

/// The lines of a text, without their breaks: LF, CRLF or CR. A final break ends an empty line.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lines<'a> {
    /// The lines of `text` from byte `at` on.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }
}

impl Iterator for Lines<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        if self.at > self.text.len() {
            return None;
        }
        let line = self.at..line_end(self.text, self.at);
        self.at = line.end + line_break(self.text, line.end).len().max(1);
        Some(line)
    }
}

/// The lines of `text`, less the empty one after a final break. The empty text has none.
pub fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    Lines::new(text, 0).filter(|line| line.start < text.len()).map(|line| &text[line])
}

/// Where the line that holds byte `at` starts.
pub fn line_start(text: &str, at: usize) -> usize {
    let mut before = &text.as_bytes()[..at];
    while let [head @ .., byte] = before
        && !matches!(byte, b'\n' | b'\r')
    {
        before = head;
    }
    before.len()
}

/// Where the line that holds byte `at` ends, before its break.
pub fn line_end(text: &str, at: usize) -> usize {
    let mut rest = &text.as_bytes()[at..];
    while let [byte, tail @ ..] = rest
        && !matches!(byte, b'\n' | b'\r')
    {
        rest = tail;
    }
    text.len() - rest.len()
}

/// The line break that starts at byte `at`, or nothing.
pub fn line_break(text: &str, at: usize) -> &'static str {
    match text.as_bytes()[at..] {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        [b'\n', ..] => "\n",
        _ => "",
    }
}

/// The line and the column of byte `at`, in characters from 1.
pub fn position(text: &str, at: usize) -> (usize, usize) {
    let before = text[line_start(text, at)..at].trim_start_matches('\u{feff}');
    (Lines::new(&text[..at], 0).count(), before.chars().count() + 1)
}

/// Where the text starts, after any byte order mark.
pub fn after_bom(text: &str) -> usize {
    if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 }
}

/// The blanks that start the line that holds byte `at`.
pub fn indent(text: &str, at: usize) -> &str {
    let start = line_start(text, at);
    &text[start..skip_blanks(&text[..at], start)]
}

/// Whether a character separates words. The compiler takes the two direction marks for blanks.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}')
}

/// The first byte from `at` on that does not belong to a blank, or the end of the text.
#[inline]
pub fn skip_blanks(text: &str, at: usize) -> usize {
    run_end(text, at, true)
}

/// The end of the run of characters from byte `at` that are `blank`, or that are not.
#[inline]
fn run_end(text: &str, mut at: usize, blank: bool) -> usize {
    let (bytes, end) = (text.as_bytes(), text.len());
    while at < end {
        let (len, is_so) = match bytes[at] {
            b' ' | b'\t'..=b'\r' => (1, blank),
            0..0x80 => (1, !blank),
            _ => text[at..]
                .chars()
                .next()
                .map_or((1, false), |c| (c.len_utf8(), is_blank(c) == blank)),
        };
        if !is_so {
            break;
        }
        at += len;
    }
    at
}

/// `span` without the blanks at its ends.
pub fn trim(text: &str, span: Span) -> Span {
    let start = skip_blanks(&text[..span.end], span.start);
    start..start + text[start..span.end].trim_end_matches(is_blank).len()
}

/// The first line of `span`, trimmed.
pub(crate) fn first_line(text: &str, span: Span) -> Span {
    trim(text, span.start..line_end(&text[..span.end], span.start))
}

/// The end of the word that starts at `at`. Blanks inside an opening quote belong to the word.
#[inline]
pub(crate) fn word_end(text: &str, at: usize) -> usize {
    if !matches!(text.as_bytes()[at], b'\'' | b'"') {
        return run_end(text, at, false);
    }
    let mut chars = text[at..].chars();
    if let Some(quote @ ('\'' | '"')) = chars.next() {
        while let Some(c) = chars.next().filter(|&c| c != quote) {
            if c == '\\' {
                chars.next();
            }
        }
    }
    run_end(text, text.len() - chars.as_str().len(), false)
}

/// The words of a line.
pub(crate) fn words(text: &str, line: Span) -> impl Iterator<Item = Span> {
    let (text, mut at) = (&text[..line.end], line.start);
    core::iter::from_fn(move || {
        let start = skip_blanks(text, at);
        if start == text.len() {
            return None;
        }
        at = word_end(text, start);
        Some(start..at)
    })
}

/// Whether a word is a fence.
#[inline]
pub fn is_fence(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte == b'=')
}

/// Whether there are rows, and all start with one sign and end with one, as between `|` and `|`.
pub fn is_walled<'a>(mut rows: impl Iterator<Item = &'a str>) -> bool {
    let walls = |row: &str| row.chars().next().zip(row.chars().skip(1).last());
    let is_wall =
        |c: char| !c.is_alphanumeric() && !matches!(c, '.' | '\'' | '"' | '[' | ']' | '-');
    let first =
        rows.next().and_then(walls).filter(|&(left, right)| is_wall(left) && is_wall(right));
    first.is_some() && rows.all(|row| walls(row) == first)
}

/// The graphemes of a line, each with its offset.
pub fn graphemes(line: &str) -> impl Iterator<Item = (usize, &str)> {
    // The rules of Unicode take a microsecond a character in a macro, which is not optimised.
    let (ascii, other) = if line.is_ascii() { (line, "") } else { ("", line) };
    (0..ascii.len()).map(move |at| (at, &ascii[at..=at])).chain(other.grapheme_indices(true))
}

/// The columns that `text` takes on a screen.
#[inline]
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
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
    pub fn columns(&mut self, span: &Span) -> core::ops::Range<usize> {
        let start = advance(self.column, &self.text[self.at..span.start], self.tab);
        (self.at, self.column) = (span.end, advance(start, &self.text[span.clone()], self.tab));
        start..self.column
    }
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

/// The hash of a call's pictures at `span` with the text around them, by which the updater knows
/// their place. That of the whole file would make every edit recompile every assertion in it.
pub fn surroundings_hash(source: &str, span: &Span) -> u64 {
    const REACH: usize = 160;
    hash(&source.as_bytes()[span.start.saturating_sub(REACH)..source.len().min(span.end + REACH)])
}
