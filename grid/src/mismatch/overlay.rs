//! Two boards laid over each other.

use grid_syntax::Size;

use crate::Coord;

/// The boards have their left edges together, and their tops or their bottoms.
#[derive(Clone, Copy)]
pub(crate) struct Overlay {
    pub expected: Size,
    pub actual: Size,
    pub on_bottom: bool,
}

impl Overlay {
    /// The size that holds both.
    pub fn size(self) -> Size {
        self.expected.union(self.actual)
    }

    /// The size that both hold.
    pub fn shared(self) -> Size {
        self.expected.intersection(self.actual)
    }

    /// The rows of the overlay above a board of this size.
    fn above(self, size: Size) -> usize {
        if self.on_bottom { self.size().rows - size.rows } else { 0 }
    }

    /// The place in the overlay of a cell in a board of this size.
    pub fn place(self, size: Size, at: Coord) -> Coord {
        Coord { x: at.x, y: at.y + self.above(size) }
    }

    /// The cell of a board of this size at a place in the overlay, if it has one there.
    pub fn within(self, size: Size, at: Coord) -> Option<Coord> {
        let y = at.y.checked_sub(self.above(size))?;
        (at.x < size.cols && y < size.rows).then_some(Coord { x: at.x, y })
    }
}
