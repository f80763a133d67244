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
    ColumnCounter, MAX_GLYPH_LEN, MAX_LINE_LEN, MAX_TEXT_LEN, column_after, column_at, graphemes,
    has_hidden, is_hidden, placeholder, printable, spaces, width,
};
pub use words::{ARROW, indent, is_fence, is_whitespace, skip_whitespace, trim, word_end};
pub(crate) use words::{QUOTES, quote_end, words, words_ending_at};

/// The length in bytes of the longest prefix that `a` and `b` share.
pub fn shared_prefix(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}

/// The 64-bit FNV-1a hash. Unlike std's hashers, it gives the same value in every build.
pub fn hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
