//! Boards of cells `T` as the comparison takes them: rows, pictures with patterns, and windows.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use grid_syntax::literal::quoted;

use super::board::Borrowed;
use super::compare::{AnyBoard, Comparison};
use crate::adapter::Window;
use crate::cells::{Drawn, Painter};
use crate::mismatch::{Mismatch, Overlay, Point, Rulers};
use crate::picture::{Expect, Snapshot};
use crate::report::wording;
use crate::{Coord, Grid};

type Size = (usize, usize);

pub(crate) struct TypedBoard<'a, T> {
    pub size: Size,
    cell: Box<dyn Fn(Coord) -> Expect<&'a T> + 'a>,
    painter: Painter<T>,
    /// The part of an adapter's board that this is.
    window: Option<Window<'a, T>>,
}

impl<'a, T: PartialEq + Debug> TypedBoard<'a, T> {
    pub(super) fn of_picture(picture: &'a Grid<Expect<T>>, painter: Painter<T>) -> Self {
        Self {
            size: (picture.num_cols(), picture.num_rows()),
            cell: Box::new(|at| picture[at].as_ref()),
            painter,
            window: None,
        }
    }

    /// A board as it is seen beside a picture of this size, in a story whose `first` frame has that
    /// one. It is an error if its rows differ in length.
    pub fn of_board(
        board: Borrowed<'a, T>,
        name: &str,
        picture: Option<Size>,
        first: Option<Size>,
        painter: Painter<T>,
    ) -> Result<Self, String> {
        match board {
            Borrowed::View(view) => {
                let window = view.window(picture, first);
                let (size, seen) = (window.size, window.clone());
                Ok(Self {
                    size,
                    cell: Box::new(move |at| Expect::Value(seen.cell(at))),
                    painter,
                    window: Some(window),
                })
            }
            Borrowed::Rows { width, height, row } => {
                // A `Vec` with no rows has no width of its own, and takes the picture's.
                let cols = width
                    .or((height > 0).then(|| row(0).len()))
                    .or(picture.map(|size| size.0))
                    .unwrap_or(0);
                match (0..if width.is_some() { 0 } else { height }).find(|&y| row(y).len() != cols)
                {
                    Some(y) => Err(wording::ragged(name, y, row(y).len(), cols)),
                    None => Ok(Self {
                        size: (cols, height),
                        cell: Box::new(move |at| Expect::Value(&row(at.y)[at.x])),
                        painter,
                        window: None,
                    }),
                }
            }
        }
    }

    pub fn rulers(&self) -> Option<Rulers> {
        self.window.as_ref().map(|window| window.rulers(self.size.1))
    }

    pub fn drawn(&self) -> Snapshot {
        self.snapshot()
    }

    /// Whether `cells` are as many as this board's, and not the same.
    pub(super) fn is_other_board(&self, cells: &[T]) -> bool {
        let is_own = |(at, cell)| matches!((self.cell)(at), Expect::Value(own) if own == cell);
        cells.len() == self.size.0 * self.size.1
            && !crate::picture::places(self.size).zip(cells).all(is_own)
    }

    /// Whether the board has no cell that its window cannot reach.
    #[cfg(feature = "std")]
    pub fn shows_all(&self) -> bool {
        self.window.as_ref().is_none_or(|window| window.out_of_reach.is_empty())
    }

    /// Whether the `actual` board is as this one expects.
    pub fn is_met_by(&self, actual: &TypedBoard<'_, T>) -> bool {
        // A picture without cells is no window, or it would agree with any empty board.
        let is_no_window = actual.window.as_ref().is_some_and(Window::is_partial)
            && self.size.0 * self.size.1 == 0;
        !is_no_window
            && self.compare(actual, |comparison| comparison.holds())
            && self.out_of_reach(actual).is_empty()
    }

