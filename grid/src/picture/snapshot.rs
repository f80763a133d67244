//! A board as it was drawn at one moment, whatever its cell type.

use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::Sketch;

use crate::cells::Drawn;
use crate::{Coord, Grid};

#[derive(Clone, PartialEq)]
pub(crate) struct Snapshot {
    pub sketch: Sketch,
    /// In order, the flat indices at which the sketch has a stand-in, since the value has no glyph.
    missing: Vec<usize>,
}

impl Snapshot {
    /// `draw` gets each place in reading order.
    #[inline]
    pub fn new(
        (cols, rows): (usize, usize),
        mut draw: impl FnMut(Coord, &mut String) -> Drawn,
    ) -> Self {
        let mut snapshot = Self { sketch: Sketch::new(cols, rows), missing: Vec::new() };
        let mut text = String::new();
        for y in 0..if cols == 0 { 0 } else { rows } {
            for x in 0..cols {
                text.clear();
                let drawn = draw(Coord { x, y }, &mut text);
                snapshot.sketch.push(drawn.symbol(&text));
                if drawn == Drawn::Missing {
                    snapshot.missing.push(y * cols + x);
                }
            }
        }
        snapshot
    }

    pub fn of_grid<T>(grid: &Grid<T>, draw: impl Fn(&T, &mut String) -> Drawn) -> Self {
        Self::new((grid.num_cols(), grid.num_rows()), |at, out| draw(&grid[at], out))
    }

    pub fn size(&self) -> (usize, usize) {
        self.sketch.size()
    }

    pub fn is_missing(&self, at: Coord) -> bool {
        self.missing.binary_search(&(at.y * self.size().0 + at.x)).is_ok()
    }

    pub fn first_missing(&self) -> Option<Coord> {
        self.missing
            .first()
            .map(|index| Coord { x: index % self.size().0, y: index / self.size().0 })
    }
}

/// Every place of a size, in reading order.
pub(crate) fn places((cols, rows): (usize, usize)) -> impl Iterator<Item = Coord> + Clone {
    (0..cols * rows).map(move |index| Coord { x: index % cols, y: index / cols })
}
