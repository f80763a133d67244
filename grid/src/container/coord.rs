//! The place of a cell.

use core::cmp::Ordering;
use core::fmt;

/// The place of a cell. It equals and prints as the pair `(x, y)`, and sorts in reading order.
///
/// ```
/// let at = grid::Coord { x: 2, y: 1 };
/// assert_eq!(at, (2, 1));
/// assert_eq!(at.to_string(), "(2, 1)");
/// ```
#[doc(alias = "GridCoords")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Coord {
    /// The column, from 0 at the left.
    pub x: usize,
    /// The row, from 0 at the top.
    pub y: usize,
}

impl Ord for Coord {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Coord {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

// The other way round would stop `assert_eq!(pairs, [])` from compiling anywhere in a user's crate.
impl PartialEq<(usize, usize)> for Coord {
    fn eq(&self, other: &(usize, usize)) -> bool {
        (self.x, self.y) == *other
    }
}

impl From<(usize, usize)> for Coord {
    fn from((x, y): (usize, usize)) -> Self {
        Self { x, y }
    }
}

impl From<Coord> for (usize, usize) {
    fn from(at: Coord) -> Self {
        (at.x, at.y)
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl fmt::Debug for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
