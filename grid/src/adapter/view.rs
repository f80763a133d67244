//! A board as an adapter has seen it.

use alloc::string::String;
use core::fmt;

use super::content::Content;
use super::window::{Fit, Window};
use crate::cells::fallback::Omits;
use crate::mismatch::Axes;
use crate::picture::{Drawing, Snapshot};
use crate::{Glyph, Grid};

/// A board as [`Adapter::view`](crate::Adapter::view) has seen it, for
/// [`assert_grid_eq!`](crate::assert_grid_eq) to compare with a picture.
///
/// It displays the whole board, as a [`Grid`] does. An endless board is drawn from its origin to its
/// last cell that is not blank.
#[derive(Clone)]
#[must_use = "a view checks nothing until it is given to `assert_grid_eq!`"]
pub struct View<T> {
    pub(super) content: Content<T>,
    pub(super) axes: Axes,
}

impl<T: PartialEq> View<T> {
    pub(crate) fn window(&self, fit: Fit) -> Window<'_, T> {
        Window::new(&self.content, &self.axes, fit)
    }

    /// The cells of the whole board, as they are drawn.
    ///
    /// # Panics
    ///
    /// If an endless board has a cell before its origin, or 1,024 cells or more from it.
    #[must_use]
    #[track_caller]
    pub fn into_grid(self) -> Grid<T> {
        match self.content {
            Content::Whole(board) | Content::Cells { board, .. } => board,
            Content::Sparse { clone, .. } => {
                let window = self.window(Fit::WHOLE);
                if let Some(omission) = window.omission() {
                    panic!("{omission}");
                }
                Grid::from_fn(window.size.cols, window.size.rows, |at| clone(window.cell(at)))
            }
        }
    }
}

fn draw<T: Glyph>(window: &Window<'_, T>) -> Drawing {
    Drawing::of(Snapshot::new(window.size, &|at, out| T::__draw(window.cell(at), out)))
}

/// A cell that cannot be drawn is named on a last line.
impl<T: Glyph + PartialEq> fmt::Display for View<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let window = self.window(Fit::WHOLE);
        draw(&window).fmt(f)?;
        window.omission().map_or(Ok(()), |omission| write!(f, "\n{omission}"))
    }
}

impl<T: Glyph + PartialEq> Omits for View<T> {
    fn omission(&self) -> Option<String> {
        let window = self.window(Fit::WHOLE);
        window.omission().or_else(|| draw(&window).omission())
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
