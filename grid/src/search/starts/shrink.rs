//! Making a failing board simpler, one change at a time.
//!
//! Every change gives a smaller board, earlier kinds of cell, or the same cells nearer to the corner,
//! so shrinking ends. Changes are tried in large pieces first, as in delta debugging. The number of
//! attempts then grows with the logarithm of the board's size.

use std::iter;
use std::ops::Range;
use std::vec::Vec;

use crate::diff::Anchor;
use crate::search::failure::Shrinking;
use crate::search::random::Sample;
use crate::{Coord, Grid};

/// Changes to two cells at once are tried only if there are at most this many pieces.
const MAX_PIECES_FOR_PAIRS: usize = 24;
/// A row and a column are removed together only from boards of at most this many cells.
const MAX_CELLS_FOR_CROSSES: usize = 100;
/// After the adapter has refused this many other heights or widths in a row, no more are tried.
const MAX_REFUSED_SIZES: u32 = 4;

/// What came of trying a simpler case.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// It fails in the same way, and is kept.
    Fails,
    Passes,
    /// It could not be loaded.
    Refused,
}

/// Limits the work of shrinking.
pub struct Budget {
    left: usize,
    has_run_out: bool,
}

impl Budget {
    pub fn new(left: usize) -> Self {
        Self { left, has_run_out: false }
    }

    pub fn outcome(&self) -> Shrinking {
        if self.has_run_out { Shrinking::OutOfBudget } else { Shrinking::Finished }
    }

    /// Returns whether there was enough left.
    pub fn spend(&mut self, cost: usize) -> bool {
        self.has_run_out |= cost > self.left;
        self.left = self.left.saturating_sub(cost);
        !self.has_run_out
    }
}

/// Ranges that cover `0..len`: the whole, then halves, then quarters, and so on down to single items.
/// Each level runs from the end, so that removing one range does not move the next.
pub fn halving_ranges(len: usize) -> impl Iterator<Item = Range<usize>> {
    halving(len).flat_map(move |size| {
        (0..len).step_by(size).rev().map(move |start| start..len.min(start + size))
    })
}

fn halving(first: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(first).filter(|&n| n > 0), |&n| (n > 1).then_some(n.div_ceil(2)))
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Cols,
}

pub struct BoardShrinker<'a> {
    board: Sample,
    anchor: Anchor,
    /// For each [`Axis`], how many more refusals end the attempts to change it.
    refusals_left: [u32; 2],
    budget: &'a mut Budget,
    attempt: &'a mut dyn FnMut(&Sample) -> Attempt,
    /// What one attempt costs.
    cost: usize,
}

impl<'a> BoardShrinker<'a> {
    /// The board keeps its size, unless you call [`resizing`](Self::resizing).
    pub fn new(
        board: Sample,
        anchor: Anchor,
        budget: &'a mut Budget,
        cost: usize,
        attempt: &'a mut dyn FnMut(&Sample) -> Attempt,
    ) -> Self {
        Self { board, anchor, refusals_left: [0; 2], budget, attempt, cost }
    }

    pub fn resizing(self) -> Self {
        Self { refusals_left: [MAX_REFUSED_SIZES; 2], ..self }
    }

    pub fn shrink(mut self) -> Sample {
        while self.run_cheap_passes() || self.run_a_costly_pass() {}
        self.board
    }

    /// Runs them all, and returns whether any has changed the board.
    fn run_cheap_passes(&mut self) -> bool {
        let changes = [
            self.remove_lines(Axis::Rows),
            self.remove_lines(Axis::Cols),
            self.clear_pieces(),
            self.lower_pieces(),
        ];
        changes.contains(&true)
    }

    /// Stops at the first that changes the board.
    fn run_a_costly_pass(&mut self) -> bool {
        self.clear_rows()
            || self.lower_kinds()
            || self.lower_pairs()
            || self.remove_crosses()
            || self.slide_pieces()
    }

    /// Tries the board with a change, and keeps the change if it still fails. Returns `None` if there
    /// was nothing to try.
    fn attempt(&mut self, change: impl FnOnce(&mut Sample)) -> Option<Attempt> {
        if self.budget.has_run_out {
            return None;
        }
        let mut changed = self.board.clone();
        change(&mut changed);
        if changed.is_empty() || changed == self.board || !self.budget.spend(self.cost) {
            return None;
        }
        let attempt = (self.attempt)(&changed);
        if attempt == Attempt::Fails {
            self.board = changed;
        }
        Some(attempt)
    }

    fn keeps(&mut self, change: impl FnOnce(&mut Sample)) -> bool {
        self.attempt(change) == Some(Attempt::Fails)
    }

    /// The cells that are not empty.
    fn pieces(&self) -> Vec<Coord> {
        self.board.filter_coords(|&cell| cell > 0).collect()
    }

