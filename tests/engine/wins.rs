//! Verdicts on pictures.

use grid::connect4::{self, Board, Disc, Game, Outcome};
use grid::{Grid, assert_picture, grid};

use crate::reference;

/// The directions in which `disc` has won.
fn ways(board: &Board, disc: Disc) -> Vec<&'static str> {
    let checks = [
        ("horizontal", connect4::check_horizontal_win(board, disc)),
        ("vertical", connect4::check_vertical_win(board, disc)),
        ("diagonal", connect4::check_diagonal_wins(board, disc)),
    ];
    let ways: Vec<_> = checks.into_iter().filter_map(|(way, won)| won.then_some(way)).collect();
    assert_eq!(connect4::check_win(board, disc), !ways.is_empty());
    assert_eq!(connect4::winning_line(board, disc).is_some(), !ways.is_empty());
    ways
}

#[track_caller]
fn assert_nobody_wins(board: &Board) {
    assert!(ways(board, Disc::Yellow).is_empty() && ways(board, Disc::Red).is_empty());
}

#[test]
fn a_row_wins_even_at_the_top_right() {
    let board = grid! {
        =========
        . r r r r
        y y y . y
        =========
    };
    assert_eq!(ways(&board, Disc::Red), ["horizontal"]);
    assert!(ways(&board, Disc::Yellow).is_empty());
}

#[test]
fn a_column_wins_even_into_the_top_row() {
    let board = grid! {
        ===
        . y
        r y
        r y
        r y
        ===
    };
    assert_eq!(ways(&board, Disc::Yellow), ["vertical"]);
    assert!(ways(&board, Disc::Red).is_empty());
}

#[test]
fn a_diagonal_wins() {
    let board = grid! {
        =======
        . . . y
        . . y r
        . y r r
        y r y r
        =======
    };
    assert!(connect4::check_win(&board, Disc::Yellow));
    assert_eq!(ways(&board, Disc::Yellow), ["diagonal"]);
}

#[test]
fn the_other_diagonal_wins() {
    let board = grid! {
        =======
        r . . .
        y r . .
        y y r .
        y r y r
        =======
    };
    assert_eq!(ways(&board, Disc::Red), ["diagonal"]);
}

#[test]
fn a_rising_diagonal_in_a_real_game_wins() {
    let board = grid! {
        =============
        . . . . r . .
        . . . r y . .
        . . r y r . .
        . r y r y . .
        . r y r y . y
        =============
    };
    assert_picture!(board.marked(connect4::winning_line(&board, Disc::Red).unwrap()), {
        =====================
        .  .   .   .  [r] . .
        .  .   .  [r]  y  . .
        .  .  [r]  y   r  . .
        . [r]  y   r   y  . .
        .  r   y   r   y  . y
        =====================
    });
}

#[test]
fn a_win_on_the_last_move_is_no_draw() {
    let game = Game::from_moves("211131416572345677654327654322345677654321").unwrap();
    assert_picture!(game, {
        =============
        r y r y r y r
        r r y r y r y
        r y r y r y r
        r y r y r y r
        y r y r y r y
        r y y y r y y
        =============
    });
    assert!(connect4::is_full(&game.board()));
    assert_eq!(game.outcome(), Some(Outcome::Win(Disc::Red)));
}

#[test]
fn a_line_does_not_cross_a_gap_or_the_other_colour() {
    assert_nobody_wins(&grid!["yy.yy", "rryrr"]);
    assert_nobody_wins(&grid!["y", "y", ".", "y", "y"]);
    assert_nobody_wins(&grid!["y....", ".y...", "..r..", "...y.", "....y"]);
}

#[test]
fn a_line_does_not_wrap_around_an_edge() {
    assert_nobody_wins(&grid! {
        =========
        . . . y y
        y y . . .
        . . . r .
        . . . . r
        . . . . .
        r . . . .
        . r . . .
        =========
    });
}

#[test]
fn a_board_too_small_for_a_line_has_no_winner() {
    for (cols, rows) in [(0, 0), (0, 9), (9, 0), (1, 1), (3, 3)] {
        assert_nobody_wins(&Grid::filled(cols, rows, Some(Disc::Red)));
    }
}

/// Every four squares a fixed step apart in memory, which is what a fast check looks at.
#[test]
fn every_line_wins_and_no_run_that_wraps_does() {
    for (cols, rows, lines) in [(7, 6, 69), (8, 8, 130), (13, 5, 116), (4, 16, 94)] {
        let mut wins = 0;
        for stride in [1, cols - 1, cols, cols + 1] {
            for start in 0..cols * rows - 3 * stride {
                let mut board = Board::new(cols, rows);
                (0..4).for_each(|n| board[start + n * stride] = Some(Disc::Red));
                let is_line = !reference::lines(&board, 4, Option::is_some).is_empty();
                assert_eq!(!ways(&board, Disc::Red).is_empty(), is_line, "\n{board}");
                wins += usize::from(is_line);
            }
        }
        assert_eq!(wins, lines, "{cols} by {rows}");
    }
}
