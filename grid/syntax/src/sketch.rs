//! A board as glyphs, whatever its cells were.

use crate::Gather;
use alloc::string::String;
use alloc::vec::Vec;

/// The glyph of one cell, without its quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol<'a> {
    /// This text. In an `Option`, `.` is `None`.
    Text(&'a str),
    /// `'.'`, which is `Some` in an `Option`, and so must keep its quotes.
    QuotedDot,
}

impl<'a> Symbol<'a> {
    /// The symbol of a cell that is written in quotes.
    pub fn quoted(text: &'a str) -> Self {
        if text == "." { Self::QuotedDot } else { Self::Text(text) }
    }

    /// The text without quotes.
    #[inline]
    pub fn text(self) -> &'a str {
        match self {
            Self::Text(text) => text,
            Self::QuotedDot => ".",
        }
    }
}

/// A rectangle of glyphs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    cols: usize,
    rows: usize,
    text: String,
    /// Where each glyph ends in `text`, and whether it is the quoted dot.
    ends: Vec<(u32, bool)>,
}

impl Sketch {
    /// A sketch to be filled with `cols * rows` calls of [`push`](Self::push).
    pub fn new(cols: usize, rows: usize) -> Self {
        let cells = cols * rows;
        Self { cols, rows, text: String::with_capacity(cells), ends: Vec::with_capacity(cells) }
    }

    /// A sketch of rows that may be ragged, with `filler` after the short ones.
    pub fn from_rows(rows: &[Vec<Symbol<'_>>], filler: &str) -> Self {
        let mut sketch = Self::new(rows.iter().map(Vec::len).most(), rows.len());
        for row in rows {
            for x in 0..sketch.cols {
                sketch.push(row.get(x).copied().unwrap_or(Symbol::Text(filler)));
            }
        }
        sketch
    }

    /// Adds the next glyph in reading order.
    #[inline]
    pub fn push(&mut self, symbol: Symbol<'_>) {
        self.text.push_str(symbol.text());
        let end = u32::try_from(self.text.len()).expect("a board's glyphs take under 4 GB");
        self.ends.push((end, matches!(symbol, Symbol::QuotedDot)));
    }

    /// The columns and the rows.
    pub fn size(&self) -> (usize, usize) {
        (self.cols, self.rows)
    }

    /// Whether it has no cells.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The glyph at a flat index.
    #[inline]
    pub fn symbol(&self, index: usize) -> Symbol<'_> {
        let start = if index == 0 { 0 } else { self.ends[index - 1].0 };
        match self.ends[index] {
            (_, true) => Symbol::QuotedDot,
            (end, false) => Symbol::Text(&self.text[start as usize..end as usize]),
        }
    }

    /// The glyph in column `x` of row `y`.
    pub fn at(&self, x: usize, y: usize) -> Symbol<'_> {
        self.symbol(y * self.cols + x)
    }

    /// The glyphs in reading order.
    pub fn symbols(&self) -> impl ExactSizeIterator<Item = Symbol<'_>> + Clone {
        (0..self.ends.len()).map(|index| self.symbol(index))
    }

    /// The glyphs of row `y`.
    pub fn row(&self, y: usize) -> impl DoubleEndedIterator<Item = Symbol<'_>> + Clone {
        (y * self.cols..(y + 1) * self.cols).map(|index| self.symbol(index))
    }
}
