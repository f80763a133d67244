//! Playing a game, and the moves that it refuses.

use grid::connect4::{Disc, Game, MovesError, Outcome, PlayError, SizedGame};
use grid::{Adapter, assert_grid_eq, frames, grid};

#[test]
fn discs_land_in_turn() {
    let mut moves = [1, 1, 2].into_iter();
    frames! {
        =======      =======      =======      =======
        . . . .  =>  . . . .  =>  . r . .  =>  . r . .
        . . . .      . y . .      . y . .      . y y .
        =======      =======      =======      =======
    }
    .on(Adapter::new(|picture| SizedGame::<4, 2>::try_from(picture).unwrap(), SizedGame::visible))
    .assert_steps(|game| game.play(moves.next().unwrap()));
}

#[test]
fn the_board_has_a_hidden_row_and_the_printed_game_does_not() {
    let game = SizedGame::<3, 2>::from_moves("221").unwrap();
    assert_grid_eq!(game.board(), grid!["...", ".r.", "yy."]);
    assert_eq!(game.to_string(), "=====\n. r .\ny y .\n=====");
    assert_eq!(game.turn(), Disc::Red);
}

#[test]
fn games_are_equal_when_their_positions_are() {
    assert_eq!(Game::from_moves("1234"), Game::from_moves("3412"));
    assert_ne!(Game::from_moves("12"), Game::from_moves("21"));
    assert_eq!(Game::from_moves(""), Ok(Game::default()));
}

#[test]
fn an_illegal_move_names_the_column_and_changes_nothing() {
    let outcome = Outcome::Win(Disc::Yellow);
    let cases = [
        (
            "",
            7,
            PlayError::NoSuchColumn { x: 7, cols: 7 },
            "there is no column 7: they run from 0 to 6",
        ),
        ("333333", 2, PlayError::ColumnFull { x: 2 }, "column 2 is full"),
        (
            "1212121",
            4,
            PlayError::GameOver { x: 4, outcome },
            "column 4 cannot be played: Yellow has won",
        ),
    ];
    for (moves, x, error, message) in cases {
        let mut game = Game::from_moves(moves).unwrap();
        assert_eq!(game.play(x), Err(error));
        assert_eq!(error.to_string(), message);
        assert_eq!(Ok(game), Game::from_moves(moves));
    }
}

#[test]
fn an_illegal_list_of_moves_names_the_move() {
    let errors = ["440", "48", "4\x1b", "3333333", "12121214"]
        .map(|moves| Game::from_moves(moves).unwrap_err());
    assert_eq!(errors[3], MovesError::ColumnFull { number: 7, column: 3 });
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "move 3: '0' is not a column from 1 to 7",
            "move 2: '8' is not a column from 1 to 7",
            r"move 2: '\u{1b}' is not a column from 1 to 7",
            "move 7: column 3 is full",
            "move 8 comes after the end: Yellow has won",
        ]
    );
}
