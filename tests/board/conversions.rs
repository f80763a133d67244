//! To and from other board types, and the transforms.

use std::collections::HashSet;

use grid::{Count, Error, Grid, assert_grid_eq, frames, grid};
use pretty_assertions::assert_eq;

#[test]
fn nested_lists_go_in_and_come_out() {
    let rows = [['a', 'b', 'c'], ['d', 'e', 'f']];
    let cols = [['a', 'd'], ['b', 'e'], ['c', 'f']];
    let board = grid!["abc", "def"];
    assert_eq!(Grid::from(rows), board);
    assert_eq!(Grid::from_rows(rows).as_ref(), Ok(&board));
    assert_eq!(Grid::from_cols(cols).as_ref(), Ok(&board));
    assert_eq!(board.clone().into_rows(), rows);
    assert_eq!(board.clone().into_cols(), cols);
    assert_eq!(board.try_into(), Ok(rows));
}

#[test]
fn ragged_lists_are_refused_by_their_own_axis() {
    let lists = ["ab", "cd", "e"].map(str::chars);
    let found = Count::Exactly(1);
    assert_eq!(Grid::from_rows(lists.clone()), Err(Error::RowLength { y: 2, expected: 2, found }));
    assert_eq!(Grid::from_cols(lists), Err(Error::ColLength { x: 2, expected: 2, found }));
}

#[test]
fn an_array_of_another_shape_is_refused() {
    let error = <[[char; 2]; 3]>::try_from(grid!["abc", "def"]).unwrap_err();
    assert_eq!(error.to_string(), "the grid is 3 by 2, but the array is 2 by 3 (columns by rows)");
}

#[test]
fn points_become_a_picture() {
    let points = HashSet::from([(0, 0), (2, 1)]);
    assert_grid_eq!(Grid::from_points(3, 2, &points).unwrap(), grid!["#..", "..#"]);
    let error = Grid::from_points(2, 2, points).unwrap_err();
    assert_eq!(error.to_string(), "cell (2, 1) is outside a grid of 2 columns and 2 rows");
}

#[test]
fn each_transform_moves_the_cells_its_own_way() {
    frames! { ["abc", "def"] => ["def", "abc"] }.assert_steps(|b| *b = b.clone().flip_vertical());
    frames! { ["abc", "def"] => ["cba", "fed"] }.assert_steps(|b| *b = b.clone().flip_horizontal());
    frames! { ["abc", "def"] => ["ad", "be", "cf"] }.assert_steps(|b| *b = b.clone().transpose());
    frames! { ["abc", "def"] => ["da", "eb", "fc"] }.assert_steps(|b| *b = b.clone().rotate_cw());
    frames! { ["abc", "def"] => ["cf", "be", "ad"] }.assert_steps(|b| *b = b.clone().rotate_ccw());
    assert_grid_eq!(grid!["ab"].map(|cell: char| cell.to_ascii_uppercase()), grid!["AB"]);
}

#[test]
fn fit_height_adds_and_removes_only_blank_rows_on_top() {
    let mut heights = [4, 3, 0].into_iter();
    frames! {
        ===      ===      ===      ===
        . x      . .      . .      . x
        . .  =>  . .  =>  . x  =>  . .
        ===      . x      . .      ===
                 . .      ===
                 ===
    }
    .assert_steps(|well| *well = well.clone().fit_height(heights.next().unwrap(), '.'));
    assert_eq!(grid!["..", ".."].fit_height(0, '.'), Grid::new(2, 0));
}

#[test]
fn a_lopsided_board_has_eight_different_symmetries() {
    let rows = |board: Grid<char>| board.packed().to_string().replace('\n', "/");
    assert_eq!(
        grid!["ab", "cd"].symmetries().map(rows).collect::<Vec<_>>(),
        ["ab/cd", "ca/db", "dc/ba", "bd/ac", "ba/dc", "db/ca", "cd/ab", "ac/bd"]
    );
}
