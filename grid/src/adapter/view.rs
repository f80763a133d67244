//! The cells that an adapter has read from a board, and the window on them that a picture is compared with.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use grid_syntax::Size;

use crate::cells::DynLegend;
use crate::diff::{Axes, Diff, Expected, Fit, Placement, Point, Seen, coords, grid_size};
use crate::failure::{AdapterError, Flaw};
use crate::picture::{Drawing, Omission};
use crate::{Glyph, Grid};

/// A window on a sparse board grows up to this many cells from the origin, to show a stray cell.
const REACH: usize = 1024;

#[derive(Clone)]
pub(super) enum Content<T> {
    /// A picture must show all of this board.
    Whole(Grid<T>),
    /// A picture can leave out the cells that are as they are on the `new` board.
    Cells { board: Grid<T>, new: Rc<Grid<T>> },
    /// A picture can leave out the cells that are `empty`, which are not in `points`.
    Sparse { points: BTreeMap<Point, T>, empty: T, clone: fn(&T) -> T },
}

/// The cells that [`Adapter::view`](crate::Adapter::view) has read from a board. Compare them with a
/// picture in [`assert_grid_eq!`](crate::assert_grid_eq).
///
/// `Display` prints the whole board, as it does for a [`Grid`]. A sparse board is printed from the
/// corner where its pictures start to its furthest cell that is not empty.
#[derive(Clone)]
#[must_use = "a view checks nothing until it is given to `assert_grid_eq!`"]
pub struct View<T> {
    pub(super) content: Content<T>,
    pub(super) axes: Axes,
    pub(crate) caption: Option<String>,
    pub(super) derived_flaw: Option<Flaw>,
}

impl<T> View<T> {
    /// The board's [caption](crate::Adapter::caption), if its adapter has one.
    #[must_use]
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }

    /// The whole board, unless it has no edges.
    pub(crate) fn grid(&self) -> Option<&Grid<T>> {
        match &self.content {
            Content::Whole(board) | Content::Cells { board, .. } => Some(board),
            Content::Sparse { .. } => None,
        }
    }

    /// Whether it is known where pictures stand on this board, even outside a story.
    fn has_floor(&self) -> bool {
        !(matches!(self.content, Content::Sparse { .. }) && self.axes.needs_height())
    }

    pub(crate) fn flaw(&self) -> Option<Flaw> {
        if self.has_floor() { self.derived_flaw.clone() } else { Some(Flaw::NoFloor) }
    }
}