    /// How the `actual` board differs from this one, if it does.
    pub fn mismatch(&self, actual: &TypedBoard<'_, T>) -> Option<Mismatch> {
        if self.is_met_by(actual) {
            return None;
        }
        let mismatch = self.compare(actual, |comparison| {
            comparison.mismatch(actual.rulers().map(|rulers| rulers.axes.on_bottom))
        });
        let rulers = actual.window.as_ref().map(|window| window.rulers(mismatch.overlay.size().1));
        let window = actual
            .window
            .as_ref()
            .is_some_and(|window| window.holds_picture(self.size))
            .then_some(self.size);
        Some(Mismatch { rulers, window, out_of_reach: self.out_of_reach(actual), ..mismatch })
    }

    fn compare<R>(&self, actual: &TypedBoard<'_, T>, ask: impl FnOnce(&Comparison<'_>) -> R) -> R {
        let padded = actual
            .window
            .as_ref()
            .filter(|window| window.holds_picture(self.size))
            .map(|window| self.padded(window));
        let expected: &dyn AnyBoard = padded.as_ref().map_or(self, |padded| padded);
        let expect =
            |at| padded.as_ref().map_or_else(|| (self.cell)(at), |padded| (padded.cell)(at));
        let agrees = |in_expected, in_actual| match (expect(in_expected), (actual.cell)(in_actual))
        {
            (Expect::Value(expected), Expect::Value(found)) => expected == found,
            (Expect::Pattern(symbol), Expect::Value(found)) => (self.painter.fits)(symbol, found),
            (_, Expect::Pattern(_)) => false,
        };
        ask(&Comparison { expected, actual, agrees: &agrees })
    }

    /// This picture, with the cells of an empty board around it up to the size of `window`.
    fn padded<'b>(&'b self, window: &'b Window<'_, T>) -> TypedBoard<'b, T> {
        let overlay = Overlay {
            expected: self.size,
            actual: window.size,
            on_bottom: window.rulers(0).axes.on_bottom,
        };
        let cell = move |at| match overlay.within(self.size, at) {
            Some(at) => (self.cell)(at),
            None => Expect::Value(window.empty_cell(at)),
        };
        TypedBoard { size: window.size, cell: Box::new(cell), painter: self.painter, window: None }
    }

    /// The cells that neither window reaches, and in which the boards differ.
    fn out_of_reach(&self, actual: &TypedBoard<'_, T>) -> Vec<(Point, String)> {
        let [expected, found] = [self.window.as_ref(), actual.window.as_ref()]
            .map(|window| window.map_or(&[][..], |window| &window.out_of_reach));
        let index = |cells: &[(Point, &T)], point: &Point| {
            cells.binary_search_by_key(point, |cell| cell.0).ok()
        };
        let strays = found
            .iter()
            .filter(|(point, cell)| index(expected, point).is_none_or(|n| expected[n].1 != *cell));
        let missing = expected.iter().filter(|(point, _)| index(found, point).is_none());
        let strays = strays.map(|(point, cell)| (*point, format!("{cell:?}")));
        strays
            .chain(missing.map(|(point, cell)| (*point, format!("nothing in place of {cell:?}"))))
            .collect()
    }
}

impl<T: PartialEq + Debug> AnyBoard for TypedBoard<'_, T> {
    fn size(&self) -> Size {
        self.size
    }

    fn draw(&self, at: Coord, out: &mut String) -> Drawn {
        match (self.cell)(at) {
            Expect::Value(value) => (self.painter.draw)(value, out),
            Expect::Pattern(symbol) => crate::cells::listed::draw_glyph(symbol.text(), out),
        }
    }

    fn describe(&self, at: Coord) -> String {
        match (self.cell)(at) {
            Expect::Value(value) => format!("{value:?}"),
            Expect::Pattern(symbol) => format!("a match for {}", quoted(symbol.text())),
        }
    }

    fn is_equal_to_itself(&self, at: Coord) -> bool {
        matches!((self.cell)(at), Expect::Value(value) if T::eq(value, value))
    }
}
