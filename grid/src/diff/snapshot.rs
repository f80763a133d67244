//! A board as it was drawn at one moment, whatever its cell type.

use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::{GlyphGrid, Size, Symbol};

use super::coords::{coords, grid_size};
use crate::cells::Drawn;
use crate::{Coord, Grid};

#[derive(Clone, PartialEq)]
pub(crate) struct Snapshot {
    pub glyphs: GlyphGrid,
    pub caption: Option<String>,
    /// The flat indices of the values that have no glyph, sorted. `glyphs` has a placeholder for each.
    missing: Vec<usize>,
}

impl Snapshot {
    /// `draw` appends the glyph of one cell to a string.
    pub fn new(size: Size, draw: impl Fn(Coord, &mut String) -> Drawn) -> Self {
        let mut glyphs = GlyphGrid::new(size);
        let mut missing = Vec::new();
        let mut glyph = String::new();
        for (index, at) in coords(size).enumerate() {
            glyph.clear();
            let drawn = draw(at, &mut glyph);
            if drawn == Drawn::Missing {
                missing.push(index);
            }
            glyphs.push(if drawn == Drawn::QuotedDot {
                Symbol::QuotedDot
            } else {
                Symbol::Text(&glyph)
            });
        }
        Self { glyphs, caption: None, missing }
    }

    pub fn of_grid<T>(grid: &Grid<T>, draw: impl Fn(&T, &mut String) -> Drawn) -> Self {
        Self::new(grid_size(grid), |at, out| draw(&grid[at], out))
    }

    pub fn of_glyphs(glyphs: GlyphGrid) -> Self {
        Self { glyphs, caption: None, missing: Vec::new() }
    }

    pub fn with_caption(self, caption: Option<&str>) -> Self {
        Self { caption: caption.map(String::from), ..self }
    }

    pub fn size(&self) -> Size {
        self.glyphs.size()
    }

    pub fn symbol(&self, at: Coord) -> Symbol<'_> {
        self.glyphs.at(at.x, at.y)
    }

    pub fn is_marked(&self, at: Coord) -> bool {
        self.glyphs.is_marked(at.y * self.size().cols + at.x)
    }

    pub fn is_missing(&self, at: Coord) -> bool {
        self.missing.binary_search(&(at.y * self.size().cols + at.x)).is_ok()
    }

    /// The snapshot, if it has cells and each has a glyph.
    #[cfg(feature = "std")]
    pub fn if_drawable(self) -> Option<Self> {
        (self.missing.is_empty() && !self.glyphs.is_empty()).then_some(self)
    }

    pub fn first_missing(&self) -> Option<Coord> {
        let index = self.missing.first()?;
        let cols = self.size().cols;
        Some(Coord { x: index % cols, y: index / cols })
    }
}
