//! `assert_steps`.

use std::fmt::Debug;

use grid::story::Accepted;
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
fn unit_and_true_pass_and_so_do_some_and_ok_of_them() {
    frames! { "a" => "a" }.assert_steps(|_| ());
    frames! { "a" => "a" }.assert_steps(|_| true);
    frames! { "a" => "a" }.assert_steps(|_| Some(true));
    frames! { "a" => "a" }.assert_steps(|_| Ok::<_, ()>(Some(())));
}

/// Checks that every kind of story fails on this result, though its board is right.
#[track_caller]
fn assert_refused<R: Accepted + Debug + Copy>(result: R) {
    let whole = Adapter::new(|picture: Grid<char>| picture, Grid::clone);
    let parsed: Frames<char> = "a\n=>\na".parse().unwrap();
    let summaries = [
        summary(|| frames! { "a" => "a" }.assert_steps(|_| result)),
        summary(|| drop(frames! { "a" => "a" }.on(&whole).assert_steps(|_| result))),
        summary(|| parsed.assert_steps(|_| result)),
        summary(|| frames! { "a" =[()]=> "a" }.assert_steps(|_| result)),
        summary(|| drop(frames! { "a" =[0]=> "a" }.on(&whole).assert_moves(|_, _| result))),
    ];
    for summary in summaries {
        assert!(summary.contains(&format!("the step returned {result:?}, but")), "{summary}");
    }
}

#[test]
fn false_none_and_err_fail() {
    assert_refused(false);
    assert_refused(None::<()>);
    assert_refused(Some(false));
    assert_refused(Ok::<_, ()>(false));
    assert_refused(Ok::<_, ()>(None::<bool>));
    assert_refused(Err::<(), _>("the text of the error"));
}

#[test]
fn any_other_result_is_checked_by_its_arrow() {
    frames! { ["a", "."] => [".", "a"] =[-> false]=> [".", "a"] }.assert_steps(Grid::fall);
    let count = |result: i32| frames! { "a" =[-> 2]=> "a" }.assert_steps(|_| result);
    count(2);
    assert_eq!(summary(|| count(-1)), "step 1 of 1: expected the result 2, found -1");

    let remove = |y| {
        frames! { ["a", "b"] =[-> Ok(row) if row == ['a']]=> "b" }.assert_steps(|board| {
            let row = board.get_row(y).ok_or(());
            board.remove_row(0).unwrap();
            row
        });
    };
    remove(0);
    assert!(summary(|| remove(1)).ends_with("found Ok(['b'])"));
}

#[test]
fn a_score_is_never_taken_for_a_board_that_is_a_number() {
    let set = |bits: &mut u64, x: u32, _, _| *bits |= 1 << x;
    let row = Adapter::cells((4, 1), || 0_u64, |bits, x: u32, _| bits >> x & 1 == 1, set);
    let cleared = || frames! { "####" =[-> 0]=> "...." }.on(&row);
    assert_eq!(
        summary(|| _ = cleared().assert_steps(|_| 0_u64)),
        "step 1 of 1: 4 of 4 cells differ"
    );
    let clear = |bits: &mut u64| {
        *bits = 0;
        0_u64
    };
    assert_eq!(cleared().assert_steps(clear), 0);
}

#[test]
fn an_error_fails_the_step_even_if_the_board_is_right() {
    let report = indoc! {"
        step 1 of 1: the step returned Err(RowOutside { y: 5, rows: 1 }), but its arrow has no pattern for that
        help: if you expect that result, write `=[-> Err(RowOutside { y: 5, rows: 1 })]=>`; if no result matters, end the step with a semicolon

             before    actual
         0   ab        ab
    "};
    let step = |board: &mut Grid<char>| board.remove_row(5).map(drop);
    fails_with(|| frames! { "ab" => "ab" }.assert_steps(step), report);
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
