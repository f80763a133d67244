//! The engine against the plain reference, on boards that a search finds.

use grid::connect4::Disc::{Red, Yellow};
use grid::connect4::{self, Board, Disc, Game, Outcome};
use grid::{Adapter, Grid};

use crate::reference;

const DISCS: [Option<Disc>; 3] = [None, Some(Yellow), Some(Red)];

fn board() -> Adapter<Board, Option<Disc>> {
    Adapter::new(|picture| picture, Grid::clone)
}

#[test]
fn falling_and_settling_agree() {
    let fall = |board: &mut Board| {
        let after = reference::fallen(board);
        after != std::mem::replace(board, after.clone())
    };
    board().search(DISCS).random(7, 6).assert_agree(Board::fall, fall);
    let settle = |board: &mut Board| (0..9).filter(|_| fall(board)).count() > 0;
    board().search(DISCS).random(4, 9).assert_agree(Board::settle, settle);
}

#[test]
fn clearing_agrees_on_a_well_of_ten_by_twenty() {
    board()
        .search(DISCS)
        .random(10, 20)
        .assert_agree(Board::clear_full_rows, reference::clear_full_rows);
}

fn open_columns(board: &Board) -> Vec<usize> {
    let has_won = |disc| !reference::lines(board, 4, |&cell| cell == Some(disc)).is_empty();
    if has_won(Yellow) || has_won(Red) {
        return Vec::new();
    }
    (0..board.num_cols()).filter(|&x| board[(x, 0)].is_none()).collect()
}

/// Connect Four in the plainest code.
fn play_plainly(board: &mut Board, x: usize) -> Option<Outcome> {
    let disc = if board.iter().flatten().count().is_multiple_of(2) { Yellow } else { Red };
    let y = (0..board.num_rows()).rfind(|&y| board[(x, y)].is_none()).unwrap();
    board[(x, y)] = Some(disc);
    if reference::lines(board, 4, |&cell| cell == Some(disc)).is_empty() {
        board.iter().all(Option::is_some).then_some(Outcome::Draw)
    } else {
        Some(Outcome::Win(disc))
    }
}

#[test]
fn a_game_agrees_with_the_plain_rules_after_every_move() {
    let play = |game: &mut Game, x| game.play(x).map(|()| game.outcome()).unwrap();
    Adapter::new(|picture: Board| Game::try_from(picture).unwrap(), Game::visible)
        .search([])
        .starting_from(Board::new(7, 6))
        .play(Game::legal_moves, play)
        .assert_agree_with(board(), open_columns, play_plainly);
}

#[test]
fn a_game_keeps_the_laws() {
    let rack = Adapter::new(|picture: Board| Game::try_from(picture).unwrap(), Game::visible)
        .caption(|game| format!("{:?}", game.outcome()), |_, _| ());
    let games =
        || rack.search([]).starting_from(Board::new(7, 6)).play(Game::legal_moves, Game::play);
    games()
        .must_reach("a full column", |game| {
            game.outcome().is_none() && game.legal_moves().count() < 7
        })
        .assert_refuses(|_| [0, 1, 2, 3, 4, 5, 6, 7, usize::MAX]);
    games().assert_symmetric(Grid::flip_horizontal, |x| 6 - x);
}

#[test]
fn gravity_is_the_same_in_a_mirror() {
    let boards = || board().search(DISCS).random(7, 6);
    boards().assert_symmetric(Grid::flip_horizontal, Board::fall);
    boards().assert_symmetric(Grid::flip_horizontal, Board::settle);
    boards().assert_symmetric(Grid::flip_horizontal, Board::clear_full_rows);
}

#[test]
fn a_win_is_found_exactly_where_there_is_a_line() {
    board().search(DISCS).random(7, 7).assert_always(|board| {
        for disc in [Yellow, Red] {
            let lines = reference::lines(board, 4, |&cell| cell == Some(disc));
            assert_eq!(connect4::check_win(board, disc), !lines.is_empty());
        }
    });
}
