//! Scanning Rust source, with just enough knowledge to skip literals, brackets and comments.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Span;
use crate::literal::Literal;
use crate::text::{after_bom, line_end, quote_end, skip_whitespace, spaces};

/// The end of the literal that starts at byte `at`, or else the end of that one character.
pub fn step(source: &str, at: usize) -> usize {
    let rest = &source[at..];
    let first_len = |text: &str| text.chars().next().map_or(1, char::len_utf8);
    let len = match rest.as_bytes() {
        [b'r', ..] => Literal::parse(rest, 0).map(|raw| raw.span.end),
        // The escapes are not decoded, because a byte string has some that a `str` cannot have.
        [b'"', ..] | [b'\'', b'\\', ..] => Some(quote_end(rest, 0)),
        // This is a character if a quote closes it, and a lifetime otherwise.
        [b'\'', _, ..] => {
            let close = 1 + first_len(&rest[1..]);
            rest[close..].starts_with('\'').then_some(close + 1)
        }
        _ => None,
    };
    at + len.unwrap_or(first_len(rest))
}

/// The name, keyword or number that starts at byte `at`, or nothing.
pub fn word_at(code: &str, at: usize) -> &str {
    let len = code[at..].find(|c: char| !c.is_alphanumeric() && c != '_');
    &code[at..len.map_or(code.len(), |len| at + len)]
}

/// The end of the word, the literal or the single character that starts at byte `at`.
pub fn token_end(code: &str, at: usize) -> usize {
    match word_at(code, at) {
        // A raw string starts like a word.
        "" | "r" | "br" | "cr" => step(code, at),
        word => at + word.len(),
    }
}

/// The end of the bracket that closes the one at byte `at`. The source must have no comments.
pub fn group_end(source: &str, mut at: usize) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        match source.as_bytes().get(at)? {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
        at = step(source, at);
        if depth == 0 {
            return Some(at);
        }
    }
}

/// The comments from byte `start` on.
pub fn comments(source: &str, start: usize) -> Vec<Span> {
    let mut comments = Vec::new();
    let mut at = start;
    let last_slash = source.rfind('/').unwrap_or(0);
    while at <= last_slash && at < source.len() {
        if let Some(len) = comment_len(&source[at..]) {
            comments.push(at..at + len);
            at += len;
        } else {
            at = step(source, at);
        }
    }
    comments
}

/// Replaces the comments from byte `start` on with spaces. Offsets and line breaks do not move.
pub fn erase_comments(source: &str, start: usize) -> String {
    let erase = |byte| if matches!(byte, b'\n' | b'\r') { char::from(byte) } else { ' ' };
    let mut erased = String::new();
    for comment in comments(source, start) {
        erased.push_str(&source[erased.len()..comment.start]);
        erased.extend(source[comment].bytes().map(erase));
    }
    erased.push_str(&source[erased.len()..]);
    erased
}

/// A whole file, with spaces in place of its comments and of any `#!` line.
pub fn code_of_file(source: &str) -> String {
    let start = after_bom(source);
    let has_shebang =
        source[start..].strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
    let start = if has_shebang { line_end(source, start) } else { 0 };
    spaces(start) + &erase_comments(&source[start..], 0)
}

/// The first byte from `at` on that is neither whitespace nor in a comment.
pub fn skip_comments(source: &str, at: usize) -> usize {
    let mut at = skip_whitespace(source, at);
    while let Some(len) = comment_len(&source[at..]) {
        at = skip_whitespace(source, at + len);
    }
    at
}

/// The length of the comment that `source` starts with.
fn comment_len(source: &str) -> Option<usize> {
    if source.starts_with("//") {
        return Some(source.split('\n').next()?.trim_end_matches('\r').len());
    }
    let mut rest = source.strip_prefix("/*")?;
    let mut depth = 1;
    while depth > 0
        && let Some(first) = rest.chars().next()
    {
        if let Some(after) = rest.strip_prefix("/*") {
            depth += 1;
            rest = after;
        } else if let Some(after) = rest.strip_prefix("*/") {
            depth -= 1;
            rest = after;
        } else {
            rest = &rest[first.len_utf8()..];
        }
    }
    Some(source.len() - rest.len())
}
