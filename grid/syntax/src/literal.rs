//! Rust's string and character literals, read and written.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Span;
use crate::text::{is_hidden, width};

/// More bytes than any character literal takes.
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

/// A literal, read.
#[derive(Clone, Debug)]
pub struct Literal {
    /// Its value.
    pub text: String,
    /// Its kind.
    pub quotes: Quotes,
    /// Where it is in the source.
    pub span: Span,
    /// Offsets in the value and in the source, from which the two run in step.
    steps: Vec<(usize, usize)>,
}

impl Literal {
    /// Reads the literal at byte `offset`, if there is one and it is well formed.
    pub fn read(source: &str, offset: usize) -> Option<Self> {
        let source = &source[offset..];
        let (quotes, start) = match source.as_bytes() {
            [b'\'', ..] => (Quotes::Char, 1),
            [b'"', ..] => (Quotes::String, 1),
            [b'r', rest @ ..] => {
                let hashes = rest.iter().position(|&byte| byte != b'#')?;
                (rest[hashes] == b'"').then_some((Quotes::Raw(hashes), hashes + 2))?
            }
            _ => return None,
        };
        let (quote, hashes) = match quotes {
            Quotes::Char => (b'\'', ""),
            Quotes::String => (b'"', ""),
            Quotes::Raw(hashes) => (b'"', &source[1..=hashes]),
        };
        let (bytes, escapes) = (source.as_bytes(), !matches!(quotes, Quotes::Raw(_)));
        let (mut text, mut steps) = (String::new(), alloc::vec![(0, start)]);
        let (mut copied, mut at) = (start, start);
        while at < bytes.len() {
            let (value, len) = match bytes[at] {
                byte if byte == quote && source[at + 1..].starts_with(hashes) => {
                    text.push_str(&source[copied..at]);
                    let well_formed = quotes != Quotes::Char || text.chars().count() == 1;
                    let span = offset..offset + at + 1 + hashes.len();
                    return well_formed.then_some(Self { text, quotes, span, steps });
                }
                // A lifetime or a stray quote must not send the search through the whole text.
                _ if quotes == Quotes::Char && at > LONGEST_CHAR => return None,
                b'\\' if escapes => unescape(&source[at..])?,
                // The compiler reads CRLF as LF.
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => (Some('\n'), 2),
                _ => {
                    at += 1;
                    continue;
                }
            };
            text.push_str(&source[copied..at]);
            text.extend(value);
            at += len;
            copied = at;
            steps.push((text.len(), at));
        }
        None
    }

    /// Reads the string literal at byte `offset`.
    pub fn read_string(source: &str, offset: usize) -> Option<Self> {
        Self::read(source, offset).filter(|literal| literal.quotes != Quotes::Char)
    }

    /// Where these bytes of the value are written in the source.
    pub fn source_span(&self, span: &Span) -> Span {
        self.source_offset(span.start)..self.source_offset(span.end)
    }

    fn source_offset(&self, at: usize) -> usize {
        let (value, source) = self.steps[self.steps.partition_point(|step| step.0 <= at) - 1];
        self.span.start + source + (at - value)
    }
}

/// The value and the length of the escape that `source` starts with.
fn unescape(source: &str) -> Option<(Option<char>, usize)> {
    let hex = |digits: &str| {
        let plain = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        char::from_u32(u32::from_str_radix(digits, 16).ok().filter(|_| plain)?)
    };
    let (value, len) = match *source.as_bytes().get(1)? {
        b'n' => ('\n', 2),
        b'r' => ('\r', 2),
        b't' => ('\t', 2),
        b'0' => ('\0', 2),
        byte @ (b'\\' | b'\'' | b'"') => (char::from(byte), 2),
        b'x' => (hex(source.get(2..4)?).filter(char::is_ascii)?, 4),
        b'u' => {
            let (digits, _) = source[2..].strip_prefix('{')?.split_once('}')?;
            (hex(&digits.replace('_', ""))?, digits.len() + 4)
        }
        b'\n' | b'\r' => {
            let rest = source[1..].trim_start_matches([' ', '\t', '\n', '\r']);
            return Some((None, source.len() - rest.len()));
        }
        _ => return None,
    };
    Some((Some(value), len))
}

/// Appends `text` as it is written between two of `quote`.
pub fn escape(text: &str, quote: char, out: &mut String) {
    for (at, c) in text.char_indices() {
        // A combining mark at the start would sit on the quote.
        let floats = at == 0 && !c.is_ascii() && width(&text[..c.len_utf8()]) == 0;
        if c == quote || c == '\\' || floats || is_hidden(c) {
            out.extend(c.escape_default());
        } else {
            out.push(c);
        }
    }
}

/// `text` as a string literal.
pub fn string(text: &str) -> String {
    between(text, '"')
}

/// `text` as a character literal if it is one character, and as a string literal otherwise.
pub fn quoted(text: &str) -> String {
    let mut chars = text.chars();
    between(text, if chars.next().is_some() && chars.next().is_none() { '\'' } else { '"' })
}

fn between(text: &str, quote: char) -> String {
    let mut out = String::from(quote);
    escape(text, quote, &mut out);
    out.push(quote);
    out
}
