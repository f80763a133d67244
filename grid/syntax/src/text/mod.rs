//! Lines, words and widths.
//!
//! A macro is built without optimisation, and there `chars()` costs several calls a character. So
//! the scanners that every cell passes through walk bytes, and ask Unicode only outside ASCII.

mod hash;
mod lines;
mod screen;
mod strings;
mod words;

pub use hash::{hash, surroundings_hash};
pub use lines::{
    Lines, after_bom, has_line_break, left_of, line_break, line_end, line_start, line_starts,
    next_line, position, rows,
};
pub use screen::{
    ColumnCounter, Graphemes, advance, blanks, has_hidden, is_hidden, printable, stand_in, width,
};
pub use strings::{contains, find, join, shared_prefix};
pub use words::{ARROW, indent, is_blank, is_fence, skip_blanks, trim};
pub(crate) use words::{Words, first_line, is_quote, quote_end, word_end};
