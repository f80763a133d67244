//! The container. It knows nothing of pictures or games.

mod access;
mod adjacent;
mod build;
mod convert;
mod coord;
mod edit;
mod error;
mod iter;
mod key;
#[cfg(feature = "serde")]
mod serde;
mod transform;

use alloc::vec::Vec;
use core::fmt;

pub use coord::Coord;
pub use error::{Count, Error};
pub use key::{AnyKey, Key};

/// A rectangle of cells, stored row by row.
///
/// `x` is the column and `y` the row, from the top left. Sizes are always columns first.
/// A cell is named by a [`Key`].
///
/// Looking up gives an `Option`. Building and editing give a `Result`, and an edit that fails or
/// panics leaves the grid as it was.
///
/// ```
/// use grid::Grid;
///
/// let mut board = Grid::from([[0, 1, 2], [3, 4, 5]]);
/// board.insert_row(1, [6, 7, 8])?;
/// assert_eq!(board[(2, 1)], 8);
/// assert_eq!(board.get((0, -1)), None);
/// # Ok::<(), grid::Error>(())
/// ```
#[doc(alias = "Board")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    cols: usize,
    rows: usize,
    /// Always `cols * rows` long.
    cells: Vec<T>,
}

/// The size, then one row per line, so that a line diff of two grids is a row diff.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {} by {} [", self.cols, self.rows)?;
        if self.is_empty() {
            return f.write_str("]");
        }
        for row in self.rows() {
            // A fresh format, because `{:#?}` would spread a row over many lines.
            match f.precision() {
                Some(digits) => write!(f, "\n    {row:.digits$?},")?,
                None => write!(f, "\n    {row:?},")?,
            }
        }
        f.write_str("\n]")
    }
}
