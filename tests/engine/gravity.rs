//! Falling, settling and clearing rows.

use grid::{Grid, connect4, frames, grid};

#[test]
fn discs_fall_one_square_a_round() {
    frames! {
        =====      =====      =====
        y . y      y . .      y . .
        r r .  =>  r . y  =>  r . .
        y . .      y r .      y r y
        =====      =====      =====
    }
    .assert_steps(connect4::update_whole_board);
}

#[test]
fn a_stack_falls_together_and_a_gap_closes_on_landing() {
    frames! {
        ===      ===      ===                 ===
        a c      . .      . .                 . .
        b .  =>  a c  =>  . .  =[-> false]=>  . .
        . d      b .      a c                 a c
        . .      . d      b d                 b d
        ===      ===      ===                 ===
    }
    .assert_steps(|board| board.fall());
}

#[test]
fn settling_lands_everything_in_order() {
    frames! {
        =======      =======
        a . d .      . . d .
        . c e .  =>  . . e .
        b . f .      a . f .
        . . g .      b c g .
        =======      =======
    }
    .assert_steps(|board| board.settle());
}

#[test]
fn both_say_whether_anything_moved() {
    for gravity in [Grid::fall, Grid::settle] {
        assert!(gravity(&mut grid! { Option<char>: [".a", "b."] }));
        assert!(!gravity(&mut grid![".a", "bc"]));
        assert!(!gravity(&mut grid!["a.b"]));
        assert!(!gravity(&mut Grid::new(3, 0)) && !gravity(&mut Grid::new(0, 3)));
    }
}

#[test]
fn two_full_rows_that_touch_are_both_cleared() {
    frames! {
        =====      =====
        a . .      . . .
        x x x  =>  . . .
        x x x      a . .
        . b b      . b b
        =====      =====
    }
    .assert_steps(|well| assert_eq!(well.clear_full_rows(), 2));
}

#[test]
fn the_top_and_bottom_rows_clear_and_holes_stay() {
    frames! {
        =====      =====
        x x x      . . .
        a a .  =>  . . .
        . . b      a a .
        x x x      . . b
        =====      =====
    }
    .assert_steps(|well| assert_eq!(well.clear_full_rows(), 2));
}

#[test]
fn a_full_well_empties_and_then_stays_empty() {
    let mut counts = Vec::new();
    frames! { ["xx", "xx"] => ["..", ".."] => ["..", ".."] }
        .assert_steps(|well| counts.push(well.clear_full_rows()));
    assert_eq!(counts, [2, 0]);
    assert_eq!(Grid::<Option<u8>>::new(0, 3).clear_full_rows(), 0);
}
