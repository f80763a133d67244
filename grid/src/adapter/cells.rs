//! A board of a fixed size, whose cells are read and written one at a time.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::ops::Range;

use grid_syntax::Size;

use super::integer::{Integer, narrow};
use super::rows::rows;
use super::view::Content;
use crate::diff::{Axes, Placement, Point, grid_size};
use crate::failure::AdapterError;
use crate::{Coord, Grid};

/// Appends the cells of these columns and rows. They are in the game's own coordinates, so they include any origin.
type Get<B, T> = Rc<dyn Fn(&B, Range<i128>, &[i128], &mut Vec<T>) -> Result<(), AdapterError>>;
type Set<B, T> = Rc<dyn Fn(&mut B, Point, T) -> Result<(), AdapterError>>;

/// The origin, and whether `y` grows upwards from it.
type Corner = (Point, bool);

pub(super) struct GetAndSet<B, T> {
    pub size: Size,
    new: Rc<dyn Fn(u64) -> B>,
    /// The argument of `new`, which ignores it unless the adapter is `seeded`.
    seed: u64,
    /// The cells of a new board, read once for each way to count them. Boards from `new` may share their
    /// cells, so a later reading could show what a step has done.
    new_cells: RefCell<BTreeMap<Corner, Rc<Grid<T>>>>,
    get: Get<B, T>,
    /// `None` if the board has no setter.
    set: Option<Set<B, T>>,
}

impl<B, T> GetAndSet<B, T> {
    pub fn new<I: Integer>(
        size: Size,
        new: impl Fn() -> B + 'static,
        get: impl Fn(&B, I, I) -> T + 'static,
    ) -> Self {
        // A search spends most of its time here, so each coordinate is converted only once.
        let get = move |board: &B, xs: Range<i128>, ys: &[i128], cells: &mut Vec<T>| {
            let mut columns = Vec::new();
            for x in xs.clone() {
                columns.push(narrow::<I>((x, ys[0]))?.0);
            }
            for &y in ys {
                let (_, y) = narrow((xs.start, y))?;
                for &x in &columns {
                    cells.push(get(board, x, y));
                }
            }
            Ok(())
        };
        Self {
            size,
            new: Rc::new(move |_| new()),
            seed: 0,
            new_cells: RefCell::default(),
            get: Rc::new(get),
            set: None,
        }
    }

    pub fn with_setter<I: Integer, R>(self, set: impl Fn(&mut B, I, I, T) -> R + 'static) -> Self {
        let set = move |board: &mut B, point, cell| {
            narrow(point).map(|(x, y)| drop(set(board, x, y, cell)))
        };
        Self { set: Some(Rc::new(set)), ..self }
    }

    /// The same access, with another way to make a new board.
    pub fn with_seed(&self, new: Rc<dyn Fn(u64) -> B>, seed: u64) -> Self {
        Self {
            size: self.size,
            new,
            seed,
            new_cells: RefCell::default(),
            get: self.get.clone(),
            set: self.set.clone(),
        }
    }

    #[cfg(feature = "std")]
    pub fn has_setter(&self) -> bool {
        self.set.is_some()
    }

    pub fn new_board(&self, axes: &Axes) -> Result<B, AdapterError> {
        self.new_cells(axes)?;
        Ok((self.new)(self.seed))
    }

    pub fn load(&self, picture: Grid<T>, axes: &Axes) -> Result<B, AdapterError>
    where
        T: PartialEq,
    {
        let size = grid_size(&picture);
        if !size.is_empty() && !self.size.holds(size) {
            return Err(AdapterError::PictureTooLarge { picture: size, board: self.size });
        }
        let mut board = self.new_board(axes)?;
        // One `set` can change other cells, so all the cells are read before the first is set.
        let placement = Placement::new(axes, self.size.rows);
        let old_rows = rows(self.read_window(&board, size, axes)?, &placement)?;
        for (((left, y), row), (_, old_row)) in rows(picture, &placement)?.into_iter().zip(old_rows)
        {
            for ((x, cell), old) in (left..).zip(row).zip(old_row) {
                if cell != old {
                    let set = self.set.as_ref().ok_or(AdapterError::ReadOnly)?;
                    set(&mut board, (x, y), cell)?;
                }
            }
        }
        Ok(board)
    }

    pub fn view(&self, board: &B, axes: &Axes) -> Result<Content<T>, AdapterError> {
        Ok(Content::Cells { board: self.read(board, axes)?, new: self.new_cells(axes)? })
    }

    fn new_cells(&self, axes: &Axes) -> Result<Rc<Grid<T>>, AdapterError> {
        let corner = (axes.origin, axes.y_up);
        if let Some(cells) = self.new_cells.borrow().get(&corner) {
            return Ok(cells.clone());
        }
        let cells = Rc::new(self.read(&(self.new)(self.seed), axes)?);
        self.new_cells.borrow_mut().insert(corner, cells.clone());
        Ok(cells)
    }

    pub fn read(&self, board: &B, axes: &Axes) -> Result<Grid<T>, AdapterError> {
        self.read_window(board, self.size, axes)
    }

    /// Reads the part of the board that a picture of this size shows.
    fn read_window(&self, board: &B, size: Size, axes: &Axes) -> Result<Grid<T>, AdapterError> {
        let placement = Placement::new(axes, self.size.rows);
        let point = |x, y| placement.point(Coord { x, y }, size);
        let xs = axes.origin.0..axes.origin.0 + size.cols as i128;
        let ys: Vec<i128> = (0..size.rows).map(|y| point(0, y).1).collect();
        let mut cells = Vec::with_capacity(size.area());
        let mut get = || {
            if size.is_empty() { Ok(()) } else { (self.get)(board, xs.clone(), &ys, &mut cells) }
        };
        #[cfg(not(feature = "std"))]
        get()?;
        #[cfg(feature = "std")]
        match std::panic::catch_unwind(core::panic::AssertUnwindSafe(&mut get)) {
            Ok(result) => result?,
            Err(payload) => {
                return Err(AdapterError::GetterPanicked {
                    point: point(cells.len() % size.cols, cells.len() / size.cols),
                    origin: axes.origin,
                    size: self.size,
                    message: crate::quiet::message_of(&*payload),
                });
            }
        }
        Ok(Grid::from_vec(size.cols, size.rows, cells).expect("each cell has been read"))
    }
}
