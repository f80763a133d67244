//! The cells that an adapter has read from a board.

use alloc::collections::BTreeMap;

use crate::Grid;
use crate::mismatch::Point;

#[derive(Clone)]
pub(super) enum Content<T> {
    Whole(Grid<T>),
    /// With the cells of a new board.
    Cells {
        board: Grid<T>,
        empty: Grid<T>,
    },
    /// No point is blank.
    Sparse {
        points: BTreeMap<Point, T>,
        blank: T,
        clone: fn(&T) -> T,
    },
}
