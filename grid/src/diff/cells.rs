//! Comparing typed cells: what a picture expects, against what was seen on a board.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use grid_syntax::literal::quoted;
use grid_syntax::{Size, Symbol};

use super::comparison::{Comparison, Diff, Side};
use super::coords::{coords, grid_size};
use super::placement::{Placement, Point};
use super::snapshot::Snapshot;
use crate::cells::DynLegend;
use crate::cells::listed::draw_glyph;
use crate::{Coord, Grid};

/// The sizes that decide how much of a board to look at. They matter only if a picture can show part
/// of the board, or if the board is a `Vec` with no rows, which has no width of its own.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The size of the picture that the board will be compared with.
    pub(crate) picture: Option<Size>,
    /// The size of the first frame of the story.
    pub(crate) first_frame: Option<Size>,
}

impl Fit {
    pub(crate) const WHOLE_BOARD: Self = Self { picture: None, first_frame: None };

    pub(crate) fn picture(size: Size) -> Self {
        Self { picture: Some(size), first_frame: None }
    }

    pub(crate) fn frame(size: Size, first_frame: Size) -> Self {
        Self { picture: Some(size), first_frame: Some(first_frame) }
    }

    /// For the picture that the board was loaded from.
    pub(crate) fn first_frame(size: Size) -> Self {
        Self::frame(size, size)
    }

    /// The size that a window starts with, before it grows to show every cell that is in use.
    pub(crate) fn smallest(self) -> Option<Size> {
        self.picture.filter(|size| !size.is_empty()).or(self.first_frame)
    }
}

/// The cells that were read from a board.
#[derive(Clone)]
#[allow(missing_debug_implementations)]
pub struct Seen<'a, T> {
    pub(crate) cells: Grid<&'a T>,
    /// This is `None` if there is no adapter.
    pub(crate) placement: Option<Placement>,
    /// The same cells of a new board, if a picture is allowed to show only part of this one.
    pub(crate) background: Option<Grid<&'a T>>,
    /// The cells of a sparse board that no picture can reach, sorted by point.
    pub(crate) out_of_reach: Vec<(Point, &'a T)>,
    pub(crate) caption: Option<&'a str>,
}

impl<'a, T> Seen<'a, T> {
    pub(crate) fn new(cells: Grid<&'a T>) -> Self {
        Self { cells, placement: None, background: None, out_of_reach: Vec::new(), caption: None }
    }

    pub(crate) fn of_grid(grid: &'a Grid<T>) -> Self {
        Self::new(Grid::from_fn(grid.num_cols(), grid.num_rows(), |at| &grid[at]))
    }

    pub(crate) fn size(&self) -> Size {
        grid_size(&self.cells)
    }

    pub(crate) fn snapshot(&self, legend: DynLegend<T>) -> Snapshot {
        Snapshot::of_grid(&self.cells, |cell, out| (legend.draw)(cell, out))
            .with_caption(self.caption)
    }

    /// The snapshot, unless a picture of it would not be true to the board.
    #[cfg(feature = "std")]
    pub(crate) fn frame(&self, legend: DynLegend<T>) -> Option<Snapshot> {
        self.snapshot(legend).if_drawable().filter(|_| self.out_of_reach.is_empty())
    }
}

impl<T: PartialEq> Seen<'_, T> {
    /// The furthest cell in use, if a `window` would have to grow by a large and nearly empty area to show it.
    fn far_cell(&self, window: Size) -> Option<Point> {
        const LARGE_AREA: usize = 10_000;
        let background = self.background.as_ref()?;
        let placement = self.placement.as_ref()?;
        let in_use = || coords(self.size()).filter(|&at| self.cells[at] != background[at]);
        let reach = |at: Coord| placement.size_to_reach_cell(at, self.size());
        let area = in_use().map(reach).fold(window, Size::union).area();
        let is_far = area > LARGE_AREA && area > 16 * (window.area() + in_use().count());
        let furthest = in_use().max_by_key(|&at| reach(at).union(window).area())?;
        is_far.then(|| placement.point(furthest, self.size()))
    }
}

