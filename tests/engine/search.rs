//! The engine against the plain reference, on boards that a search finds.

use grid::connect4::Disc::{Red, Yellow};
use grid::connect4::{self, Board, Disc};
use grid::{Adapter, Grid};

use crate::reference;

const DISCS: [Option<Disc>; 3] = [None, Some(Yellow), Some(Red)];

fn board() -> Adapter<Board, Option<Disc>> {
    Adapter::new(|picture| picture, Grid::clone)
}

#[test]
fn falling_and_settling_agree() {
    board().assert_agree((7, 6), DISCS, Board::fall, |board| *board = reference::fallen(board));
    board().assert_agree((4, 9), DISCS, Board::settle, |board| {
        (0..9).for_each(|_| *board = reference::fallen(board))
    });
}

#[test]
fn clearing_agrees_on_a_well_of_ten_by_twenty() {
    board().assert_agree((10, 20), DISCS, Board::clear_full_rows, reference::clear_full_rows);
}

#[test]
fn a_win_is_found_exactly_where_there_is_a_line() {
    board().assert_always((7, 7), DISCS, |board| {
        for disc in [Yellow, Red] {
            let lines = reference::lines(board, 4, |&cell| cell == Some(disc));
            assert_eq!(connect4::check_win(board, disc), !lines.is_empty());
        }
    });
}
