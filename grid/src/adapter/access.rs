//! The ways to reach the cells of a user's board.
//!
//! A new way is usually a new constructor of [`Adapter`](super::Adapter) over one of these. Add a variant
//! to [`Access`] only if none fits. The [`Content`] that it returns decides how windows work.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

use grid_syntax::Size;

use super::integer::{Integer, narrow, widen};
use super::view::Content;
use crate::diff::{Anchor, Axes, Placement, Point, grid_size};
use crate::failure::AdapterError;
use crate::{Coord, Grid};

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
                let mut points = Vec::from_iter(points);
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
            Self::GetAndSet(access) => Some(access.read(&(access.new)(), axes)),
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
/// The point is in the game's own coordinates, so it includes any origin.
type Get<B, T> = Box<dyn Fn(&B, Point) -> Result<T, AdapterError>>;
type Set<B, T> = Box<dyn Fn(&mut B, Point, T) -> Result<(), AdapterError>>;

/// The origin, and whether `y` grows upwards from it.
type Corner = (Point, bool);

/// A board that is converted to and from a whole grid.
pub(super) struct Whole<B, T> {
    pub load: LoadWhole<B, T>,
    pub view: Read<B, Grid<T>>,
}

/// A board of a fixed size, whose cells are read and written one at a time.
pub(super) struct GetAndSet<B, T> {
    size: Size,
    new: Box<dyn Fn() -> B>,
    /// The cells of a new board, read once for each way to count them. Boards from `new` may share their
    /// cells, so a later reading could show what a step has done.
    new_cells: RefCell<BTreeMap<Corner, Rc<Grid<T>>>>,
    get: Get<B, T>,
    set: Set<B, T>,
}

impl<B, T> GetAndSet<B, T> {
    pub fn new<I: Integer, R>(
        size: Size,
        new: impl Fn() -> B + 'static,
        get: impl Fn(&B, I, I) -> T + 'static,
        set: impl Fn(&mut B, I, I, T) -> R + 'static,
    ) -> Self {
        Self {
            size,
            new: Box::new(new),
            new_cells: RefCell::default(),
            get: Box::new(move |board, point| narrow(point).map(|(x, y)| get(board, x, y))),
            set: Box::new(move |board, point, cell| {
                narrow(point).map(|(x, y)| drop(set(board, x, y, cell)))
            }),
        }
    }

    fn load(&self, picture: Grid<T>, axes: &Axes) -> Result<B, AdapterError>
    where
        T: PartialEq,
    {
        let size = grid_size(&picture);
        if !size.is_empty() && !self.size.holds(size) {
            return Err(AdapterError::PictureTooLarge { picture: size, board: self.size });
        }
        self.new_cells(axes)?;
        let mut board = (self.new)();
        // One `set` can change other cells, so all the cells are read before the first is set.
        let rows = rows(picture, &Placement::new(axes, self.size.rows))?;
        let changes = self.catch_getter_panic(axes, |last_asked| {
            let mut changes = Vec::new();
            for ((left, y), row) in rows {
                for (x, cell) in (left..).zip(row) {
                    *last_asked = (x, y);
                    if (self.get)(&board, (x, y))? != cell {
                        changes.push(((x, y), cell));
                    }
                }
            }
            Ok(changes)
        })?;
        for (point, cell) in changes {
            (self.set)(&mut board, point, cell)?;
        }
        Ok(board)
    }

    fn view(&self, board: &B, axes: &Axes) -> Result<Content<T>, AdapterError> {
        Ok(Content::Cells { board: self.read(board, axes)?, new: self.new_cells(axes)? })
    }

    fn new_cells(&self, axes: &Axes) -> Result<Rc<Grid<T>>, AdapterError> {
        let corner = (axes.origin, axes.y_up);
        if let Some(cells) = self.new_cells.borrow().get(&corner) {
            return Ok(cells.clone());
        }
        let cells = Rc::new(self.read(&(self.new)(), axes)?);
        self.new_cells.borrow_mut().insert(corner, cells.clone());
        Ok(cells)
    }

    fn read(&self, board: &B, axes: &Axes) -> Result<Grid<T>, AdapterError> {
        let placement = Placement::new(axes, self.size.rows);
        let mut cells = Vec::with_capacity(self.size.area());
        self.catch_getter_panic(axes, |last_asked| {
            for y in 0..self.size.rows {
                let (left, y) = placement.point(Coord { x: 0, y }, self.size);
                for x in 0..self.size.cols {
                    *last_asked = (left + x as i128, y);
                    cells.push((self.get)(board, *last_asked)?);
                }
            }
            Ok(())
        })?;
        Ok(Grid::from_vec(self.size.cols, self.size.rows, cells).expect("each cell has been read"))
    }

    /// Runs `work`, which notes each point before it calls the getter. A panic becomes an error that
    /// names the last of them.
    #[cfg(feature = "std")]
    fn catch_getter_panic<R>(
        &self,
        axes: &Axes,
        work: impl FnOnce(&mut Point) -> Result<R, AdapterError>,
    ) -> Result<R, AdapterError> {
        use std::panic::{AssertUnwindSafe, catch_unwind};

        let mut point = Point::default();
        catch_unwind(AssertUnwindSafe(|| work(&mut point))).unwrap_or_else(|payload| {
            let message = crate::quiet::message_of(&*payload);
            Err(AdapterError::GetterPanicked {
                point,
                origin: axes.origin,
                size: self.size,
                message,
            })
        })
    }

    #[cfg(not(feature = "std"))]
    fn catch_getter_panic<R>(&self, _: &Axes, work: impl FnOnce(&mut Point) -> R) -> R {
        work(&mut Point::default())
    }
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

/// The rows of a picture, each with the point of its first cell. They start at the anchored edge, so
/// that a setter which stacks pieces gets the lowest ones first.
fn rows<T>(picture: Grid<T>, placement: &Placement) -> Result<Vec<(Point, Vec<T>)>, AdapterError> {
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
