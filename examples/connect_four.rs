//! A tour: a story checked against the engine, what a failure reports, and a search for a bug.

use std::panic;

use grid::connect4::{self, Board, Disc, Game, Outcome, PlayError};
use grid::steps::Moves;
use grid::{Adapter, frames};

type Played = Result<Option<Outcome>, PlayError>;

fn story() -> Moves<'static, Option<Disc>, usize, Played> {
    frames! {
        =============                      =============
        r r . . . . .  =[2 -> Ok(None)]=>  r r . . . . .
        y y . . . . .                      y y y . . . .
        =============                      =============
        =[2 -> Ok(None), 3 -> Ok(Some(Outcome::Win(Disc::Yellow)))]=>
        =============
        r r r . . . .
        y y y y . . .
        =============
    }
}

fn main() {
    println!("1. A story: pictures, with the moves and their results on the arrows.\n");
    let source =
        include_str!("connect_four.rs").lines().skip_while(|line| !line.contains("frames! {"));
    source.take_while(|line| !line.starts_with('}')).for_each(|line| println!("{line}"));
    let end = story().on(game()).assert_moves(play);
    println!("\nThe engine agrees with every frame, and ends in {:?}.\n", end.outcome());

    println!("2. The same story, against an engine that counts columns from the right.\n");
    println!(
        "{}\n",
        report_of(|| _ = story().on(game()).assert_moves(|game, x| play(game, 6 - x)))
    );

    println!("3. A search for a board on which a forgetful round of gravity goes wrong.\n");
    println!("{}", report_of(search));
}

fn play(game: &mut Game, x: usize) -> Played {
    game.play(x).map(|()| game.outcome())
}

/// A picture shows the bottom two rows of the board, and any higher disc.
fn game() -> Adapter<Game, Option<Disc>> {
    Adapter::new(
        |picture: Board| Game::try_from(picture.fit_height(6, None)).unwrap(),
        |game| game.visible().fit_height(2, None),
    )
    .y_up()
}

fn search() {
    let discs = [None, Some(Disc::Yellow), Some(Disc::Red)];
    Adapter::new(|picture| picture, Board::clone).assert_agree(
        (7, 6),
        discs,
        forgetful_round,
        connect4::update_whole_board,
    );
}

/// A round of gravity with an off-by-one bug.
fn forgetful_round(board: &mut Board) {
    for y in (0..board.num_rows()).rev() {
        for x in 0..board.num_cols() - 1 {
            if connect4::can_disc_fall(board, (x, y)) {
                connect4::drop_disc_one_square(board, (x, y)).expect("it can fall");
            }
        }
    }
}

/// The message with which a test fails.
fn report_of(test: fn()) -> String {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(test);
    panic::set_hook(usual_hook);
    *outcome.expect_err("the test should fail").downcast().expect("a report is a `String`")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_story_holds() {
        assert_eq!(
            story().on(game()).assert_moves(play).outcome(),
            Some(Outcome::Win(Disc::Yellow))
        );
    }

    #[test]
    fn the_search_finds_one_disc_that_does_not_fall() {
        let report = *panic::catch_unwind(search).unwrap_err().downcast::<String>().unwrap();
        assert!(
            report
                .ends_with("frames! {\n    =      =\n    y  =>  .\n    .      y\n    =      =\n}"),
            "{report}"
        );
    }
}
