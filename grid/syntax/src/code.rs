//! Stepping through Rust source, over its literals and groups.

use crate::literal::Literal;
use crate::text::quote_end;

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
