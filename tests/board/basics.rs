//! Building a board, looking cells up, and printing it.

use grid::{Coord, Grid, assert_grid_eq, grid};
use pretty_assertions::assert_eq;

pub fn counting(cols: usize, rows: usize) -> Grid<usize> {
    Grid::from_vec(cols, rows, (0..cols * rows).collect()).unwrap()
}

#[test]
fn the_default_board_is_ten_by_twenty_and_empty() {
    let board = Grid::<Option<u8>>::default();
    assert_eq!((board.num_cols(), board.num_rows()), (10, 20));
    assert_eq!(board.as_slice(), [None; 200]);
}

#[test]
fn cells_are_stored_row_by_row() {
    assert_grid_eq!(
        counting(3, 2),
        grid! {
            =====
            0 1 2
            3 4 5
            =====
        }
    );
    assert_eq!(counting(3, 2).into_vec(), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn columns_are_read_from_the_top() {
    let board = grid! {
        =====
        7 6 3
        9 5 2
        =====
    };
    assert_eq!(board.to_string(), "=====\n7 6 3\n9 5 2\n=====");
    assert_eq!(board.get_col(1), Some(vec![6, 5]));
    assert_eq!(board.get_col(3), None);

    let board = grid! {
        ===
        1 0
        4 3
        ===
    };
    assert_eq!(board.to_string(), "===\n1 0\n4 3\n===");
    assert_eq!(board.get_col(0), Some(vec![1, 4]));
}

#[test]
fn rows_are_read_from_the_left() {
    let board = counting(3, 2);
    assert_eq!(board.to_string(), "=====\n0 1 2\n3 4 5\n=====");
    assert_eq!(board.get_row(0), Some(vec![0, 1, 2]));
    assert_eq!(board.get_row(1), Some(vec![3, 4, 5]));
    assert_eq!(board.get_row(2), None);
}

#[test]
fn x_is_the_column_and_y_the_row() {
    let by_coordinate = |board: &Grid<i32>| {
        let row = |y| (0..board.num_cols()).map(move |x| *board.get((x, y)).unwrap());
        (0..board.num_rows()).flat_map(row).collect::<Vec<_>>()
    };
    let board = grid! {
        =====
        5 4 1
        3 0 6
        =====
    };
    assert_eq!(board.to_string(), "=====\n5 4 1\n3 0 6\n=====");
    assert_eq!(by_coordinate(&board), [5, 4, 1, 3, 0, 6]);

    let board = grid! {
        =======
        9 2 4 1
        =======
    };
    assert_eq!(board.to_string(), "=======\n9 2 4 1\n=======");
    assert_eq!(by_coordinate(&board), [9, 2, 4, 1]);
}

#[test]
fn set_overwrites_a_cell_and_the_fence_stays_short() {
    let mut board = counting(3, 2);
    assert_eq!(board.set((0, 1), 30), Ok(3));
    assert_eq!(board.set((2, 0), 11), Ok(2));
    assert_grid_eq!(
        board,
        grid! {
            =====
            0 1 11
            30 4 5
            =====
        }
    );
    assert_eq!(board.to_string(), "=====\n0 1 11\n30 4 5\n=====");
}

#[test]
fn only_coordinates_on_the_board_are_valid() {
    let board = counting(3, 2);
    assert!((0..3).all(|x| (0..2).all(|y| board.is_valid((x, y)))));
    for outside in [(0, 2), (0, -1), (-1, 0), (3, 0)] {
        assert!(!board.is_valid(outside), "{outside:?}");
        assert_eq!(board.get(outside), None);
    }
    assert!(!board.is_valid(-1));
    assert!(!board.is_valid((u128::MAX, i128::MIN)));
}

#[test]
fn an_index_becomes_a_coordinate() {
    assert_eq!(counting(3, 2).to_coord(5), Some(Coord { x: 2, y: 1 }));
    assert_eq!(counting(3, 2).to_coord(6), None);
}

#[test]
fn coordinates_are_filtered_in_reading_order() {
    let odd: Vec<_> = counting(3, 3).filter_coords(|cell| cell % 2 == 1).collect();
    assert_eq!(odd, [(1, 0), (0, 1), (2, 1), (1, 2)]);
}

#[test]
fn a_board_knows_what_it_contains() {
    assert!(counting(2, 3).contains(&5));
    assert!(!counting(2, 3).contains(&6));
}

#[test]
fn brackets_take_every_kind_of_key() {
    let mut board = Grid::filled(3, 5, "*");
    assert_eq!([board[4], board[(1, 1)], board[[1, 1]]], ["*"; 3]);
    board[7] = "70";
    assert_eq!([board[(1_u8, 2_i64)], board[[1, 2]], board[Coord { x: 1, y: 2 }]], ["70"; 3]);
    *board.get_mut((0, 0)).unwrap() = "a";
    assert_grid_eq!(
        board,
        grid! {
            =====
            a * *
            * * *
            * 70 *
            * * *
            * * *
            =====
        }
    );
}

#[test]
fn iteration_runs_both_ways() {
    let mut board = counting(2, 2);
    assert!(board.iter().eq(&[0, 1, 2, 3]));
    assert!(board.iter().rev().eq(&[3, 2, 1, 0]));
    assert!(board.rows().eq([[0, 1], [2, 3]]));
    assert!(board.cols().map(Vec::from_iter).eq([[&0, &2], [&1, &3]]));
    assert_eq!(board.cells().nth(2), Some((Coord { x: 0, y: 1 }, &2)));
    board.iter_mut().for_each(|cell| *cell += 1);
    assert!(board.into_iter().eq([1, 2, 3, 4]));
}

#[test]
fn len_counts_the_cells() {
    assert_eq!(counting(3, 3).len(), 9);
    assert!(!counting(3, 3).is_empty() && counting(3, 0).is_empty());
}

#[test]
fn a_tall_board_prints_a_row_a_line() {
    assert_eq!(counting(2, 3).to_string(), "===\n0 1\n2 3\n4 5\n===");
}

#[test]
fn debug_gives_the_size_then_a_row_a_line() {
    let expected = "Grid 2 by 2 [\n    [0, 1],\n    [2, 3],\n]";
    assert_eq!(format!("{:?}", counting(2, 2)), expected);
    assert_eq!(format!("{:#?}", counting(2, 2)), expected);
}
