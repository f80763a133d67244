//! Comments and brackets in Rust source.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use crate::Span;
use crate::literal::Literal;
use crate::text::quote_end;

/// The comments of `source` from byte `start` on.
pub fn find(source: &str, start: usize) -> Vec<Span> {
    let (mut comments, mut at) = (Vec::new(), start);
    if !source[start..].contains('/') {
        return comments;
    }
    while at < source.len() {
        if let Some(end) = comment_end(source, at) {
            comments.push(at..end);
            at = end;
        } else {
            at = step(source, at);
        }
    }
    comments
}

/// `source` with each comment from byte `start` on turned into blanks. Offsets and line breaks stay
/// as they were.
pub fn blank(source: &str, start: usize) -> Cow<'_, str> {
    let mut blanked = String::new();
    for comment in &find(source, start) {
        blanked += &source[blanked.len()..comment.start];
        for &byte in &source.as_bytes()[comment.clone()] {
            blanked.push(if matches!(byte, b'\n' | b'\r') { byte.into() } else { ' ' });
        }
    }
    let rest = &source[blanked.len()..];
    if blanked.is_empty() { rest.into() } else { (blanked + rest).into() }
}

/// The end of the group whose opening bracket is at byte `at` of `source`, which has no comments.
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

/// The end of the literal, or else of the character, that starts at byte `at`.
pub fn step(source: &str, at: usize) -> usize {
    let rest = &source[at..];
    let first_len = |text: &str| text.chars().next().map_or(1, char::len_utf8);
    let len = match rest.as_bytes() {
        [b'r', ..] => Literal::read(rest, 0).map(|raw| raw.span.end),
        // Nothing is decoded, since a byte string has escapes that no `str` has.
        [b'"', ..] | [b'\'', b'\\', ..] => Some(quote_end(rest, 0)),
        // Any other quote starts a character, or else a lifetime.
        [b'\'', _, ..] => {
            let close = 1 + first_len(&rest[1..]);
            rest[close..].starts_with('\'').then_some(close + 1)
        }
        _ => None,
    };
    at + len.unwrap_or(first_len(rest))
}

/// The end of the comment that starts at byte `at`.
fn comment_end(source: &str, at: usize) -> Option<usize> {
    let rest = &source[at..];
    if rest.starts_with("//") {
        let line = &rest[..rest.find('\n').unwrap_or(rest.len())];
        return Some(at + line.trim_end_matches('\r').len());
    }
    let (mut rest, mut depth) = (rest.strip_prefix("/*")?.as_bytes(), 1);
    while depth > 0 {
        (rest, depth) = match rest {
            [b'/', b'*', tail @ ..] => (tail, depth + 1),
            [b'*', b'/', tail @ ..] => (tail, depth - 1),
            [_, tail @ ..] => (tail, depth),
            [] => break,
        };
    }
    Some(source.len() - rest.len())
}
