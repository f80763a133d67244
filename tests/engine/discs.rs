//! One disc at a time, and a full board.

use grid::connect4::{DropError, can_disc_fall, drop_disc_one_square, is_full};
use grid::{Coord, assert_grid_eq, frames, grid};

#[test]
fn a_disc_drops_from_the_top_row() {
    frames! {
        ===      ===
        . y      . .
        r .  =>  r y
        y .      y .
        ===      ===
    }
    .assert_steps(|board| drop_disc_one_square(board, (1, 0)));
}

#[test]
fn a_disc_drops_to_the_bottom_row() {
    frames! {
        ===      ===
        r .      r .
        y y  =>  y .
        . .      . y
        ===      ===
    }
    .assert_steps(|board| drop_disc_one_square(board, (1, 1)));
}

#[test]
fn a_disc_can_fall_only_into_an_empty_square() {
    let board = grid! {
        ===
        . .
        r .
        . y
        ===
    };
    assert!(can_disc_fall(&board, (0, 1)));
    assert!(!can_disc_fall(&board, (1, 2)));

    let stacked = grid! {
        ===
        . r
        . y
        ===
    };
    assert!(!can_disc_fall(&stacked, (1, 0)));

    let alone = grid! {
        =
        y
        =
    };
    assert!(!can_disc_fall(&alone, (0, 0)));
}

#[test]
fn a_drop_that_cannot_be_made_names_the_square_and_changes_nothing() {
    let mut board = grid![".r", ".y"];
    let errors = [(0, 0), (1, 0), (1, 1), (-1, 0)]
        .map(|key| drop_disc_one_square(&mut board, key).unwrap_err());
    assert_eq!(errors[1], DropError::Blocked { at: Coord { x: 1, y: 0 } });
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "there is no disc at (0, 0)",
            "the disc at (1, 0) rests on another",
            "the disc at (1, 1) is in the bottom row",
            "square (-1, 0) is outside the board",
        ]
    );
    assert_grid_eq!(board, grid![".r", ".y"]);
}

#[test]
fn the_top_row_does_not_count_towards_a_full_board() {
    assert!(is_full(&grid!["..", "yr", "ry"]));
    assert!(!is_full(&grid!["yr", "y.", "ry"]));
    assert!(!is_full(&grid!["yr", "yr", ".y"]));
    assert!(is_full(&grid![".."]));
}
