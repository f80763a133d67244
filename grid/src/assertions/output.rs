//! The ways to read what a value printed.

use alloc::vec::Vec;

use grid_syntax::text::{count_graphemes, graphemes, is_fence, rows};
use grid_syntax::write::{Medium, lines};
use grid_syntax::{Glyph as Text, Layout, Sketch, read_fenced_output};

use crate::report::Redraw;

pub(super) struct Output<'a> {
    text: &'a str,
    /// Its cells, if it is taken for a fenced picture.
    pub fenced: Option<Sketch>,
}

impl<'a> Output<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, fenced: read_fenced_output(text) }
    }

    /// As a fenced picture reads. The empty glyph, which no word is, fills short rows.
    pub fn words(&self) -> Sketch {
        self.fenced.clone().unwrap_or_else(|| {
            let rows: Vec<_> =
                rows(self.text).map(|row| row.split_whitespace().collect()).collect();
            Sketch::from_rows(&rows, "")
        })
    }

    /// As a packed picture reads: without blanks at the ends of rows, then padded with blanks.
    pub fn packed(&self) -> Sketch {
        let mut rows: Vec<Vec<&str>> = match &self.fenced {
            Some(sketch) => {
                (0..sketch.size().1).map(|y| sketch.row(y).map(Text::text).collect()).collect()
            }
            None => rows(self.text)
                .map(|row| graphemes(row).map(|(_, glyph)| glyph).collect())
                .collect(),
        };
        for row in &mut rows {
            while row.pop_if(|glyph| !glyph.is_empty() && glyph.trim().is_empty()).is_some() {}
        }
        Sketch::from_rows(&rows, " ")
    }

    /// Whether what reads as its fences is more likely a game's own border, inside which blanks
    /// count: the `packed` picture draws it too, or no `Grid` prints like this.
    pub fn has_border(&self, packed: &Sketch) -> bool {
        let Some(cells) = &self.fenced else { return false };
        let is_drawn =
            lines(packed, Layout::Packed, Medium::Printed).first().is_some_and(|row| is_fence(row));
        let prints_as = |layout| rows(self.text).eq(lines(cells, layout, Medium::Text));
        is_drawn || !(prints_as(Layout::Plain) || prints_as(Layout::Aligned))
    }

    /// Whether these words have gaps at the ends of short rows.
    pub fn is_ragged(&self, words: &Sketch) -> bool {
        self.fenced.is_none() && words.glyphs().any(|glyph| glyph.text().is_empty())
    }

    /// What to draw in place of `expected`. A fence is offered only where it suits the output.
    pub fn redraw(&self, expected: &Sketch, is_packed: bool) -> Redraw {
        let words = self.words();
        let is_one_column = |sketch: &Sketch| sketch.size().0 == 1 && sketch.size().1 > 0;
        let has_packed_rows = is_one_column(&words)
            && !is_one_column(expected)
            && words.glyphs().any(|word| count_graphemes(word.text()) > 1);
        let suits =
            self.fenced.is_some() || !(is_packed || has_packed_rows || self.is_ragged(&words));
        Redraw { fenced: suits.then_some(words), packed: self.packed() }
    }
}
