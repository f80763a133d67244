//! Comparing two boards of any cell type, and the result.

use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::Size;

use super::coords::coords;
use super::placement::{Anchor, Placement, Point};
use super::snapshot::Snapshot;
use crate::Coord;

/// A report lists this many cells with their values.
pub(crate) const MAX_LISTED: usize = 8;

/// How two boards differ. Its coordinates are those of a picture of [`size`](Self::size), which is
/// large enough for both.
pub(crate) struct Diff {
    pub expected: Snapshot,
    pub actual: Snapshot,
    pub placement: Placement,
    /// The cells that both boards have and in which they differ, sorted.
    pub cells: Vec<Coord>,
    /// The first of those cells. If there are none, the first cells that only one board has.
    pub listed: Vec<CellValues>,
    /// The size of the picture, if it shows only part of the board. `expected` then has the cells of
    /// a new board around it.
    pub window: Option<Size>,
    /// The differing cells of a sparse board that no picture can reach, with what was found there.
    pub out_of_reach: Vec<(Point, String)>,
    /// Whether the boards agree in all but their captions.
    pub has_same_cells: bool,
    /// Whether both boards have a caption, and the two differ.
    pub captions_differ: bool,
    /// Whether the actual board is drawn with patterns, so that cells can change while their glyphs stay.
    pub has_patterns: bool,
    /// A lone cell that is so far from a window that a picture of both would be huge.
    pub far_cell: Option<Point>,
    /// Whether a wrong cell of the actual board is not even equal to itself, as NaN is not.
    pub has_unequal_cell: bool,
}

/// The `Debug` text of a cell in each board that has it.
pub(crate) struct CellValues {
    pub at: Coord,
    pub expected: Option<String>,
    pub found: Option<String>,
}

impl Diff {
    pub fn size(&self) -> Size {
        self.expected.size().union(self.actual.size())
    }

    pub fn has_same_size(&self) -> bool {
        self.expected.size() == self.actual.size()
    }

    /// Whether the boards are those of `marks!`, which differ only in their marks.
    pub fn is_about_marks(&self) -> bool {
        self.expected.glyphs.marks() != self.actual.glyphs.marks()
    }

    /// Whether a cell is beyond a picture that shows only part of the board.
    pub fn is_outside_window(&self, at: Coord) -> bool {
        self.window.is_some_and(|window| !window.is_empty() && self.locate(at, window).is_none())
    }

    /// Whether cells differ, but none that the picture shows.
    pub fn is_only_outside_window(&self) -> bool {
        !self.cells.is_empty() && self.cells.iter().all(|&at| self.is_outside_window(at))
    }

    fn shared_size(&self) -> Size {
        self.expected.size().intersection(self.actual.size())
    }

    /// Finds the cell `at` in a board of this size.
    pub fn locate(&self, at: Coord, board: Size) -> Option<Coord> {
        self.placement.translate(at, self.size(), board)
    }

    /// Whether the boards differ in a cell, or only one of them has it.
    pub fn differs_at(&self, at: Coord) -> bool {
        self.locate(at, self.shared_size()).is_none() || self.cells.binary_search(&at).is_ok()
    }

    /// The number of differing cells. [`listed`](Self::listed) holds the first few.
    pub fn count(&self) -> usize {
        if !self.cells.is_empty() {
            return self.cells.len();
        }
        self.expected.size().area() + self.actual.size().area() - 2 * self.shared_size().area()
    }
}

/// One side of a comparison, whatever its cell type.
pub(crate) trait Side {
    fn size(&self) -> Size;
    fn snapshot(&self) -> Snapshot;
    /// The `Debug` text of a cell.
    fn describe(&self, at: Coord) -> String;

    fn caption(&self) -> Option<&str> {
        None
    }

    fn is_equal_to_itself(&self, _: Coord) -> bool {
        true
    }
}

