//! Parsing and writing Rust's string and character literals.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::Span;
use crate::text::{MAX_GLYPH_LEN, is_hidden, printable, width};

/// No character literal is longer than this many bytes.
const LONGEST_CHAR: usize = 32;

/// The kind of a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quotes {
    /// `'x'`
    Char,
    /// `"x"`
    String,
    /// `r#"x"#`, with this many hashes.
    Raw(usize),
}

/// A parsed literal.
#[derive(Debug)]
pub struct Literal {
    /// Its value.
    pub text: String,
    /// Its kind.
    pub quotes: Quotes,
    /// Where it is in the source.
    pub span: Span,
    /// A source map from the value back to the literal. Each pair is an offset in the value and the
    /// matching offset in the literal, and there is a pair after each escape.
    source_map: Vec<(usize, usize)>,
}

impl Literal {
    /// Parses the literal at byte `offset`, if there is one and it is well formed.
    pub fn parse(source: &str, offset: usize) -> Option<Self> {
        let source = &source[offset..];
        let (quotes, mut at) = opening_quote(source)?;
        let close = match quotes {
            Quotes::Char => "'".into(),
            Quotes::String => "\"".into(),
            Quotes::Raw(hashes) => format!("\"{}", "#".repeat(hashes)),
        };
        let mut text = String::new();
        let mut source_map = vec![(0, at)];
        while !source[at..].starts_with(&close) {
            // A lifetime or a stray quote must not start a search through the whole text.
            if quotes == Quotes::Char && at > LONGEST_CHAR {
                return None;
            }
            let rest = &source[at..];
            let (value, len) = match rest.chars().next()? {
                '\\' if !matches!(quotes, Quotes::Raw(_)) => unescape(rest)?,
                // The compiler reads CRLF as LF.
                '\r' if rest.starts_with("\r\n") => (Some('\n'), 2),
                plain => {
                    text.push(plain);
                    at += plain.len_utf8();
                    continue;
                }
            };
            text.extend(value);
            at += len;
            source_map.push((text.len(), at));
        }
        let is_well_formed = quotes != Quotes::Char || text.chars().count() == 1;
        let span = offset..offset + at + close.len();
        is_well_formed.then_some(Self { text, quotes, span, source_map })
    }

    /// Parses the string literal at byte `offset`.
    pub fn parse_string(source: &str, offset: usize) -> Option<Self> {
        Self::parse(source, offset).filter(|literal| literal.quotes != Quotes::Char)
    }

    /// Where these bytes of the value are written in the source.
    pub fn source_span(&self, span: &Span) -> Span {
        self.source_offset(span.start)..self.source_offset(span.end)
    }

    fn source_offset(&self, at: usize) -> usize {
        let pair = self.source_map.partition_point(|&(value, _)| value <= at) - 1;
        let (value, source) = self.source_map[pair];
        self.span.start + source + (at - value)
    }
}

/// The kind of the literal that `source` starts with, and the length of its opening quote.
fn opening_quote(source: &str) -> Option<(Quotes, usize)> {
    if source.starts_with('\'') {
        return Some((Quotes::Char, 1));
    } else if source.starts_with('"') {
        return Some((Quotes::String, 1));
    }
    let after_r = source.strip_prefix('r')?;
    let hashes = after_r.find(|c| c != '#')?;
    after_r[hashes..].starts_with('"').then_some((Quotes::Raw(hashes), hashes + 2))
}

/// The value and the length of the escape that `source` starts with.
fn unescape(source: &str) -> Option<(Option<char>, usize)> {
    let (value, len) = match *source.as_bytes().get(1)? {
        b'n' => ('\n', 2),
        b'r' => ('\r', 2),
        b't' => ('\t', 2),
        b'0' => ('\0', 2),
        byte @ (b'\\' | b'\'' | b'"') => (char::from(byte), 2),
        b'x' => {
            (hex(source.get(2..4)?).filter(|c| c.is_ascii() && !source[2..4].contains('_'))?, 4)
        }
        b'u' => {
            let (digits, _) = source[2..].strip_prefix('{')?.split_once('}')?;
            (hex(digits)?, digits.len() + 4)
        }
        b'\n' | b'\r' => {
            let rest = source[1..].trim_start_matches([' ', '\t', '\n', '\r']);
            return Some((None, source.len() - rest.len()));
        }
        _ => return None,
    };
    Some((Some(value), len))
}

/// The character with this number, whose digits can be separated by `_`.
fn hex(digits: &str) -> Option<char> {
    let mut value = None::<u32>;
    for digit in digits.chars() {
        if digit != '_' {
            value = Some(value.unwrap_or(0).checked_mul(16)? + digit.to_digit(16)?);
        }
    }
    char::from_u32(value?)
}

/// Escapes `text` so that it can be written between two of `quote`.
pub fn escape(text: &str, quote: char) -> String {
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        if c == quote || c == '\\' || is_hidden(c) || (at == 0 && starts_with_mark(text)) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Whether `text` starts with a character of no width, which would sit on whatever is before it.
pub(crate) fn starts_with_mark(text: &str) -> bool {
    text.chars().next().is_some_and(|first| width(&text[..first.len_utf8()]) == 0)
}

/// A glyph as a message shows it: quoted, safe to print, and short.
pub fn shown(glyph: &str) -> String {
    printable(&quoted(glyph), MAX_GLYPH_LEN)
}

/// `text` as a string literal.
pub fn string(text: &str) -> String {
    format!("\"{}\"", escape(text, '"'))
}

/// `text` as a caption, which is a string literal in parentheses.
pub fn caption(text: &str) -> String {
    format!("({})", string(text))
}

/// `text` as a character literal if it is one character, and as a string literal otherwise.
pub fn quoted(text: &str) -> String {
    if text.chars().count() == 1 { format!("'{}'", escape(text, '\'')) } else { string(text) }
}
