//! The order in which the cells of a picture are loaded.

use alloc::vec::Vec;

use crate::diff::{Anchor, Placement, Point, grid_size};
use crate::failure::AdapterError;
use crate::{Coord, Grid};

/// The rows of a picture, each with the point of its first cell. They start at the anchored edge, so
/// that a setter which stacks pieces gets the lowest ones first.
pub(super) fn rows<T>(
    picture: Grid<T>,
    placement: &Placement,
) -> Result<Vec<(Point, Vec<T>)>, AdapterError> {
    let size = grid_size(&picture);
    if size.is_empty() {
        return Err(AdapterError::EmptyPicture);
    }
    let starts = (0..size.rows).map(|y| placement.point(Coord { x: 0, y }, size));
    let mut rows: Vec<_> = starts.zip(picture.into_rows()).collect();
    if placement.anchor() == Anchor::Bottom {
        rows.reverse();
    }
    Ok(rows)
}
