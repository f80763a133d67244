//! The ways in which containers go wrong. `.ci/run` runs these in release too, where arithmetic wraps.

use std::iter;

use grid::{Count, Error, Grid, assert_grid_eq, grid};
use pretty_assertions::assert_eq;

use crate::support::failure;

/// Twice this wraps to 0.
const HALF: usize = 1 << (usize::BITS - 1);

#[test]
fn a_size_that_overflows_is_refused() {
    let error = Error::TooLarge { cols: HALF, rows: 2 };
    assert_eq!(Grid::<u8>::try_new(HALF, 2), Err(error));
    assert_eq!(Grid::<u8>::from_vec(HALF, 2, vec![]), Err(error));
    assert_eq!(Grid::from_points(HALF, 2, [0]), Err(error));
    assert_eq!(failure(|| Grid::<u8>::new(HALF, 2)), error.to_string());
    assert_eq!(failure(|| Grid::filled(HALF, 2, 0)), error.to_string());
    assert_eq!(failure(|| Grid::from_fn(HALF, 2, |_| 0)), error.to_string());
    assert_eq!(failure(|| Grid::<u8>::new(HALF, 0).fit_height(2, 0)), error.to_string());
}

#[test]
fn a_size_that_no_memory_holds_is_an_error_and_not_an_abort() {
    assert_eq!(Grid::<u64>::try_new(HALF / 2, 1), Err(Error::TooLarge { cols: HALF / 2, rows: 1 }));
    let message = failure(|| grid!["a"].fit_height(HALF / 8, '.'));
    assert_eq!(message, Error::TooLarge { cols: 1, rows: HALF / 8 }.to_string());
}

#[test]
fn an_edit_that_overflows_the_size_is_refused() {
    assert!(Grid::<u8>::new(0, usize::MAX).insert_row(0, []).is_err());
    assert!(Grid::<u8>::new(usize::MAX, 0).insert_col(0, []).is_err());
}

#[test]
fn a_key_whose_index_would_wrap_is_outside() {
    let board = grid!["ab", "cd"];
    assert_eq!([board.get((0, HALF)), board.get((usize::MAX, 1)), board.get((2, 0))], [None; 3]);
    assert_eq!(failure(|| board[(2, 0)]), "cell (2, 0) is outside a grid of 2 columns and 2 rows");
}

#[test]
fn an_edit_that_panics_halfway_changes_nothing() {
    // A short row and a long one are inserted in different ways.
    for side in [3, 100] {
        let before = Grid::from_fn(side, side, |at| at.to_string());
        let mut board = before.clone();
        let cells = || (0..).map(|n| if n < 2 { String::new() } else { panic!("halfway") });
        assert_eq!(failure(|| board.insert_row(1, cells())), "halfway");
        assert_eq!(failure(|| board.insert_col(1, cells())), "halfway");
        assert_eq!(failure(|| board.replace_cells(cells())), "halfway");
        assert_eq!(board, before);
    }
}

/// Gives some cells, and claims to give another number.
struct Liar {
    gives: usize,
    claims: usize,
}

impl Iterator for Liar {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        self.gives = self.gives.checked_sub(1)?;
        Some('x')
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.claims, Some(self.claims))
    }
}

#[test]
fn an_iterator_is_judged_by_what_it_gives() {
    let mut board = grid!["ab", "cd"];
    for gives in [1, 3] {
        assert!(board.insert_row(1, Liar { gives, claims: 2 }).is_err());
        assert!(board.insert_col(1, Liar { gives, claims: 2 }).is_err());
    }
    let endless = Error::RowLength { y: 0, expected: 2, found: Count::MoreThan(2) };
    assert_eq!(board.insert_row(0, iter::repeat('x')), Err(endless));
    board.insert_row(1, Liar { gives: 2, claims: usize::MAX }).unwrap();
    assert_grid_eq!(board, grid!["ab", "xx", "cd"]);
    let rows = [usize::MAX, 0].map(|claims| Liar { gives: 2, claims });
    assert_grid_eq!(Grid::from_rows(rows).unwrap(), grid!["xx", "xx"]);
}

#[test]
fn an_empty_grid_iterates_and_prints() {
    for (cols, rows, picture) in [(0, 0, "\n"), (0, 2, "\n"), (2, 0, "===\n===")] {
        let board = Grid::<u8>::new(cols, rows);
        assert_eq!((board.iter().count(), board.cells().count()), (0, 0));
        assert_eq!((board.cols().count(), board.rows().count()), (cols, rows));
        assert_eq!([format!("{board}"), format!("{board:#}")], [picture; 2]);
        assert_eq!(format!("{board:?}"), format!("Grid {cols} by {rows} []"));
        assert_eq!(board.packed().to_string().trim(), "");
        assert_eq!(board.symmetries().filter(Grid::is_empty).count(), 8);
        assert_eq!(board.transpose(), Grid::new(rows, cols));
    }
}
