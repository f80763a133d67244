//! A tour: a game, pictures checked against the engine, and what a failing picture reports.

use std::panic;

use grid::connect4::{self, Board, Disc, Game, MovesError};
use grid::{Frames, frames};

fn main() -> Result<(), MovesError> {
    let moves = "23344545575";
    let game = Game::from_moves(moves)?;
    println!("1. A game: the moves {moves}.\n");
    for disc in [Disc::Yellow, Disc::Red] {
        if let Some(line) = connect4::winning_line(&game.visible(), disc) {
            println!("{:#}\n{disc} wins.\n", game.visible().marked(line));
        }
    }

    println!("2. Before and after: discs fall one square a round.\n");
    print_side_by_side(&falling());
    falling().assert_steps(connect4::update_whole_board);
    println!("The engine agrees with every frame.\n");

    println!("3. The same pictures, against an engine that forgets the last column.\n");
    println!("{}", report_of(|| falling().assert_steps(forgetful_round)));
    Ok(())
}

fn falling() -> Frames<Option<Disc>> {
    frames! {
        =====      =====      =====
        y . y      y . .      y . .
        r r .  =>  r . y  =>  r . .
        y . .      y r .      y r y
        =====      =====      =====
    }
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

fn print_side_by_side(frames: &Frames<Option<Disc>>) {
    let pictures: Vec<String> = frames.iter().map(Board::to_string).collect();
    let height = pictures[0].lines().count();
    for y in 0..height {
        let parts: Vec<_> = pictures.iter().filter_map(|picture| picture.lines().nth(y)).collect();
        println!("{}", parts.join(if y == height / 2 { "  =>  " } else { "      " }));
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
    fn the_report_is_the_one_in_the_readme() {
        let report = report_of(|| falling().assert_steps(forgetful_round));
        assert!(report.starts_with("step 1 of 2: 2 of 9 cells differ"), "{report}");
        // The boards may have colour.
        let mut lines = report.lines().take(9).filter(|line| !line.contains('\x1b'));
        assert!(lines.all(|line| include_str!("../README.md").contains(line)), "{report}");
    }
}
