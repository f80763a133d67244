//! `assert_steps`.

use grid::{Adapter, Frames, Grid, frames};
use indoc::indoc;
use pretty_assertions::assert_eq;

use crate::{fails_with, summary};

#[test]
fn the_first_wrong_step_fails_and_no_later_one_runs() {
    for wrong in 1..=3 {
        let mut steps = 0;
        let first = summary(|| {
            frames! { u8: "0" => "1" => "2" => "3" }.assert_steps(|board| {
                steps += 1;
                board[0] += u8::from(steps != wrong);
            });
        });
        assert_eq!((first, steps), (format!("step {wrong} of 3: 1 of 1 cell differs"), wrong));
    }
}

#[test]
fn a_new_board_is_taken_as_the_result() {
    let flip = |board: &mut Grid<char>| board.clone().flip_horizontal();
    frames! { "ab" => "ba" => "ab" }.assert_steps(flip);
    frames! { "ab" => "ba" }.assert_steps(|board| Ok::<_, ()>(flip(board)));
    let first = summary(|| frames! { "ab" => "ab" }.assert_steps(flip));
    assert_eq!(first, "step 1 of 1: 2 of 2 cells differ");
}

#[test]
fn counts_flags_old_cells_and_removed_rows_are_ignored() {
    frames! { "a." => "a." }.assert_steps(|board| board.fall());
    frames! { "ab" => ".." }.assert_steps(|board| board.clear_full_rows());
    frames! { "ab" => "xb" }.assert_steps(|board| board.set(0, 'x'));
    frames! { ["a", "b"] => "b" }.assert_steps(|board| board.remove_row(0).unwrap());
    frames! { ["a", "b"] => "b" }.assert_steps(|board| board.remove_row(0));
}

#[test]
fn an_error_fails_the_step_even_if_the_board_is_right() {
    let report = indoc! {"
        step 1 of 1: the step returned an error: RowOutside { y: 5, rows: 1 }

             before
         0   ab
    "};
    fails_with(|| frames! { "ab" => "ab" }.assert_steps(|board| board.remove_row(5)), report);
}

#[test]
fn the_board_is_loaded_once_and_keeps_what_the_picture_does_not_show() {
    let car = Adapter::new(|picture: Grid<u8>| (picture[0], 0), |car| [[car.0]].into());
    let accelerate = |(place, speed): &mut (u8, u8)| {
        *speed += 1;
        *place += *speed;
    };
    frames! { "0" => "1" => "3" => "6" }.on(car).assert_steps(accelerate);
}

#[test]
fn a_wrong_adapter_is_told_from_a_wrong_engine() {
    let test = || {
        frames! { ["ab", "cd"] => ["ab", "cd"] }
            .on(Adapter::new(Grid::into_cols, |cols| Grid::from_rows(cols.clone()).unwrap()))
            .assert_steps(|_| -> bool { panic!("the step ran") });
    };
    let report = indoc! {"
        the adapter is wrong, before any step: `view` of the loaded board is not the first frame
        2 of 4 cells differ

             expected    actual
             01          01
         0   ab          ac
              ^           ^
         1   cd          bd
             ^           ^

        (1, 0): expected 'b', found 'c'
        (0, 1): expected 'c', found 'b'

        hint: the actual board is the expected one transposed (are `x` and `y` swapped?)
    "};
    fails_with(test, report);
}

#[test]
fn frames_read_at_run_time_are_checked_alike() {
    let frames: Frames<Option<char>> = "a\n.\n=>\n.\na".parse().unwrap();
    frames.assert_steps(Grid::fall);
    assert_eq!(summary(|| frames.assert_steps(|_| ())), "step 1 of 1: 2 of 2 cells differ");
}
