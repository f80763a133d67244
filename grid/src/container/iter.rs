//! Walking over cells, rows and columns.

use alloc::vec;
use core::slice;

use super::{Coord, Grid};

impl<T> Grid<T> {
    /// The cells in reading order. `iter().rev()` walks backwards.
    #[doc(alias = "reversed")]
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Mutable references to the cells, in reading order.
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// The rows from the top, each a slice.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.rows).map(|y| &self.cells[y * self.cols..][..self.cols])
    }

    /// The columns from the left, each an iterator from the top.
    ///
    /// ```
    /// let board = grid::Grid::from([[1, 2], [3, 4]]);
    /// let sums: Vec<i32> = board.cols().map(|col| col.sum()).collect();
    /// assert_eq!(sums, [4, 6]);
    /// ```
    pub fn cols(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        (0..self.cols).map(|x| self.col(x))
    }

    /// The cells in reading order, each with its coordinate.
    pub fn cells(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Coord, &T)> + ExactSizeIterator + Clone {
        self.iter().enumerate().map(|(index, cell)| (self.coord_at(index), cell))
    }

    /// The coordinates of the cells that satisfy `pred`, in reading order.
    ///
    /// ```
    /// let board = grid::Grid::from([[0, 1], [1, 0]]);
    /// assert!(board.filter_coords(|&cell| cell == 1).eq([(1, 0), (0, 1)]));
    /// ```
    #[doc(alias = "filter_coordinates")]
    pub fn filter_coords(
        &self,
        mut pred: impl FnMut(&T) -> bool,
    ) -> impl DoubleEndedIterator<Item = Coord> {
        self.cells().filter_map(move |(at, cell)| pred(cell).then_some(at))
    }

    pub(super) fn col(
        &self,
        x: usize,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        (0..self.rows).map(move |y| &self.cells[y * self.cols + x])
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
