//! Two boards that differ, and where.

use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::Size;

use super::axes::{Point, Rulers};
use super::overlay::Overlay;
use crate::Coord;
use crate::picture::Snapshot;

/// The differences whose values are kept.
pub(crate) const MOST_LISTED: usize = 8;

pub(crate) struct Mismatch {
    pub expected: Snapshot,
    pub actual: Snapshot,
    pub overlay: Overlay,
    /// For each cell that both boards have, in reading order, whether they differ in it.
    pub differs: Vec<bool>,
    /// The first of those that differ. If none does, the first that only one board has.
    pub listed: Vec<Difference>,
    /// How many such cells there are.
    pub count: usize,
    /// The game's coordinates, if an adapter gave them.
    pub rulers: Option<Rulers>,
    /// The size of the picture, if it is a window. The expected board then has empty cells around it.
    pub window: Option<Size>,
    /// Cells of the actual board that no picture can reach, with their values.
    pub out_of_reach: Vec<(Point, String)>,
    /// Whether a cell of the actual board is not equal to itself, as NaN is not.
    pub has_unequal_cell: bool,
}

pub(crate) struct Difference {
    /// Its place in the overlay.
    pub at: Coord,
    /// The `Debug` text of each value, where the board has the cell.
    pub expected: Option<String>,
    pub found: Option<String>,
}

impl Mismatch {
    /// Whether the boards differ at a place in the overlay that at least one of them has.
    pub fn differs_at(&self, at: Coord) -> bool {
        let shared = self.overlay.shared();
        match self.overlay.within(shared, at) {
            Some(at) => self.differs[at.y * shared.cols + at.x],
            None => true,
        }
    }
}
