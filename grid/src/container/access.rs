//! Looking cells up.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::{Coord, Error, Grid, Key};

impl<T> Grid<T> {
    /// The number of columns.
    #[doc(alias = "get_num_cols", alias = "width")]
    #[must_use]
    pub const fn num_cols(&self) -> usize {
        self.cols
    }

    /// The number of rows.
    #[doc(alias = "get_num_rows", alias = "height")]
    #[must_use]
    pub const fn num_rows(&self) -> usize {
        self.rows
    }

    /// The number of cells.
    #[doc(alias = "size")]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether the grid has no cells, because it has no columns or no rows.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The cells in reading order.
    #[doc(alias = "get_grid", alias = "items")]
    #[must_use]
    pub const fn as_slice(&self) -> &[T] {
        self.cells.as_slice()
    }

    pub(crate) const fn as_mut_slice(&mut self) -> &mut [T] {
        self.cells.as_mut_slice()
    }

    /// Whether `key` names a cell.
    #[doc(alias = "valid_coordinate", alias = "isValidCoords", alias = "isValidIndex")]
    #[must_use]
    pub fn is_valid(&self, key: impl Key) -> bool {
        self.to_index(key).is_some()
    }

    /// The flat index of a cell, or `None` if `key` is outside.
    #[doc(alias = "getIndex")]
    #[must_use]
    #[inline]
    pub fn to_index(&self, key: impl Key) -> Option<usize> {
        key.locate(self.cols, self.rows)
    }

    /// The coordinate of a cell, or `None` if `key` is outside.
    #[doc(alias = "index_to_coordinate", alias = "getCoords")]
    #[must_use]
    pub fn to_coord(&self, key: impl Key) -> Option<Coord> {
        self.to_index(key).map(|index| self.coord_at(index))
    }

    /// The coordinate of an index that is known to be inside.
    pub(crate) const fn coord_at(&self, index: usize) -> Coord {
        Coord { x: index % self.cols, y: index / self.cols }
    }

    /// A cell, or `None` if `key` is outside.
    #[doc(alias = "get_item")]
    #[must_use]
    #[inline]
    pub fn get(&self, key: impl Key) -> Option<&T> {
        self.cells.get(self.to_index(key)?)
    }

    /// A mutable reference to a cell, or `None` if `key` is outside.
    #[must_use]
    #[inline]
    pub fn get_mut(&mut self, key: impl Key) -> Option<&mut T> {
        let index = self.to_index(key)?;
        self.cells.get_mut(index)
    }

    /// Row `y`, or `None` if there is no such row.
    #[must_use]
    pub fn row(&self, y: usize) -> Option<&[T]> {
        (y < self.rows).then(|| &self.cells[y * self.cols..][..self.cols])
    }

    /// A copy of row `y`, or `None` if there is no such row.
    #[must_use]
    pub fn get_row(&self, y: usize) -> Option<Vec<T>>
    where
        T: Clone,
    {
        self.row(y).map(<[T]>::to_vec)
    }

    /// A copy of column `x` from the top, or `None` if there is no such column.
    #[must_use]
    pub fn get_col(&self, x: usize) -> Option<Vec<T>>
    where
        T: Clone,
    {
        (x < self.cols).then(|| self.col(x).cloned().collect())
    }

    /// Whether some cell equals `value`.
    #[doc(alias = "in")]
    #[must_use]
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.cells.contains(value)
    }

    /// The index of the first cell that equals `value`.
    #[doc(alias = "indexOf")]
    #[must_use]
    pub fn index_of(&self, value: &T) -> Option<usize>
    where
        T: PartialEq,
    {
        self.iter().position(|cell| cell == value)
    }

    /// The coordinate of the first cell, in reading order, that equals `value`.
    #[doc(alias = "coordsOf")]
    #[must_use]
    pub fn coord_of(&self, value: &T) -> Option<Coord>
    where
        T: PartialEq,
    {
        self.index_of(value).map(|index| self.coord_at(index))
    }

    /// The flat index of a cell, or the error that names `key`.
    #[inline]
    pub(crate) fn require(&self, key: impl Key) -> Result<usize, Error> {
        let cols = self.cols;
        let rows = self.rows;
        key.locate(cols, rows).ok_or_else(|| Error::Outside { key: key.erase(), cols, rows })
    }
}

/// # Panics
///
/// Panics if the key is outside. [`Grid::get`] returns `None` instead.
impl<T, K: Key> Index<K> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, key: K) -> &T {
        &self.cells[super::build::or_panic(self.require(key))]
    }
}

/// # Panics
///
/// Panics if the key is outside. [`Grid::set`] returns an error instead.
impl<T, K: Key> IndexMut<K> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, key: K) -> &mut T {
        let index = super::build::or_panic(self.require(key));
        &mut self.cells[index]
    }
}