/// Two boards to compare.
pub(crate) struct Comparison<'a> {
    pub expected: &'a dyn Side,
    pub actual: &'a dyn Side,
    /// Whether a cell of the expected board agrees with a cell of the actual one.
    pub agrees: &'a dyn Fn(Coord, Coord) -> bool,
    /// This is `None` if there is no adapter.
    pub placement: Option<&'a Placement>,
    /// These become the fields of the [`Diff`].
    pub window: Option<Size>,
    pub out_of_reach: Vec<(Point, String)>,
}

impl Comparison<'_> {
    /// Returns `None` if the boards agree.
    pub fn diff(self) -> Option<Diff> {
        let (placement, cells) = self.align();
        // An empty window would agree with any new board, and so would check nothing.
        let is_empty_window = self.window.is_some_and(Size::is_empty);
        let is_same_size = self.expected.size() == self.actual.size();
        let has_same_cells =
            is_same_size && cells.is_empty() && self.out_of_reach.is_empty() && !is_empty_window;
        let captions = self.expected.caption().zip(self.actual.caption());
        let captions_differ = captions.is_some_and(|(expected, actual)| expected != actual);
        if has_same_cells && !captions_differ {
            return None;
        }
        let locate = |at, side: &dyn Side| placement.translate(at, self.size(), side.size());
        let only_in = |side: &dyn Side, other| {
            let cells = self.cells_of(side.size(), &placement);
            cells.filter(move |&at| locate(at, other).is_none())
        };
        let describe = |at| CellValues {
            at,
            expected: locate(at, self.expected).map(|at| self.expected.describe(at)),
            found: locate(at, self.actual).map(|at| self.actual.describe(at)),
        };
        let listed = if cells.is_empty() {
            let unshared =
                only_in(self.actual, self.expected).chain(only_in(self.expected, self.actual));
            unshared.take(MAX_LISTED).map(describe).collect()
        } else {
            cells.iter().copied().take(MAX_LISTED).map(describe).collect()
        };
        let has_unequal_cell = (cells.iter().copied().chain(only_in(self.actual, self.expected)))
            .filter_map(|at| locate(at, self.actual))
            .any(|at| !self.actual.is_equal_to_itself(at));
        Some(Diff {
            expected: self.expected.snapshot(),
            actual: self.actual.snapshot(),
            placement,
            cells,
            listed,
            window: self.window,
            out_of_reach: self.out_of_reach,
            has_same_cells,
            captions_differ,
            has_patterns: false,
            far_cell: None,
            has_unequal_cell,
        })
    }

    fn size(&self) -> Size {
        self.expected.size().union(self.actual.size())
    }

    /// The cells of a board of this size, in the coordinates of the diff.
    fn cells_of(&self, board: Size, placement: &Placement) -> impl Iterator<Item = Coord> + use<> {
        let top = placement.rows_above(board, self.size());
        coords(board).map(move |Coord { x, y }| Coord { x, y: y + top })
    }

    /// Places the boards, and finds the cells that differ. Without an adapter, boards of different
    /// heights are aligned at the edge that leaves fewer differences.
    fn align(&self) -> (Placement, Vec<Coord>) {
        let with_cells = |placement: Placement| {
            let cells = self.differing_cells(&placement);
            (placement, cells)
        };
        if let Some(placement) = self.placement {
            return with_cells(placement.clone());
        }
        let top = with_cells(Placement::plain(Anchor::Top, self.size().rows));
        if self.expected.size().rows == self.actual.size().rows {
            return top;
        }
        let bottom = with_cells(Placement::plain(Anchor::Bottom, self.size().rows));
        if bottom.1.len() < top.1.len() { bottom } else { top }
    }

    fn differing_cells(&self, placement: &Placement) -> Vec<Coord> {
        let expected = self.expected.size();
        let actual = self.actual.size();
        let size = self.size();
        let differs = |&at: &Coord| {
            let pair =
                placement.translate(at, size, expected).zip(placement.translate(at, size, actual));
            pair.is_some_and(|(expected, actual)| !(self.agrees)(expected, actual))
        };
        self.cells_of(expected.intersection(actual), placement).filter(differs).collect()
    }
}
