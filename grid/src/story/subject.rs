//! What a story is played on: a plain grid, or a user's board behind an adapter.

use core::fmt::Debug;

use grid_syntax::Size;

use crate::adapter::View;
use crate::cells::DynLegend;
use crate::diff::{Fit, Seen};
use crate::failure::{AdapterError, DerivedError, Failure};
use crate::picture::Pictures;
use crate::{Adapter, Grid};

/// Creates and reads boards of type `B`, whose pictures have cells of type `T`.
pub(super) trait Subject<B, T> {
    /// Loads the first picture and its caption. The caller checks that the board shows them.
    #[track_caller]
    fn load_first(&self, pictures: &Pictures<T>) -> Result<B, Failure>;

    fn read<'a>(&self, board: &'a B) -> Result<Reading<'a, T>, AdapterError>;

    /// Whether `load_first` and `read` run the user's code, so that a loaded board has to be checked.
    fn may_load_wrongly(&self) -> bool;

    /// See [`Adapter::check_derived`].
    fn check_derived(
        &self,
        board: &B,
        start: Size,
        legend: DynLegend<T>,
    ) -> Result<(), DerivedError>;
}

/// The cells of a board at one moment.
pub(super) enum Reading<'a, T> {
    Borrowed(&'a Grid<T>),
    View(View<T>),
}

impl<T: PartialEq> Reading<'_, T> {
    pub fn see(&self, fit: Fit) -> Seen<'_, T> {
        match self {
            Self::Borrowed(grid) => Seen::of_grid(grid),
            Self::View(view) => view.see(fit),
        }
    }
}

/// The board is the picture itself.
pub(super) struct PlainGrid;

impl<T> Subject<Grid<T>, T> for PlainGrid {
    fn load_first(&self, pictures: &Pictures<T>) -> Result<Grid<T>, Failure> {
        match pictures.caption(0) {
            Some(_) => Err(Failure::UncheckedCaptions),
            None => Ok(pictures.build(0)),
        }
    }

    fn read<'a>(&self, board: &'a Grid<T>) -> Result<Reading<'a, T>, AdapterError> {
        Ok(Reading::Borrowed(board))
    }

    fn may_load_wrongly(&self) -> bool {
        false
    }

    fn check_derived(&self, _: &Grid<T>, _: Size, _: DynLegend<T>) -> Result<(), DerivedError> {
        Ok(())
    }
}

impl<B, T: PartialEq + Debug> Subject<B, T> for Adapter<B, T> {
    fn load_first(&self, pictures: &Pictures<T>) -> Result<B, Failure> {
        Adapter::load_first(self, pictures)
    }

    fn read<'a>(&self, board: &'a B) -> Result<Reading<'a, T>, AdapterError> {
        self.try_view(board).map(Reading::View)
    }

    fn may_load_wrongly(&self) -> bool {
        true
    }

    fn check_derived(
        &self,
        board: &B,
        start: Size,
        legend: DynLegend<T>,
    ) -> Result<(), DerivedError> {
        Adapter::check_derived(self, board, start, legend)
    }
}
