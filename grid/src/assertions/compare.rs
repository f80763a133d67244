//! The one comparison. It sees boards only through [`AnyBoard`], so it is compiled once.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Coord;
use crate::cells::Drawn;
use crate::mismatch::{Difference, MOST_LISTED, Mismatch, Overlay};
use crate::picture::{Snapshot, places};
use grid_syntax::Gather;

/// A board of any cell type.
pub(super) trait AnyBoard {
    /// The columns and the rows.
    fn size(&self) -> (usize, usize);
    fn draw(&self, at: Coord, out: &mut String) -> Drawn;
    /// The cell's `Debug` text.
    fn describe(&self, at: Coord) -> String;

    fn is_equal_to_itself(&self, _: Coord) -> bool {
        true
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.size(), |at, out| self.draw(at, out))
    }
}

pub(super) struct Comparison<'a> {
    pub expected: &'a dyn AnyBoard,
    pub actual: &'a dyn AnyBoard,
    /// Whether a cell of the expected board agrees with a cell of the actual one.
    pub agrees: &'a dyn Fn(Coord, Coord) -> bool,
}

impl Comparison<'_> {
    /// Whether the boards have one size, and agree in every cell.
    pub fn holds(&self) -> bool {
        self.expected.size() == self.actual.size()
            && places(self.actual.size()).all(|at| (self.agrees)(at, at))
    }

    /// How the boards differ. Unless the side that they stand on is known, it is the one that
    /// leaves fewer differences.
    pub fn mismatch(&self, on_bottom: Option<bool>) -> Mismatch {
        let (expected, actual) = (self.expected.size(), self.actual.size());
        let lay = |on_bottom| {
            let overlay = Overlay { expected, actual, on_bottom };
            let differs = self.differs(overlay);
            (differs.iter().filter(|&&differs| differs).count(), overlay, differs)
        };
        let mut best = lay(on_bottom.unwrap_or(false));
        if on_bottom.is_none() && expected.1 != actual.1 {
            best = core::cmp::min_by_key(best, lay(true), |laid| laid.0);
        }
        let (mut count, overlay, differs) = best;

        let shared = overlay.shared();
        let in_both = places(shared).zip(&differs).filter(|(_, differs)| **differs);
        let mut listed = in_both.map(|(at, _)| overlay.place(shared, at)).take(MOST_LISTED).list();
        if count == 0 {
            let only_in = |size| {
                places(size)
                    .map(move |at| overlay.place(size, at))
                    .filter(|&at| overlay.within(shared, at).is_none())
            };
            listed.extend(only_in(actual).chain(only_in(expected)).take(MOST_LISTED));
            count = expected.0 * expected.1 + actual.0 * actual.1 - 2 * differs.len();
        }
        let value = |board: &dyn AnyBoard, at| {
            overlay.within(board.size(), at).map(|at| board.describe(at))
        };
        let listed = listed.into_iter().map(|at| Difference {
            at,
            expected: value(self.expected, at),
            found: value(self.actual, at),
        });
        let mut mismatch = Mismatch {
            expected: self.expected.snapshot(),
            actual: self.actual.snapshot(),
            overlay,
            differs,
            listed: listed.list(),
            count,
            rulers: None,
            window: None,
            out_of_reach: Vec::new(),
            has_unequal_cell: false,
        };
        let is_unequal = |at| {
            mismatch.differs_at(overlay.place(actual, at)) && !self.actual.is_equal_to_itself(at)
        };
        mismatch.has_unequal_cell = places(actual).any(is_unequal);
        mismatch
    }

    /// For each cell that both boards have, whether they differ in it.
    fn differs(&self, overlay: Overlay) -> Vec<bool> {
        let differs = |at| {
            let place = overlay.place(overlay.shared(), at);
            let cells =
                overlay.within(overlay.expected, place).zip(overlay.within(overlay.actual, place));
            !cells.is_some_and(|(expected, actual)| (self.agrees)(expected, actual))
        };
        places(overlay.shared()).map(differs).list()
    }
}
