//! Inserting and removing rows and columns.

use grid::{Count, Error, assert_grid_eq, frames, grid};
use pretty_assertions::assert_eq;

#[test]
fn a_row_is_inserted() {
    let mut board = grid! {
        =====
        0 1 2
        3 4 5
        =====
    };
    board.insert_row(1, [6, 7, 8]).unwrap();
    assert_grid_eq!(
        board,
        grid! {
            =====
            0 1 2
            6 7 8
            3 4 5
            =====
        }
    );
    assert_eq!(board.to_string(), "=====\n0 1 2\n6 7 8\n3 4 5\n=====");
    assert_eq!(board.num_rows(), 3);
}

#[test]
fn rows_go_into_an_empty_board_then_on_top_then_at_the_bottom() {
    let mut edits = [(0, [1, 1]), (0, [2, 2]), (2, [3, 3])].into_iter();
    frames! {
        ===      ===      ===      ===
        ===  =>  1 1  =>  2 2  =>  2 2
                 ===      1 1      1 1
                          ===      3 3
                                   ===
    }
    .assert_steps(|board| {
        let (y, row) = edits.next().unwrap();
        board.insert_row(y, row)
    });
}

#[test]
fn a_row_is_removed() {
    let mut board = grid! {
        =====
        0 1 2
        3 4 5
        6 7 8
        =====
    };
    assert_eq!(board.to_string(), "=====\n0 1 2\n3 4 5\n6 7 8\n=====");
    assert_eq!(board.remove_row(1), Ok(vec![3, 4, 5]));
    assert_eq!(board.to_string(), "=====\n0 1 2\n6 7 8\n=====");
    assert_eq!(board.num_rows(), 2);
}

#[test]
fn the_width_outlives_the_last_row() {
    frames! {
        =====      =====      =====
        0 1 2  =>  0 1 2  =>  =====
        3 4 5      =====
        =====
    }
    .assert_steps(|board| board.remove_row(board.num_rows() - 1).map(drop));
}

#[test]
fn columns_are_inserted_and_removed() {
    let mut xs = [0, 2, 4].into_iter();
    frames! { ["ab", "cd"] => ["1ab", "2cd"] => ["1a1b", "2c2d"] => ["1a1b1", "2c2d2"] }
        .assert_steps(|board| board.insert_col(xs.next().unwrap(), ['1', '2']));
    frames! { ["abc", "def"] => ["ac", "df"] => ["a", "d"] }
        .assert_steps(|board| board.remove_col(1).map(drop));
}

#[test]
fn all_cells_are_replaced_at_once() {
    frames! { ["ab", "cd"] => ["wx", "yz"] }.assert_steps(|board| board.replace_cells('w'..='z'));
}

#[test]
fn a_refused_edit_names_the_axis_and_changes_nothing() {
    let mut board = grid!["abc", "def"];
    let errors = [
        board.insert_row(3, "xyz".chars()).unwrap_err(),
        board.insert_row(1, "xy".chars()).unwrap_err(),
        board.insert_row(1, ['w', 'x', 'y', 'z']).unwrap_err(),
        board.insert_col(4, "xy".chars()).unwrap_err(),
        board.insert_col(1, "x".chars()).unwrap_err(),
        board.remove_row(2).unwrap_err(),
        board.remove_col(3).unwrap_err(),
        board.set((1, -2), 'x').unwrap_err(),
        board.replace_cells(['x']).unwrap_err(),
    ];
    assert_eq!(errors[1], Error::RowLength { y: 1, expected: 3, found: Count::Exactly(2) });
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "row 3 is outside a grid of 2 rows",
            "row 1 has 2 cells, but the grid has 3 columns",
            "row 1 has 4 cells, but the grid has 3 columns",
            "column 4 is outside a grid of 3 columns",
            "column 1 has 1 cell, but the grid has 2 rows",
            "row 2 is outside a grid of 2 rows",
            "column 3 is outside a grid of 3 columns",
            "cell (1, -2) is outside a grid of 3 columns and 2 rows",
            "found 1 cell, but the grid holds 6",
        ]
    );
    assert_grid_eq!(board, grid!["abc", "def"]);
}
