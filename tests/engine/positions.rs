//! Boards that are no legal position.

use grid::connect4::{Board, Disc, Outcome, PositionError, SizedGame};
use grid::{Coord, grid};

type Small = SizedGame<5, 3>;

fn refusal(board: Board) -> String {
    Small::try_from(board).unwrap_err().to_string()
}

#[test]
fn a_wrong_size_is_refused() {
    assert_eq!(
        refusal(Board::new(3, 5)),
        "the board is 3 by 5, but the game is 5 by 3, with or without a hidden row on top"
    );
}

#[test]
fn a_disc_that_has_not_landed_is_named() {
    assert_eq!(
        Small::try_from(grid![".....", "..r..", ".y..."]),
        Err(PositionError::Floating { at: Coord { x: 2, y: 1 } })
    );
    assert_eq!(
        refusal(grid!["r....", "y....", "r....", "y...."]),
        "the disc at (0, 0) is in the hidden row"
    );
}

#[test]
fn impossible_counts_are_refused() {
    let counts = |board| Small::try_from(Board::fit_height(board, 3, None));
    assert_eq!(counts(grid!["r...."]), Err(PositionError::Counts { yellow: 0, red: 1 }));
    assert_eq!(counts(grid!["yy..."]), Err(PositionError::Counts { yellow: 2, red: 0 }));
}

#[test]
fn play_after_a_win_is_refused() {
    let message = "play went on after Yellow won from (0, 2) to (3, 2)";
    // Red has answered.
    assert_eq!(refusal(grid![".....", "rrr..", "yyyyr"]), message);
    // Every disc of the line is buried, so none of them was the last move.
    assert_eq!(refusal(grid!["y....", "rryrr", "yyyyr"]), message);
}

#[test]
fn two_lines_are_legal_only_if_one_move_made_both() {
    let joined = grid!["rrr....", "rrr....", "yyyyyyy"];
    let outcome = SizedGame::<7, 3>::try_from(joined).unwrap().outcome();
    assert_eq!(outcome, Some(Outcome::Win(Disc::Yellow)));
    let apart = grid!["rrr...rrr", "yyyyryyyy"];
    assert!(matches!(SizedGame::<9, 2>::try_from(apart), Err(PositionError::PlayAfterWin { .. })));
}
