//! Lines, words and screen widths.

mod lines;
mod screen;
mod words;

pub use lines::{
    Row, after_bom, has_line_break, left_of, line_break, line_end, line_start, line_starts, lines,
    position, rows,
};
pub(crate) use screen::column_widths;
pub use screen::{
    ColumnCounter, column_after, column_at, graphemes, has_hidden, is_hidden, placeholder,
    printable, spaces, width,
};
pub use words::{ARROW, indent, is_fence, is_whitespace, skip_whitespace, trim};
pub(crate) use words::{QUOTES, quote_end, word_end, words, words_ending_at};

use crate::Span;

/// The length in bytes of the longest prefix that `a` and `b` share.
pub fn shared_prefix(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}

/// The 64-bit FNV-1a hash. Unlike std's hashers, it gives the same value in every build.
pub fn hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The hash of `span` and the text near it. The updater uses it to check that a macro call is still
/// where it was built. A hash of the whole file would make every edit recompile every assertion.
pub fn surroundings_hash(source: &str, span: &Span) -> u64 {
    const CONTEXT: usize = 160;
    let start = span.start.saturating_sub(CONTEXT);
    let end = source.len().min(span.end + CONTEXT);
    hash(&source.as_bytes()[start..end])
}
