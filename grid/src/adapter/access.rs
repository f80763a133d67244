//! The ways to reach the cells of a user's board.
//!
//! A new way is usually a new constructor of [`Adapter`](super::Adapter) over one of these. Add a variant
//! to [`Access`] only if none fits. The [`Content`] that it returns decides how windows work.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::cells::GetAndSet;
use super::integer::{Integer, narrow, widen};
use super::rows::rows;
use super::view::Content;
use crate::Grid;
use crate::diff::{Axes, Placement, Point, grid_size};
use crate::failure::AdapterError;

/// Converts between pictures with cells `T` and boards of type `B`.
pub(super) enum Access<B, T> {
    GetAndSet(GetAndSet<B, T>),
    Sparse(Sparse<B, T>),
    Whole(Whole<B, T>),
}

impl<B, T: PartialEq> Access<B, T> {
    /// Only a board that is parsed from text takes its `caption` here.
    pub fn load(
        &self,
        picture: Grid<T>,
        caption: Option<&str>,
        axes: &Axes,
    ) -> Result<B, AdapterError> {
        match self {
            Self::GetAndSet(access) => access.load(picture, axes),
            Self::Sparse(access) => access.load(picture, axes),
            Self::Whole(access) => (access.load)(picture, caption),
        }
    }

    /// Loads a board from the cells that [`view`](Self::view) has read.
    pub fn reload(
        &self,
        content: Content<T>,
        caption: Option<&str>,
        axes: &Axes,
    ) -> Result<B, AdapterError> {
        match (self, content) {
            (_, Content::Whole(board) | Content::Cells { board, .. }) => {
                self.load(board, caption, axes)
            }
            (Self::Sparse(access), Content::Sparse { points, .. }) => {
                // The points come in the same order as those of a picture.
                let mut points: Vec<_> = points.into_iter().collect();
                let is_descending = axes.needs_height();
                points.sort_by_key(|&((x, y), _)| (if is_descending { !y } else { y }, x));
                (access.load)(points)
            }
            (_, Content::Sparse { .. }) => unreachable!("only a sparse board is read as points"),
        }
    }

    pub fn view(
        &self,
        board: &B,
        axes: &Axes,
        describe: Describe<T>,
    ) -> Result<Content<T>, AdapterError> {
        match self {
            Self::GetAndSet(access) => access.view(board, axes),
            Self::Sparse(access) => access.view(board, axes, describe),
            Self::Whole(access) => (access.view)(board).map(Content::Whole),
        }
    }

    /// Whether the picture is plainly the whole board. This is several times as fast as a view.
    pub fn is_exactly(&self, board: &B, picture: &Grid<T>, axes: &Axes) -> bool {
        matches!(self, Self::GetAndSet(access)
            if access.size == grid_size(picture) && access.read(board, axes).is_ok_and(|cells| cells == *picture))
    }
}

#[cfg(feature = "std")]
impl<B, T> Access<B, T> {
    pub fn new_picture(&self, axes: &Axes) -> Option<Result<Grid<T>, AdapterError>> {
        match self {
            Self::GetAndSet(access) => {
                Some(access.new_board(axes).and_then(|board| access.read(&board, axes)))
            }
            Self::Sparse(access) => Some(Ok(Grid::from([[(access.clone)(&access.empty)]]))),
            Self::Whole(_) => None,
        }
    }
}

/// Gives the `Debug` text of a cell, if its type is known to have one.
pub(super) type Describe<T> = fn(&T) -> Option<String>;
type LoadWhole<B, T> = Box<dyn Fn(Grid<T>, Option<&str>) -> Result<B, AdapterError>>;
type LoadPoints<B, T> = Box<dyn Fn(Vec<(Point, T)>) -> Result<B, AdapterError>>;
type Read<B, Output> = Box<dyn Fn(&B) -> Result<Output, AdapterError>>;
/// A board that is converted to and from a whole grid.
pub(super) struct Whole<B, T> {
    pub load: LoadWhole<B, T>,
    pub view: Read<B, Grid<T>>,
}

/// A board with no edges, which lists the cells that are not empty.
pub(super) struct Sparse<B, T> {
    empty: T,
    clone: fn(&T) -> T,
    load: LoadPoints<B, T>,
    view: Read<B, Vec<(Point, T)>>,
}

impl<B, T> Sparse<B, T> {
    pub fn new<I: Integer>(
        empty: T,
        load: impl Fn(Vec<((I, I), T)>) -> B + 'static,
        view: impl Fn(&B) -> Vec<((I, I), T)> + 'static,
    ) -> Self
    where
        T: Clone,
    {
        Self {
            empty,
            clone: T::clone,
            load: Box::new(move |points| {
                let points = points.into_iter().map(|(point, cell)| Ok((narrow(point)?, cell)));
                points.collect::<Result<_, _>>().map(&load)
            }),
            view: Box::new(move |board| {
                Ok(view(board).into_iter().map(|(point, cell)| (widen(point), cell)).collect())
            }),
        }
    }
}

impl<B, T: PartialEq> Sparse<B, T> {
    fn load(&self, picture: Grid<T>, axes: &Axes) -> Result<B, AdapterError> {
        let placement = Placement::new(axes, picture.num_rows());
        let mut points = Vec::new();
        for ((left, y), row) in rows(picture, &placement)? {
            points.extend((left..).map(|x| (x, y)).zip(row));
        }
        points.retain(|(_, cell)| *cell != self.empty);
        (self.load)(points)
    }

    fn view(
        &self,
        board: &B,
        axes: &Axes,
        describe: Describe<T>,
    ) -> Result<Content<T>, AdapterError> {
        let mut points = BTreeMap::new();
        for (point, cell) in (self.view)(board)? {
            if let Some(first) = points.insert(point, cell) {
                let values = describe(&first).zip(describe(&points[&point]));
                return Err(AdapterError::DuplicatePoint { name: axes.name(point), values });
            }
        }
        points.retain(|_, cell| *cell != self.empty);
        Ok(Content::Sparse { points, empty: (self.clone)(&self.empty), clone: self.clone })
    }
}
