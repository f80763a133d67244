//! Comments in Rust source.

use alloc::borrow::Cow;
use alloc::string::String;

use crate::literal::Literal;

/// `source` with each comment from byte `start` on turned into blanks. Offsets and line breaks stay
/// as they were.
pub fn blank_comments(source: &str, start: usize) -> Cow<'_, str> {
    if !source.as_bytes()[start..].contains(&b'/') {
        return Cow::Borrowed(source);
    }
    let mut out = String::from(&source[..start]);
    while let Some(first) = source[out.len()..].chars().next() {
        let rest = &source[out.len()..];
        if let Some(len) = comment_len(rest) {
            let blank = |byte| if matches!(byte, b'\n' | b'\r') { char::from(byte) } else { ' ' };
            out.extend(rest.bytes().take(len).map(blank));
        } else {
            out.push_str(
                &rest[..Literal::read(rest).map_or(first.len_utf8(), |literal| literal.len)],
            );
        }
    }
    Cow::Owned(out)
}

/// The length of the comment that `source` starts with.
fn comment_len(source: &str) -> Option<usize> {
    if source.starts_with("//") {
        return Some(source.find('\n').unwrap_or(source.len()));
    }
    let (mut rest, mut depth) = (source.strip_prefix("/*")?.as_bytes(), 1);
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
