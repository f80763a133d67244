//! Values that follow from a board's cells and caption, and the check that they are not stale.

use alloc::boxed::Box;
use alloc::format;
use alloc::rc::Rc;
use core::any::type_name;
use core::fmt::Debug;
use core::panic::Location;

use grid_syntax::Size;

use super::Adapter;
use crate::cells::DynLegend;
use crate::cells::fallback::PickLegend;
use crate::failure::{DerivedError, Flaw, StaleValue};

/// A value is printed on one line up to this length.
const MAX_SHORT_LEN: usize = 60;

impl<B, T: PartialEq + Debug> Adapter<B, T> {
    /// Names a value that follows from the cells and the caption, such as a hash or a cached position.
    ///
    /// After every step of a story or a search, and for a [`view`](Self::view), the adapter loads a fresh
    /// board from the cells and the caption that the board now shows. The test fails unless `value` is equal
    /// for the two boards, so it finds stale state without a second engine. Loading must compute the value,
    /// in the setter or in [`after_load`](Self::after_load). You can add several values.
    ///
    /// ```should_panic
    /// use grid::{Adapter, Grid, frames};
    ///
    /// struct Well {
    ///     cells: Grid<bool>,
    ///     blocks: usize,
    /// }
    ///
    /// let load =
    ///     |cells: Grid<bool>| Well { blocks: cells.iter().filter(|&&cell| cell).count(), cells };
    /// let well = Adapter::new(load, |well| well.cells.clone()).derived(|well| well.blocks);
    ///
    /// // The cells are right, but the step forgets to count the new block.
    /// frames! { "#." => "##" }.on(well).assert_steps(|well| well.cells[1] = true);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if the value is `()`, or of another type that holds nothing.
    #[track_caller]
    pub fn derived<K: PartialEq + Debug>(mut self, value: impl Fn(&B) -> K + 'static) -> Self {
        assert!(
            size_of::<K>() > 0,
            "this `derived` value is a `{}`, which can never differ\nhelp: remove any semicolon after the value",
            type_name::<K>()
        );
        let place = Location::caller();
        self.derived.push(Rc::new(move |board, fresh| {
            let actual = value(board);
            let fresh = value(fresh);
            (actual != fresh).then(|| StaleValue::new(place, &fresh, &actual))
        }));
        self.derived_flaw = Self::find_derived_flaw;
        self
    }

    /// A view is not always compared, so a panic is kept for the assertion to raise.
    fn find_derived_flaw(&self, board: &B) -> Option<Flaw> {
        let legend = <u8 as PickLegend<T>>::legend();
        let check = || self.check_derived(board, Size { cols: 1, rows: 1 }, legend);
        #[cfg(feature = "std")]
        let result = match crate::quiet::silently(|| crate::quiet::catch(check)) {
            Ok(result) => result,
            Err(panic) => return Some(Flaw::DerivedPanicked(panic.message)),
        };
        #[cfg(not(feature = "std"))]
        let result = check();
        Some(Flaw::Derived(Rc::new(result.err()?)))
    }
}

impl StaleValue {
    fn new(place: &'static Location<'static>, fresh: &dyn Debug, actual: &dyn Debug) -> Self {
        let short = Self { place, fresh: format!("{fresh:?}"), actual: format!("{actual:?}") };
        if short.fresh.len().max(short.actual.len()) <= MAX_SHORT_LEN {
            return short;
        }
        Self { place, fresh: format!("{fresh:#?}"), actual: format!("{actual:#?}") }
    }
}

impl<B, T: PartialEq + Debug> Adapter<B, T> {
    /// Checks a board after a step. `start` is the size of the picture that it was first loaded from.
    pub(crate) fn check_derived(
        &self,
        board: &B,
        start: Size,
        legend: DynLegend<T>,
    ) -> Result<(), DerivedError> {
        if self.derived.is_empty() {
            return Ok(());
        }
        let not_reloaded = |error| DerivedError::NotReloaded(Box::new(error));
        let view = |board| self.try_view(board).map_err(not_reloaded);
        let shown = view(board)?;
        // The board is read a second time, because loading takes the cells, which may not be `Clone`.
        let caption = shown.caption.as_deref();
        let fresh = self.access.reload(view(board)?.content, caption, &self.axes);
        let fresh = self.finish_loading(fresh.map_err(not_reloaded)?, caption);
        if let Some(diff) = shown.diff(&view(&fresh)?, start, legend) {
            return Err(DerivedError::ReloadMismatch(Box::new(diff)));
        }
        match self.derived.iter().find_map(|compare| compare(board, &fresh)) {
            Some(value) => Err(DerivedError::Stale(value)),
            None => Ok(()),
        }
    }
}