    fn remove_lines(&mut self, axis: Axis) -> bool {
        let len = |board: &Sample| match axis {
            Axis::Rows => board.num_rows(),
            Axis::Cols => board.num_cols(),
        };
        let old_len = len(&self.board);
        for lines in halving_ranges(old_len) {
            if self.refusals_left[axis as usize] == 0 {
                break;
            } else if lines.start >= len(&self.board) {
                continue;
            }
            match self.attempt(|board| *board = without_lines(board, axis, lines)) {
                Some(Attempt::Refused) => self.refusals_left[axis as usize] -= 1,
                // The adapter takes other sizes, so a later refusal is about the cells.
                Some(_) => self.refusals_left[axis as usize] = u32::MAX,
                None => {}
            }
        }
        len(&self.board) < old_len
    }

    /// A diagonal gets shorter only if a row and a column are removed at once.
    fn remove_crosses(&mut self) -> bool {
        if self.refusals_left.contains(&0) || self.board.len() > MAX_CELLS_FOR_CROSSES {
            return false;
        }
        let cells: Vec<Coord> = self.board.cells().map(|(at, _)| at).collect();
        cells.into_iter().any(|Coord { x, y }| {
            self.keeps(|board| {
                *board = without_lines(
                    &without_lines(board, Axis::Rows, y..y + 1),
                    Axis::Cols,
                    x..x + 1,
                );
            })
        })
    }

    fn clear_pieces(&mut self) -> bool {
        let pieces = self.pieces();
        let mut has_changed = false;
        for range in halving_ranges(pieces.len()) {
            let group = &pieces[range];
            if group.iter().any(|&at| self.board[at] > 0) {
                has_changed |= self.keeps(|board| group.iter().for_each(|&at| board[at] = 0));
            }
        }
        has_changed
    }

    /// Some bugs go away if part of a row is cleared, but not if all of it is.
    fn clear_rows(&mut self) -> bool {
        let pieces = self.pieces();
        let mut rows = pieces.chunk_by(|a, b| a.y == b.y).filter(|row| row.len() > 1);
        rows.any(|row| self.keeps(|board| row.iter().for_each(|&at| board[at] = 0)))
    }

    /// Replaces single pieces with earlier kinds.
    fn lower_pieces(&mut self) -> bool {
        let mut has_changed = false;
        for at in self.pieces() {
            has_changed |=
                (1..self.board[at]).any(|earlier| self.keeps(|board| board[at] = earlier));
        }
        has_changed
    }

    /// Replaces all pieces of one kind with an earlier kind, or swaps two kinds.
    fn lower_kinds(&mut self) -> bool {
        let pieces = || self.board.iter().copied().filter(|&cell| cell > 0);
        let lowest = pieces().min().unwrap_or(0);
        let highest = pieces().max().unwrap_or(0);
        if lowest > 1 && self.keeps_mapped(|cell| cell.saturating_sub(1)) {
            return true;
        }
        let count = |board: &Sample, kind| board.iter().filter(|&&cell| cell == kind).count();
        for kind in 1..=highest {
            for earlier in 0..kind {
                let lower = |cell| if cell == kind { earlier } else { cell };
                let swap = |cell| if cell == earlier { kind } else { lower(cell) };
                let is_more_common = count(&self.board, kind) > count(&self.board, earlier);
                if self.keeps_mapped(lower) || (is_more_common && self.keeps_mapped(swap)) {
                    return true;
                }
            }
        }
        false
    }

    fn keeps_mapped(&mut self, map: impl Fn(usize) -> usize) -> bool {
        self.keeps(|board| board.iter_mut().for_each(|cell| *cell = map(*cell)))
    }

    /// Replaces two pieces at once, for bugs that need them to be equal.
    fn lower_pairs(&mut self) -> bool {
        let pieces = self.pieces();
        if pieces.len() > MAX_PIECES_FOR_PAIRS {
            return false;
        }
        let mut pairs = (0..pieces.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.any(|(a, b)| {
            let pair = [pieces[a], pieces[b]];
            let mut earlier_kinds = 0..self.board[pair[0]].min(self.board[pair[1]]);
            earlier_kinds
                .any(|earlier| self.keeps(|board| pair.iter().for_each(|&at| board[at] = earlier)))
        })
    }

    /// Moves pieces to empty cells nearer the corner, after which a row or a column may be removable.
    fn slide_pieces(&mut self) -> bool {
        let mut has_changed = false;
        for from @ Coord { x, y } in self.pieces() {
            let leftwards = halving(x).map(|distance| Coord { x: x - distance, y });
            let edge = if self.anchor == Anchor::Top { 0 } else { self.board.num_rows() - 1 };
            let to_edge = halving(y.abs_diff(edge))
                .map(|distance| Coord { x, y: if edge < y { y - distance } else { y + distance } });
            has_changed |= leftwards.chain(to_edge).any(|to| {
                self.board[to] == 0
                    && self.keeps(|board| board[to] = std::mem::take(&mut board[from]))
            });
        }
        has_changed
    }
}

fn without_lines(board: &Sample, axis: Axis, lines: Range<usize>) -> Sample {
    let mut xs: Vec<usize> = (0..board.num_cols()).collect();
    let mut ys: Vec<usize> = (0..board.num_rows()).collect();
    match axis {
        Axis::Rows => ys.retain(|y| !lines.contains(y)),
        Axis::Cols => xs.retain(|x| !lines.contains(x)),
    }
    Grid::from_fn(xs.len(), ys.len(), |at| board[(xs[at.x], ys[at.y])])
}