impl<T: PartialEq> View<T> {
    /// The part of the board that a picture covers, grown to include every cell that is in use.
    pub(crate) fn see(&self, fit: Fit) -> Seen<'_, T> {
        let seen = match &self.content {
            Content::Whole(board) => Seen {
                placement: Some(Placement::new(&self.axes, board.num_rows())),
                ..Seen::of_grid(board)
            },
            Content::Cells { board, new } => self.see_cells(board, new, fit),
            Content::Sparse { points, empty, .. } => self.see_points(points, empty, fit),
        };
        Seen { caption: self.caption.as_deref(), ..seen }
    }

    /// The smallest window that shows every cell in use, for a picture to paste. If a new board has pieces on it,
    /// this is the whole board, since a window would hide them.
    #[cfg(feature = "std")]
    pub(crate) fn see_in_use(&self, first_frame: Size) -> Seen<'_, T> {
        let size = match &self.content {
            Content::Cells { new, .. } if new.iter().any(|cell| *cell != new[0]) => grid_size(new),
            _ => Size { cols: 1, rows: 1 },
        };
        self.see(Fit::frame(size, first_frame))
    }

    fn see_cells<'a>(&self, board: &'a Grid<T>, new: &'a Grid<T>, fit: Fit) -> Seen<'a, T> {
        let whole = grid_size(board);
        let placement = Placement::new(&self.axes, whole.rows);
        let smallest = fit.smallest().filter(|&size| whole.holds(size)).unwrap_or(whole);
        let in_use = coords(whole).filter(|&at| board[at] != new[at]);
        let size =
            in_use.map(|at| placement.size_to_reach_cell(at, whole)).fold(smallest, Size::union);
        let top = placement.rows_above(size, whole);
        let crop =
            |grid: &'a Grid<T>| Grid::from_fn(size.cols, size.rows, |at| &grid[(at.x, at.y + top)]);
        Seen { background: Some(crop(new)), placement: Some(placement), ..Seen::new(crop(board)) }
    }

    fn see_points<'a>(
        &self,
        points: &'a BTreeMap<Point, T>,
        empty: &'a T,
        fit: Fit,
    ) -> Seen<'a, T> {
        // Outside a story a sparse board has no floor, and is printed down to its lowest cell.
        let board_rows = match fit.first_frame {
            Some(first_frame) => first_frame.rows,
            None => {
                let rows = points.keys().map(|&(_, y)| y.saturating_sub(self.axes.origin.1));
                let lowest = rows.filter(|row| (0..REACH as i128).contains(row)).max();
                lowest.unwrap_or(0) as usize + 1
            }
        };
        let placement = Placement::new(&self.axes, board_rows);
        let mut size = fit.smallest().unwrap_or(Size { cols: 1, rows: 1 });
        let largest = size.union(Size { cols: REACH, rows: REACH });
        let mut out_of_reach = Vec::new();
        for (&point, cell) in points {
            match placement.size_to_reach(point) {
                Some(needed) if largest.holds(needed) => size = size.union(needed),
                _ => out_of_reach.push((point, cell)),
            }
        }
        let cell = |at| points.get(&placement.point(at, size)).unwrap_or(empty);
        let cells = Grid::from_fn(size.cols, size.rows, cell);
        Seen {
            background: Some(Grid::filled(size.cols, size.rows, empty)),
            placement: Some(placement),
            out_of_reach,
            ..Seen::new(cells)
        }
    }

    /// Names the first cell that is out of reach.
    fn omission(&self, seen: &Seen<'_, T>) -> Option<Omission> {
        seen.out_of_reach.first().map(|&(point, _)| Omission::OutOfReach(self.axes.name(point)))
    }

    /// Returns the cells of the whole board, with the top row first.
    ///
    /// # Panics
    ///
    /// Panics if a sparse board is [`bottom_aligned`](crate::Adapter::bottom_aligned), or has a cell before
    /// its origin or 1,024 cells or more from it.
    #[must_use]
    #[track_caller]
    pub fn into_grid(self) -> Grid<T> {
        match self.content {
            Content::Whole(board) | Content::Cells { board, .. } => board,
            Content::Sparse { clone, .. } => {
                assert!(self.has_floor(), "{}", AdapterError::NoFloor);
                let seen = self.see(Fit::WHOLE_BOARD);
                if let Some(omission) = self.omission(&seen) {
                    panic!("{omission}");
                }
                seen.cells.map(clone)
            }
        }
    }
}

impl<T: PartialEq + fmt::Debug> View<T> {
    /// Compares this board, as the expected one, with another. Both were first loaded from a picture of
    /// the size `start`.
    pub(crate) fn diff(&self, actual: &Self, start: Size, legend: DynLegend<T>) -> Option<Diff> {
        if self.grid().is_some() && self.grid() == actual.grid() && self.caption == actual.caption {
            return None;
        }
        // Each window grows to show the cells that either board has in use.
        let actual_size = actual.see(Fit::first_frame(start)).size();
        let expected = self.see(Fit::frame(actual_size, start));
        let actual = actual.see(Fit::frame(expected.size(), start));
        Expected::of_board(expected, legend).diff(&actual)
    }
}

fn draw<T: Glyph>(seen: &Seen<'_, T>) -> Drawing {
    Drawing::of(seen.snapshot(DynLegend::of::<T>()))
}

/// If a cell of a sparse board is too far away to draw, a last line names it.
impl<T: Glyph + PartialEq> fmt::Display for View<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = self.see(Fit::WHOLE_BOARD);
        draw(&seen).fmt(f)?;
        if let Some(omission) = self.omission(&seen) {
            write!(f, "\n{omission}")?;
        }
        Ok(())
    }
}

impl<T: Glyph + PartialEq> View<T> {
    /// What its text does not show.
    pub(crate) fn omissions(&self) -> Vec<Omission> {
        let seen = self.see(Fit::WHOLE_BOARD);
        self.omission(&seen).map_or_else(|| draw(&seen).omissions(), |omission| vec![omission])
    }
}

impl<T: fmt::Debug> fmt::Debug for View<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.content {
            Content::Whole(board) | Content::Cells { board, .. } => board.fmt(f),
            Content::Sparse { points, .. } => points.fmt(f),
        }
    }
}
