//! The neighbours of a cell.

use super::{Coord, Grid, Key};

const AROUND: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

impl<T> Grid<T> {
    /// The up to eight cells around `key`, in reading order. A key outside has none.
    ///
    /// ```
    /// let board = grid::Grid::from([[1, 2, 3], [4, 5, 6]]);
    /// assert!(board.adjacent((0, 0)).eq(&[2, 4, 5]));
    /// ```
    #[doc(alias = "getAdjacent", alias = "neighbors", alias = "neighbours")]
    pub fn adjacent<K: Key>(
        &self,
        key: K,
    ) -> impl DoubleEndedIterator<Item = &T> + Clone + use<'_, T, K> {
        self.adjacent_indices(key).map(|index| &self.cells[index])
    }

    /// The coordinates of [`adjacent`](Self::adjacent). The iterator does not borrow the grid.
    #[doc(alias = "getAdjacentCoords")]
    pub fn adjacent_coords<K: Key>(
        &self,
        key: K,
    ) -> impl DoubleEndedIterator<Item = Coord> + Clone + use<T, K> {
        let (centre, cols, rows) = (self.to_coord(key), self.cols, self.rows);
        AROUND.into_iter().filter_map(move |(dx, dy)| {
            let x = centre?.x.checked_add_signed(dx)?;
            let y = centre?.y.checked_add_signed(dy)?;
            (x < cols && y < rows).then_some(Coord { x, y })
        })
    }

    /// The flat indices of [`adjacent`](Self::adjacent). The iterator does not borrow the grid.
    #[doc(alias = "getAdjacentIndices")]
    pub fn adjacent_indices<K: Key>(
        &self,
        key: K,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone + use<T, K> {
        let cols = self.cols;
        self.adjacent_coords(key).map(move |at| at.y * cols + at.x)
    }
}
