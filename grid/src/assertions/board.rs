//! The types that `assert_grid_eq!` takes as a board.

use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_syntax::Size;

use crate::Grid;
use crate::adapter::View;
use crate::diff::{Fit, Seen, grid_size};
use crate::failure::{Flaw, RaggedRows};

/// Cells in a rectangle.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a board that `assert_grid_eq!` can read",
    label = "expected a `Grid`, an array or `Vec` of rows, or an adapter's `view`",
    note = "look at it through a `grid::Adapter`; to compare what it prints, use `assert_picture!`"
)]
pub trait AsBoard {
    type Cell;

    fn see(&self, fit: Fit) -> Result<Seen<'_, Self::Cell>, RaggedRows>
    where
        Self::Cell: PartialEq;

    /// The size, if the type guarantees that the board has exactly one.
    fn known_size(&self) -> Option<Size>;

    fn flaw(&self) -> Option<Flaw> {
        None
    }
}

pub trait AsRow {
    type Cell;
    const WIDTH: Option<usize>;

    fn cells(&self) -> &[Self::Cell];
}

#[diagnostic::do_not_recommend]
impl<T> AsBoard for Grid<T> {
    type Cell = T;

    fn see(&self, _: Fit) -> Result<Seen<'_, T>, RaggedRows> {
        Ok(Seen::of_grid(self))
    }

    fn known_size(&self) -> Option<Size> {
        Some(grid_size(self))
    }
}

#[diagnostic::do_not_recommend]
impl<T> AsBoard for View<T> {
    type Cell = T;

    fn see(&self, fit: Fit) -> Result<Seen<'_, T>, RaggedRows>
    where
        T: PartialEq,
    {
        Ok(View::see(self, fit))
    }

    fn known_size(&self) -> Option<Size> {
        None
    }

    fn flaw(&self) -> Option<Flaw> {
        View::flaw(self)
    }
}

fn see_rows<R: AsRow>(rows: &[R], fit: Fit) -> Result<Seen<'_, R::Cell>, RaggedRows> {
    // A `Vec` with no rows has no width of its own, so it takes that of the picture.
    let first_len = rows.first().map(|row| row.cells().len());
    let cols = first_len.or(R::WIDTH).unwrap_or(fit.picture.unwrap_or_default().cols);
    match rows.iter().position(|row| row.cells().len() != cols) {
        Some(y) => Err(RaggedRows { y, len: rows[y].cells().len(), first_len: cols }),
        None => Ok(Seen::new(Grid::from_fn(cols, rows.len(), |at| &rows[at.y].cells()[at.x]))),
    }
}

macro_rules! lists_of_rows {
    ($([$($generics:tt)*] $list:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<R: AsRow, $($generics)*> AsBoard for $list {
            type Cell = R::Cell;

            fn see(&self, fit: Fit) -> Result<Seen<'_, R::Cell>, RaggedRows> {
                see_rows(self, fit)
            }

            fn known_size(&self) -> Option<Size> {
                R::WIDTH.map(|cols| Size { cols, rows: self.len() })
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

            fn see(&self, fit: Fit) -> Result<Seen<'_, P::Cell>, RaggedRows>
            where
                P::Cell: PartialEq,
            {
                P::see(self, fit)
            }

            fn known_size(&self) -> Option<Size> {
                P::known_size(self)
            }

            fn flaw(&self) -> Option<Flaw> {
                P::flaw(self)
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
