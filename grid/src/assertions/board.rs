//! The types that `assert_grid_eq!` takes as a board.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::Grid;

/// Rows of cells, borrowed where they are.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a board that `assert_grid_eq!` can read",
    label = "expected a `Grid`, or an array or `Vec` of rows",
    note = "convert it with `Grid::from_fn`, `Grid::from_rows` or `Grid::from_cols`; to compare what it prints, use `assert_picture!`"
)]
pub trait Board {
    type Cell;

    /// The width that every row is known to have, even if there are no rows.
    fn known_width(&self) -> Option<usize>;
    fn height(&self) -> usize;
    fn row_at(&self, y: usize) -> &[Self::Cell];
}

pub trait Row {
    type Cell;
    const WIDTH: Option<usize>;

    fn cells(&self) -> &[Self::Cell];
}

#[diagnostic::do_not_recommend]
impl<T> Board for Grid<T> {
    type Cell = T;

    fn known_width(&self) -> Option<usize> {
        Some(self.num_cols())
    }

    fn height(&self) -> usize {
        self.num_rows()
    }

    fn row_at(&self, y: usize) -> &[T] {
        self.row(y)
    }
}

macro_rules! lists_of_rows {
    ($([$($generics:tt)*] $list:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<R: Row, $($generics)*> Board for $list {
            type Cell = R::Cell;

            fn known_width(&self) -> Option<usize> {
                R::WIDTH
            }

            fn height(&self) -> usize {
                self.len()
            }

            fn row_at(&self, y: usize) -> &[R::Cell] {
                self[y].cells()
            }
        }
    )*};
}

lists_of_rows!([] [R]; [] Vec<R>; [const H: usize] [R; H];);

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<P: Board + ?Sized> Board for $pointer {
            type Cell = P::Cell;

            fn known_width(&self) -> Option<usize> {
                P::known_width(self)
            }

            fn height(&self) -> usize {
                P::height(self)
            }

            fn row_at(&self, y: usize) -> &[P::Cell] {
                P::row_at(self, y)
            }
        }

        impl<P: Row + ?Sized> Row for $pointer {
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
        impl<T, $($generics)*> Row for $row {
            type Cell = T;
            const WIDTH: Option<usize> = $width;

            fn cells(&self) -> &[T] {
                self
            }
        }
    )*};
}

rows!([] [T], None; [] Vec<T>, None; [const W: usize] [T; W], Some(W););
