//! The games in `tests/data`, which another engine played and judged.

use grid::connect4::{self, Board, Disc, Game, Outcome};
use grid::{Grid, assert_grid_eq};

grid::legend! {
    Recorded: Option<Disc> {
        '.' => None,
        'x' => Some(Disc::Yellow),
        'o' => Some(Disc::Red),
    }
}

/// The moves, the outcome and the last board of each game.
fn games() -> Vec<(&'static str, Outcome, Board)> {
    let game = |line: &'static str| {
        let [moves, winner, board] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let outcome = match winner {
            "first" => Outcome::Win(Disc::Yellow),
            "second" => Outcome::Win(Disc::Red),
            "draw" => Outcome::Draw,
            _ => panic!("unknown winner in {line}"),
        };
        (moves, outcome, Recorded::parse(&board.replace('/', "\n")).unwrap())
    };
    let games: Vec<_> = include_str!("../data/games.tsv").lines().map(game).collect();
    assert_eq!(games.len(), 500);
    games
}

fn winner(board: &Board) -> Option<Outcome> {
    [Disc::Yellow, Disc::Red]
        .into_iter()
        .find(|&disc| connect4::check_win(board, disc))
        .map(Outcome::Win)
}

#[test]
fn discs_dropped_from_the_hidden_row_give_the_recorded_board_and_verdict() {
    for (moves, outcome, last) in games() {
        let mut board = Grid::new(7, 7);
        let mut verdict = None;
        for (digit, disc) in moves.bytes().zip([Disc::Yellow, Disc::Red].into_iter().cycle()) {
            assert_eq!(verdict, None, "{moves} ended early\n{board}");
            board[(digit - b'1', 0)] = Some(disc);
            while connect4::update_whole_board(&mut board) {}
            verdict = winner(&board).or(connect4::is_full(&board).then_some(Outcome::Draw));
        }
        assert_grid_eq!(board, last.fit_height(7, None), "{moves}");
        assert_eq!(verdict, Some(outcome), "{moves}");
    }
}

#[test]
fn a_game_gives_the_recorded_board_and_verdict() {
    for (moves, outcome, last) in games() {
        let game = Game::from_moves(moves).unwrap();
        assert_grid_eq!(game.visible(), last, "{moves}");
        assert_eq!(game.outcome(), Some(outcome), "{moves}");
        assert_eq!(Game::try_from(last), Ok(game), "{moves}");
    }
}
