//! The cells of a picture as one string, which is how a macro leaves them for run time.
//!
//! One literal is by far the cheapest thing for the compiler to carry. A glyph of one character
//! stands as it is, `'` is the quoted dot, and any other glyph is `\<length>:<text>`.

use alloc::string::String;
use core::fmt::Write;

use crate::{Sketch, Symbol};

/// The cells of `sketch`, in reading order.
pub fn encode(sketch: &Sketch) -> String {
    let mut code = String::new();
    for symbol in sketch.symbols() {
        match symbol {
            Symbol::QuotedDot => code.push('\''),
            Symbol::Text(text) if is_one_char(text) && !matches!(text, "'" | "\\") => code += text,
            Symbol::Text(text) => _ = write!(code, "\\{}:{text}", text.len()),
        }
    }
    code
}

fn is_one_char(text: &str) -> bool {
    text.len() == 1 || text.chars().count() == 1
}

/// The cells that [`encode`] was given.
pub fn decode(mut code: &str) -> impl Iterator<Item = Symbol<'_>> {
    core::iter::from_fn(move || {
        let first = code.chars().next()?;
        let (len, rest) = match first {
            '\\' => {
                code[1..].split_once(':').and_then(|(len, rest)| Some((len.parse().ok()?, rest)))?
            }
            _ => (first.len_utf8(), code),
        };
        let text;
        (text, code) = rest.split_at_checked(len)?;
        Some(if first == '\'' { Symbol::QuotedDot } else { Symbol::Text(text) })
    })
}
