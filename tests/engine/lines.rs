//! Runs of cells.

use grid::{Grid, assert_picture, grid};

fn count(board: &Grid<char>, len: usize) -> usize {
    board.find_lines(len, |&cell| cell == 'x').count()
}

#[test]
fn runs_are_found_in_all_four_directions() {
    let board = grid! {
        =============
        x x x . . . x
        . . . . . x .
        x . x . x . .
        x . . x . . .
        x . . . x . x
        =============
    };
    assert_picture!(board.marked(board.find_lines(3, |&cell| cell == 'x').flatten()), {
        =========================
        [x] [x] [x]  .   .   .  [x]
         .   .   .   .   .  [x]  .
        [x]  .  [x]  .  [x]  .   .
        [x]  .   .  [x]  .   .   .
        [x]  .   .   .  [x]  .   x
        =========================
    });
}

#[test]
fn a_long_run_holds_several_short_ones() {
    assert_eq!(
        [0, 1, 4, 5, 6, usize::MAX].map(|len| count(&grid!["xxxxx"], len)),
        [0, 5, 2, 1, 0, 0]
    );
}

#[test]
fn a_run_crosses_neither_a_gap_nor_an_edge() {
    assert_eq!(count(&grid!["xx.xx"], 3), 0);
    assert_eq!(count(&grid!["..xx", "x..."], 3), 0);
}

#[test]
fn seven_by_six_has_69_lines_of_four() {
    assert_eq!(count(&Grid::filled(7, 6, 'x'), 4), 69);
}
