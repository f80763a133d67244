//! Loading a picture, and checking that the board shows it.

use alloc::boxed::Box;
use core::fmt::Debug;

use super::Adapter;
use crate::Grid;
use crate::cells::DynLegend;
use crate::cells::fallback::PickLegend;
use crate::diff::{Expected, Fit, Seen, grid_size};
use crate::failure::Failure;
use crate::picture::Pictures;
use crate::report::or_panic;

impl<B, T: PartialEq> Adapter<B, T> {
    /// Loads the first picture and its caption. The caller checks that the board shows them.
    #[track_caller]
    pub(crate) fn load_first(&self, pictures: &Pictures<T>) -> Result<B, Failure> {
        let caption = pictures.caption(0);
        if caption.is_some() && !self.has_caption() {
            return Err(Failure::UncheckedCaptions);
        }
        Ok(self.load_unchecked(pictures.build(0), caption)?)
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
