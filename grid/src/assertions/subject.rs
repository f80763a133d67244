//! What a story is played on: a plain grid, or a user's board behind an adapter.

use alloc::boxed::Box;
use core::fmt::Debug;

use grid_syntax::Size;

use super::verdict::or_panic;
use crate::adapter::{AdapterError, DerivedError, View};
use crate::cells::DynLegend;
use crate::cells::fallback::PickLegend;
use crate::diff::{Expected, Fit, Seen};
use crate::failure::Failure;
use crate::picture::{Pictures, grid_size};
use crate::{Adapter, Grid};

/// Creates and reads boards of type `B`, whose pictures have cells of type `T`.
pub(super) trait Subject<B, T> {
    fn load(&mut self, picture: Grid<T>, caption: Option<&str>) -> Result<B, AdapterError>;

    fn read<'a>(&mut self, board: &'a B) -> Result<Reading<'a, T>, AdapterError>;

    /// Whether `load` and `read` run the user's code, so that a loaded board has to be checked.
    fn may_load_wrongly(&self) -> bool {
        true
    }

    fn has_caption(&self) -> bool {
        false
    }

    /// See [`Adapter::check_derived`].
    fn check_derived(&self, _: &B, _: Size, _: DynLegend<T>) -> Result<(), DerivedError> {
        Ok(())
    }

    /// Loads the first picture and its caption. The caller checks that the board shows them.
    #[track_caller]
    fn load_first(&mut self, pictures: &Pictures<T>) -> Result<B, Failure> {
        let caption = pictures.caption(0);
        if caption.is_some() && !self.has_caption() {
            return Err(Failure::UncheckedCaptions);
        }
        Ok(self.load(pictures.build(0), caption)?)
    }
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
    fn load(&mut self, picture: Grid<T>, _: Option<&str>) -> Result<Grid<T>, AdapterError> {
        Ok(picture)
    }

    fn read<'a>(&mut self, board: &'a Grid<T>) -> Result<Reading<'a, T>, AdapterError> {
        Ok(Reading::Borrowed(board))
    }

    fn may_load_wrongly(&self) -> bool {
        false
    }
}

impl<B, T: PartialEq + Debug> Subject<B, T> for &Adapter<B, T> {
    fn load(&mut self, picture: Grid<T>, caption: Option<&str>) -> Result<B, AdapterError> {
        self.load_unchecked(picture, caption)
    }

    fn has_caption(&self) -> bool {
        Adapter::has_caption(self)
    }

    fn check_derived(
        &self,
        board: &B,
        start: Size,
        legend: DynLegend<T>,
    ) -> Result<(), DerivedError> {
        Adapter::check_derived(self, board, start, legend)
    }

    fn read<'a>(&mut self, board: &'a B) -> Result<Reading<'a, T>, AdapterError> {
        self.try_view(board).map(Reading::View)
    }
}

impl<B, T: PartialEq + Debug + Clone> Adapter<B, T> {
    /// Creates the board that this picture shows.
    ///
    /// # Panics
    ///
    /// Panics if the picture does not fit on the board, or if the loaded board does not match it.
    #[track_caller]
    pub fn load(&self, picture: Grid<T>) -> B {
        or_panic(self.try_load(&picture, None, <u8 as PickLegend<T>>::legend()))
    }

    pub(crate) fn try_load(
        &self,
        picture: &Grid<T>,
        caption: Option<&str>,
        legend: DynLegend<T>,
    ) -> Result<B, Failure> {
        let board = self.load_unchecked(picture.clone(), caption)?;
        if caption.is_none() && self.is_exactly(&board, picture) {
            return Ok(board);
        }
        let view = self.try_view(&board)?;
        let loaded = view.see(Fit::first_frame(grid_size(picture)));
        match Expected::of_board(Seen::of_grid(picture), legend).with_caption(caption).diff(&loaded)
        {
            Some(diff) => Err(Failure::LoadMismatch { diff: Box::new(diff), first_frame: None }),
            None => Ok(board),
        }
    }
}
