//! A board as glyphs, whatever its cells were.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Cell;

/// The drawing of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph<'a> {
    /// This text. In an `Option`, `.` is `None`.
    Text(&'a str),
    /// `'.'`, which is `Some` in an `Option`, and so must keep its quotes.
    QuotedDot,
}

impl<'a> Glyph<'a> {
    /// The text without quotes.
    #[inline]
    pub fn text(self) -> &'a str {
        match self {
            Self::Text(text) => text,
            Self::QuotedDot => ".",
        }
    }
}

impl<'a> From<&Cell<'a>> for Glyph<'a> {
    #[inline]
    fn from(cell: &Cell<'a>) -> Self {
        if cell.quoted && cell.glyph == "." { Self::QuotedDot } else { Self::Text(cell.glyph) }
    }
}

/// A rectangle of glyphs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    cols: usize,
    rows: usize,
    text: String,
    /// Where each glyph ends in `text`, and whether it is the quoted dot.
    ends: Vec<(usize, bool)>,
}

impl Sketch {
    /// A sketch to be filled with `cols * rows` calls of [`push`](Self::push).
    pub fn new(cols: usize, rows: usize) -> Self {
        Self { cols, rows, ..Self::default() }
    }

    /// A sketch of rows that may be ragged, with `filler` after the short ones.
    pub fn from_rows(rows: &[Vec<&str>], filler: &str) -> Self {
        let mut sketch = Self::new(rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        for row in rows {
            (0..sketch.cols).for_each(|x| sketch.push(Glyph::Text(row.get(x).unwrap_or(&filler))));
        }
        sketch
    }

    /// Adds the next glyph in reading order.
    pub fn push(&mut self, glyph: Glyph<'_>) {
        self.text.push_str(glyph.text());
        self.ends.push((self.text.len(), glyph == Glyph::QuotedDot));
    }

    /// Cuts the glyphs pushed so far into sketches of these columns and rows.
    pub fn split(&self, sizes: impl IntoIterator<Item = (usize, usize)>) -> Vec<Self> {
        let mut glyphs = self.glyphs();
        let cut = |(cols, rows)| {
            let mut sketch = Self::new(cols, rows);
            glyphs.by_ref().take(cols * rows).for_each(|glyph| sketch.push(glyph));
            sketch
        };
        sizes.into_iter().map(cut).collect()
    }

    /// The columns and the rows.
    pub fn size(&self) -> (usize, usize) {
        (self.cols, self.rows)
    }

    /// The glyph at a flat index.
    pub fn glyph(&self, index: usize) -> Glyph<'_> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before].0);
        match self.ends[index] {
            (_, true) => Glyph::QuotedDot,
            (end, false) => Glyph::Text(&self.text[start..end]),
        }
    }

    /// The glyphs in reading order.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph<'_>> {
        (0..self.ends.len()).map(|index| self.glyph(index))
    }

    /// The glyphs of row `y`.
    pub fn row(&self, y: usize) -> impl Iterator<Item = Glyph<'_>> {
        (y * self.cols..(y + 1) * self.cols).map(|index| self.glyph(index))
    }
}
