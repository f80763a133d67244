//! `cozy-chess`, through its FEN.

use cozy_chess::{Board, IllegalMoveError};
use grid::{Adapter, Format, frames};
use pretty_assertions::assert_eq;

use crate::support::failure;

/// `rest` is what follows the pieces in a FEN: who moves, castling and so on.
fn chess(rest: &'static str) -> Adapter<Board, char> {
    Adapter::text(
        Format::fen(),
        move |pieces| format!("{pieces} {rest}").parse().unwrap(),
        |board: &Board| board.to_string().split(' ').take(1).collect(),
    )
    .algebraic()
}

fn play(board: &mut Board, notation: &str) -> Result<(), IllegalMoveError> {
    board.try_play(notation.parse().unwrap())
}

/// The crate writes castling as the king taking its rook.
#[test]
fn both_sides_castle() {
    frames! {
        "r...k..r"               "r...k..r"               "..kr...r"
        "........"               "........"               "........"
        "........"               "........"               "........"
        "........"  =["e1h1"]=>  "........"  =["e8a8"]=>  "........"
        "........"               "........"               "........"
        "........"               "........"               "........"
        "........"               "........"               "........"
        "R...K..R"               "R....RK."               "R....RK."
    }
    .on(chess("w KQkq - 0 1"))
    .assert_moves(play);
}

#[test]
fn a_pawn_takes_en_passant_and_a_king_cannot_jump() {
    let end = frames! {
        "....k..."                       "....k..."                         "....k..."
        "...p...."                       "........"                         "........"
        "........"                       "...P...."                         "...P...."
        "....P..."  =["d7d5", "e5d6"]=>  "........"  =["e8e6" -> Err(_)]=>  "........"
        "........"                       "........"                         "........"
        "........"                       "........"                         "........"
        "........"                       "........"                         "........"
        "....K..."                       "....K..."                         "....K..."
    }
    .on(chess("b - - 0 1"))
    .assert_moves(play);
    assert_eq!(end.side_to_move(), cozy_chess::Color::Black);
}

#[test]
fn a_report_names_the_move_and_the_squares() {
    let story = frames! {
        "k......."               ".k......"
        "........"               "........"
        "........"               "........"
        "........"  =["a8a7"]=>  "........"
        "........"               "........"
        "........"               "........"
        "........"               "........"
        "K......."               "K......."
    };
    let report = failure(|| story.on(chess("b - - 0 1")).assert_moves(play));
    let lines = Vec::from_iter(report.lines());
    assert_eq!(lines[0], r#"step 1 of 1, move "a8a7": 2 of 64 cells differ"#);
    assert_eq!(
        lines[3..5],
        ["     abcdefgh    abcdefgh    abcdefgh", " 8   k.......    .k......    ........"]
    );
    assert!(
        report.contains("\nb8: expected 'k', found '.'\na7: expected '.', found 'k'\n"),
        "{report}"
    );
}
