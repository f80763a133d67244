//! The size and the coordinates of a board.

use grid_syntax::Size;

use crate::{Coord, Grid};

pub(crate) fn grid_size<T>(grid: &Grid<T>) -> Size {
    Size { cols: grid.num_cols(), rows: grid.num_rows() }
}

/// Every coordinate of a board of this size, in reading order.
pub(crate) fn coords(size: Size) -> impl Iterator<Item = Coord> {
    (0..size.area()).map(move |index| Coord { x: index % size.cols, y: index / size.cols })
}
