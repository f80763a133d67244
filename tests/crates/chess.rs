//! `cozy-chess`, through its FEN.

use cozy_chess::{Board, BoardBuilder, IllegalMoveError};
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
    let lines: Vec<_> = report.lines().collect();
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

fn whole_fen() -> Adapter<Board, char> {
    let parse = |fen: &str| fen.parse().unwrap();
    Adapter::captioned_text(Format::fen(), "w KQkq - 0 1", parse, Board::to_string).algebraic()
}

#[test]
fn captions_hold_the_side_to_move_castling_and_en_passant() {
    let story = || {
        frames! {
            "r...k..."                "r...k..."                        "..kr...."
            "...p...."                "........"                        "........"
            "........"                "........"                        "...P...."
            "....P..."  =["d7d5"]=>   "...pP..."  =["e5d6", "e8a8"]=>   "........"
            "........"                "........"                        "........"
            "........"                "........"                        "........"
            "........"                "........"                        "........"
            "....K..R"                "....K..R"                        "....K..R"
            ("b Kq - 3 9")            ("w Kq d6 0 10")                  ("w K - 1 11")
        }
    };
    story().on(whole_fen().derived(Board::hash)).assert_moves(play);
    let report = failure(|| story().on(whole_fen()).assert_moves(play_forgetting_en_passant));
    assert!(report.contains("expected (\"w Kq d6 0 10\")\n  actual (\"w Kq - 0 10\")"), "{report}");
}

fn play_forgetting_en_passant(board: &mut Board, notation: &str) -> Result<(), IllegalMoveError> {
    play(board, notation)?;
    *board = BoardBuilder { en_passant: None, ..BoardBuilder::from_board(board) }.build().unwrap();
    Ok(())
}

#[test]
fn a_search_plays_chess_and_pastes_whole_positions() {
    let legal_moves = |board: &Board| {
        let mut moves = Vec::new();
        board.generate_moves(|of_piece| {
            moves.extend(of_piece.into_iter().map(|one| one.to_string()));
            false
        });
        moves
    };
    let right = |board: &mut Board, notation: String| play(board, &notation).unwrap();
    let wrong =
        |board: &mut Board, notation: String| play_forgetting_en_passant(board, &notation).unwrap();
    let games = || {
        whole_fen()
            .derived(Board::hash)
            .search([])
            .starting_from(whole_fen().view(&Board::default()).into_grid())
            .cases(12)
    };
    games()
        .play(legal_moves, right)
        .assert_always(|board| assert!(board.colors(!board.side_to_move()).len() <= 16));

    let report = failure(|| {
        games().play(legal_moves, wrong).assert_agree_with(whole_fen(), legal_moves, right)
    });
    assert!(report.contains("=[\"a2a4\"]=>"), "{report}");
    assert!(
        report.contains("(\"w KQkq - 0 1\")") && report.contains("(\"b KQkq a3 0 1\")\n}"),
        "{report}"
    );
}
