//! A sketch as one string, from which a `&'static str` cell can borrow its glyph.

use alloc::string::String;

use super::fields::{FieldReader, FieldWriter};
use crate::{Size, Sketch, Symbol};

/// The size, all the glyphs as one text, and then how that is cut: for each run of glyphs of one
/// length, their number and that length.
#[derive(Clone, Copy, Debug)]
pub struct EncodedSketch<'a>(pub &'a str);

/// The length that stands for the quoted dot. That of any other glyph is written one higher.
const QUOTED_DOT: usize = 0;

impl Sketch {
    /// The text of its [`EncodedSketch`].
    pub fn encode(&self) -> String {
        let (mut text, mut runs) =
            (String::with_capacity(self.size().area()), FieldWriter(String::new()));
        let (mut count, mut run_length) = (0, 0);
        for symbol in self.symbols() {
            let length = match symbol {
                Symbol::QuotedDot => QUOTED_DOT,
                Symbol::Text(glyph) => {
                    text.push_str(glyph);
                    glyph.len() + 1
                }
            };
            if count > 0 && length != run_length {
                runs.number(count).number(run_length);
                count = 0;
            }
            (count, run_length) = (count + 1, length);
        }
        if count > 0 {
            runs.number(count).number(run_length);
        }
        let mut out = FieldWriter(String::with_capacity(text.len() + runs.0.len() + 16));
        out.number(self.size().cols).number(self.size().rows).text(&text);
        out.0 + &runs.0
    }
}

impl<'a> EncodedSketch<'a> {
    /// The columns and the rows.
    pub fn size(self) -> Size {
        let mut fields = FieldReader(self.0);
        Size { cols: fields.number(), rows: fields.number() }
    }

    /// The glyphs in reading order.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'a>> {
        let mut fields = FieldReader(self.0);
        let (_cols, _rows, mut text) = (fields.number(), fields.number(), fields.text());
        let (mut left, mut length) = (0, 0);
        core::iter::from_fn(move || {
            if left == 0 {
                if fields.0.is_empty() {
                    return None;
                }
                (left, length) = (fields.number(), fields.number());
            }
            left -= 1;
            if length == QUOTED_DOT {
                return Some(Symbol::QuotedDot);
            }
            let glyph;
            (glyph, text) = text.split_at(length - 1);
            Some(Symbol::Text(glyph))
        })
    }

    /// The sketch that was encoded.
    pub fn decode(self) -> Sketch {
        let mut sketch = Sketch::new(self.size());
        for symbol in self.symbols() {
            sketch.push(symbol);
        }
        sketch
    }
}