/// What an expected picture asks of one cell.
#[derive(Clone, Copy)]
pub(crate) enum Expect<T> {
    Value(T),
    Pattern(Symbol<'static>),
}

impl<T> Expect<T> {
    pub fn as_ref(&self) -> Expect<&T> {
        match self {
            Self::Value(value) => Expect::Value(value),
            Self::Pattern(symbol) => Expect::Pattern(*symbol),
        }
    }
}

/// What a board should have in each cell.
pub(crate) struct Expected<'a, T> {
    cells: Grid<Expect<&'a T>>,
    out_of_reach: Vec<(Point, &'a T)>,
    /// If this is `None`, the board may have any caption.
    caption: Option<&'a str>,
    legend: DynLegend<T>,
}

impl<'a, T: PartialEq + Debug> Expected<'a, T> {
    pub fn of_picture(picture: &'a Grid<Expect<T>>, legend: DynLegend<T>) -> Self {
        let cells = Seen::of_grid(picture).cells.map(Expect::as_ref);
        Self { cells, out_of_reach: Vec::new(), caption: None, legend }
    }

    pub fn of_board(board: Seen<'a, T>, legend: DynLegend<T>) -> Self {
        let Seen { cells, out_of_reach, caption, .. } = board;
        Self { cells: cells.map(Expect::Value), out_of_reach, caption, legend }
    }

    pub fn with_caption(self, caption: Option<&'a str>) -> Self {
        Self { caption, ..self }
    }

    /// Returns `None` if the `actual` board is as expected.
    pub fn diff(mut self, actual: &Seen<'a, T>) -> Option<Diff> {
        let size = self.size();
        let mut window = None;
        if let (Some(background), Some(placement)) = (&actual.background, &actual.placement)
            && actual.size().holds(size)
        {
            window = Some(size);
            if !size.is_empty() {
                self.pad(background, placement);
            }
        }
        let agrees = |expected: Coord, found: Coord| match self.cells[expected] {
            Expect::Value(value) => value == actual.cells[found],
            Expect::Pattern(symbol) => (self.legend.fits)(symbol, actual.cells[found]),
        };
        let comparison = Comparison {
            expected: &self,
            actual: &Actual { seen: actual, legend: self.legend },
            agrees: &agrees,
            placement: actual.placement.as_ref(),
            window,
            out_of_reach: differences_out_of_reach(&self.out_of_reach, &actual.out_of_reach),
        };
        let diff = comparison.diff()?;
        let has_patterns = diff.actual.glyphs.symbols().any(self.legend.is_pattern);
        Some(Diff { has_patterns, far_cell: actual.far_cell(size), ..diff })
    }

    /// Surrounds the picture with the cells of a new board.
    fn pad(&mut self, background: &Grid<&'a T>, placement: &Placement) {
        let padded = grid_size(background);
        let cell = |at| match placement.translate(at, padded, self.size()) {
            Some(inside) => self.cells[inside],
            None => Expect::Value(background[at]),
        };
        self.cells = Grid::from_fn(padded.cols, padded.rows, cell);
    }
}

fn differences_out_of_reach<T: PartialEq + Debug>(
    expected: &[(Point, &T)],
    found: &[(Point, &T)],
) -> Vec<(Point, String)> {
    let index_in =
        |cells: &[(Point, &T)], point| cells.binary_search_by_key(&point, |cell| cell.0).ok();
    let mut differences = Vec::new();
    for &(point, cell) in found {
        if index_in(expected, point).is_none_or(|index| expected[index].1 != cell) {
            differences.push((point, format!("{cell:?}")));
        }
    }
    for &(point, cell) in expected {
        if index_in(found, point).is_none() {
            differences.push((point, format!("nothing in place of {cell:?}")));
        }
    }
    differences
}

impl<T: Debug> Side for Expected<'_, T> {
    fn size(&self) -> Size {
        grid_size(&self.cells)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of_grid(&self.cells, |cell, out| match cell {
            Expect::Value(value) => (self.legend.draw)(value, out),
            Expect::Pattern(symbol) => draw_glyph(symbol.text(), out),
        })
        .with_caption(self.caption)
    }

    fn caption(&self) -> Option<&str> {
        self.caption
    }

    fn describe(&self, at: Coord) -> String {
        match self.cells[at] {
            Expect::Value(value) => format!("{value:?}"),
            Expect::Pattern(symbol) => format!("a match for {}", quoted(symbol.text())),
        }
    }
}

struct Actual<'a, T> {
    seen: &'a Seen<'a, T>,
    legend: DynLegend<T>,
}

impl<T: PartialEq + Debug> Side for Actual<'_, T> {
    fn size(&self) -> Size {
        self.seen.size()
    }

    fn snapshot(&self) -> Snapshot {
        self.seen.snapshot(self.legend)
    }

    fn caption(&self) -> Option<&str> {
        self.seen.caption
    }

    fn describe(&self, at: Coord) -> String {
        format!("{:?}", self.seen.cells[at])
    }

    fn is_equal_to_itself(&self, at: Coord) -> bool {
        let cell = self.seen.cells[at];
        cell.eq(cell)
    }
}
