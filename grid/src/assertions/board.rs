//! The types that `assert_grid_eq!` takes as a board.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::Grid;
use crate::adapter::View;

/// A board, borrowed.
#[allow(missing_debug_implementations)]
pub enum Borrowed<'a, T> {
    Rows {
        /// The width that every row is known to have, even if there are no rows.
        width: Option<usize>,
        height: usize,
        row: Box<dyn Fn(usize) -> &'a [T] + 'a>,
    },
    View(&'a View<T>),
}

/// Cells in a rectangle.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a board that `assert_grid_eq!` can read",
    label = "expected a `Grid`, an array or `Vec` of rows, or an adapter's `view`",
    note = "look at it through a `grid::Adapter`; to compare what it prints, use `assert_picture!`"
)]
pub trait AsBoard {
    type Cell;

    fn borrowed(&self) -> Borrowed<'_, Self::Cell>;
}

pub trait AsRow {
    type Cell;
    const WIDTH: Option<usize>;

    fn cells(&self) -> &[Self::Cell];
}

#[diagnostic::do_not_recommend]
impl<T> AsBoard for Grid<T> {
    type Cell = T;

    fn borrowed(&self) -> Borrowed<'_, T> {
        Borrowed::Rows {
            width: Some(self.num_cols()),
            height: self.num_rows(),
            row: Box::new(|y| self.row(y)),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<T> AsBoard for View<T> {
    type Cell = T;

    fn borrowed(&self) -> Borrowed<'_, T> {
        Borrowed::View(self)
    }
}

macro_rules! lists_of_rows {
    ($([$($generics:tt)*] $list:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<R: AsRow, $($generics)*> AsBoard for $list {
            type Cell = R::Cell;

            fn borrowed(&self) -> Borrowed<'_, R::Cell> {
                Borrowed::Rows { width: R::WIDTH, height: self.len(), row: Box::new(|y| self[y].cells()) }
            }
        }
    )*};
}

lists_of_rows!([] [R]; [] Vec<R>; [const H: usize] [R; H];);

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<P: AsBoard + ?Sized> AsBoard for $pointer {
            type Cell = P::Cell;

            fn borrowed(&self) -> Borrowed<'_, P::Cell> {
                P::borrowed(self)
            }
        }

        impl<P: AsRow + ?Sized> AsRow for $pointer {
            type Cell = P::Cell;
            const WIDTH: Option<usize> = P::WIDTH;

            fn cells(&self) -> &[P::Cell] {
                P::cells(self)
            }
        }
    )*};
}

pointers!(&P, &mut P, Box<P>);

macro_rules! rows {
    ($([$($generics:tt)*] $row:ty, $width:expr;)*) => {$(
        impl<T, $($generics)*> AsRow for $row {
            type Cell = T;
            const WIDTH: Option<usize> = $width;

            fn cells(&self) -> &[T] {
                self
            }
        }
    )*};
}

rows!([] [T], None; [] Vec<T>, None; [const W: usize] [T; W], Some(W););
