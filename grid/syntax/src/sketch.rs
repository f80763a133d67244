//! A board as glyphs, whatever its cells were.

use alloc::string::String;
use alloc::vec::Vec;
use core::slice;

use crate::Size;

/// The glyph of one cell, without its quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    size: Size,
    /// The glyphs in reading order, with nothing between them. The quoted dot takes no text.
    pub(crate) text: String,
    pub(crate) ends: Vec<GlyphEnd>,
}

/// Where a glyph ends in the text of its sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GlyphEnd {
    pub at: u32,
    pub is_quoted_dot: bool,
}

impl Sketch {
    /// A sketch to be filled with one [`push`](Self::push) for each cell.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            text: String::with_capacity(size.area()),
            ends: Vec::with_capacity(size.area()),
        }
    }

    /// A sketch of rows that may be ragged, with `filler` after the short ones.
    pub fn from_rows(rows: &[Vec<Symbol<'_>>], filler: &str) -> Self {
        let cols = rows.iter().fold(0, |cols, row| row.len().max(cols));
        let mut sketch = Self::new(Size { cols, rows: rows.len() });
        for row in rows {
            for x in 0..cols {
                sketch.push(if x < row.len() { row[x] } else { Symbol::Text(filler) });
            }
        }
        sketch
    }

    /// Adds the next glyph in reading order.
    #[inline]
    pub fn push(&mut self, symbol: Symbol<'_>) {
        if let Symbol::Text(text) = symbol {
            self.text.push_str(text);
        }
        assert!(self.text.len() <= u32::MAX as usize, "a board's glyphs take under 4 GB");
        let is_quoted_dot = matches!(symbol, Symbol::QuotedDot);
        self.ends.push(GlyphEnd { at: self.text.len() as u32, is_quoted_dot });
    }

    /// The columns and the rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether it has no cells.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The glyph at a flat index.
    pub fn symbol(&self, index: usize) -> Symbol<'_> {
        self.cells(index, 1).next().expect("the range has one cell")
    }

    /// The glyph in column `x` of row `y`.
    pub fn at(&self, x: usize, y: usize) -> Symbol<'_> {
        self.symbol(y * self.size.cols + x)
    }

    /// The glyphs in reading order.
    pub fn symbols(&self) -> Symbols<'_> {
        self.cells(0, self.ends.len())
    }

    /// The glyphs of row `y`.
    pub fn row(&self, y: usize) -> Symbols<'_> {
        self.cells(y * self.size.cols, self.size.cols)
    }

    /// `count` glyphs, from a flat index on.
    pub fn cells(&self, first: usize, count: usize) -> Symbols<'_> {
        let start = if first == 0 { 0 } else { self.ends[first - 1].at as usize };
        Symbols { text: &self.text, start, ends: self.ends[first..first + count].iter() }
    }
}

/// Some glyphs of a [`Sketch`].
#[derive(Debug)]
pub struct Symbols<'a> {
    text: &'a str,
    start: usize,
    ends: slice::Iter<'a, GlyphEnd>,
}

impl<'a> Iterator for Symbols<'a> {
    type Item = Symbol<'a>;

    #[inline]
    fn next(&mut self) -> Option<Symbol<'a>> {
        let GlyphEnd { at, is_quoted_dot } = *self.ends.next()?;
        let text = &self.text[self.start..at as usize];
        self.start = at as usize;
        Some(if is_quoted_dot { Symbol::QuotedDot } else { Symbol::Text(text) })
    }
}
