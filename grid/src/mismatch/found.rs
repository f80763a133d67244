//! Two boards that differ, and where.

use alloc::string::String;
use alloc::vec::Vec;

use super::axes::{Point, Rulers};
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
    pub window: Option<(usize, usize)>,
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
        self.overlay.within(shared, at).is_none_or(|at| self.differs[at.y * shared.0 + at.x])
    }
}

/// Two boards laid over each other, with their left edges together, and their tops or bottoms.
#[derive(Clone, Copy)]
pub(crate) struct Overlay {
    pub expected: (usize, usize),
    pub actual: (usize, usize),
    pub on_bottom: bool,
}

impl Overlay {
    /// The size that holds both.
    pub fn size(self) -> (usize, usize) {
        (self.expected.0.max(self.actual.0), self.expected.1.max(self.actual.1))
    }

    /// The size that both hold.
    pub fn shared(self) -> (usize, usize) {
        (self.expected.0.min(self.actual.0), self.expected.1.min(self.actual.1))
    }

    /// The rows of the overlay above a board of this size.
    fn above(self, size: (usize, usize)) -> usize {
        if self.on_bottom { self.size().1 - size.1 } else { 0 }
    }

    /// The place in the overlay of a cell in a board of this size.
    pub fn place(self, size: (usize, usize), at: Coord) -> Coord {
        Coord { x: at.x, y: at.y + self.above(size) }
    }

    /// The cell of a board of this size at a place in the overlay, if it has one there.
    pub fn within(self, size: (usize, usize), at: Coord) -> Option<Coord> {
        let y = at.y.checked_sub(self.above(size))?;
        (at.x < size.0 && y < size.1).then_some(Coord { x: at.x, y })
    }
}
