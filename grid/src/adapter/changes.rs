//! What a recording asks of a view: the cells that a move has changed, and the board that such changes make.
//!
//! A cell is known by its column and row from the top left of the board, so that adapters which count in
//! other ways agree. A sparse board has no corner, and keeps its own points.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::view::{Content, View};
use crate::Grid;
use crate::diff::{Point, grid_size};

impl<T: PartialEq> View<T> {
    /// Each cell that differs, with its old and its new value. It is `None` if the size has changed.
    pub(crate) fn changes_since<'a>(&'a self, old: &'a Self) -> Option<Vec<(Point, &'a T, &'a T)>> {
        let mut changes = Vec::new();
        if let (Content::Sparse { points: old, .. }, Content::Sparse { points: new, empty, .. }) =
            (&old.content, &self.content)
        {
            for point in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
                let old = old.get(point).unwrap_or(empty);
                let new = new.get(point).unwrap_or(empty);
                if old != new {
                    changes.push((*point, old, new));
                }
            }
            return Some(changes);
        }
        let old = old.grid()?;
        let new = self.grid().filter(|new| grid_size(new) == grid_size(old))?;
        let cols = new.num_cols();
        for (index, (old, new)) in old.iter().zip(new).enumerate() {
            if old != new {
                changes.push((((index % cols) as i128, (index / cols) as i128), old, new));
            }
        }
        Some(changes)
    }

    /// Returns `None` if the board has no such cell.
    pub(crate) fn set(&mut self, (x, y): Point, cell: T) -> Option<()> {
        match &mut self.content {
            Content::Whole(board) | Content::Cells { board, .. } => {
                *board.get_mut((usize::try_from(x).ok()?, usize::try_from(y).ok()?))? = cell;
            }
            Content::Sparse { points, empty, .. } if cell == *empty => _ = points.remove(&(x, y)),
            Content::Sparse { points, .. } => _ = points.insert((x, y), cell),
        }
        Some(())
    }

    /// The same board with other cells. A picture must then show all of it, unless it is sparse.
    pub(crate) fn map<U: Clone>(&self, convert: impl Fn(&T) -> U) -> View<U> {
        let content = match &self.content {
            Content::Whole(board) | Content::Cells { board, .. } => {
                Content::Whole(Grid::from_fn(board.num_cols(), board.num_rows(), |at| {
                    convert(&board[at])
                }))
            }
            Content::Sparse { points, empty, .. } => Content::Sparse {
                points: points.iter().map(|(&point, cell)| (point, convert(cell))).collect(),
                empty: convert(empty),
                clone: U::clone,
            },
        };
        View { content, axes: self.axes.clone(), caption: self.caption.clone(), derived_flaw: None }
    }
}
