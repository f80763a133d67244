//! The layouts of frames.

use grid::{Frames, Grid, frames, grid};
use pretty_assertions::assert_eq;

#[track_caller]
fn check(frames: Frames<char>) {
    assert_eq!(frames.into_iter().collect::<Vec<_>>(), [grid!["ab", "cd"], grid!["xyz"]]);
}

#[test]
fn frames_stand_one_below_the_other() {
    check(frames! {
        ===
        a b
        c d
        ===
        =>
        =====
        x y z
        =====
    });
    check("===\na b\nc d\n===\n=>\n=====\nx y z\n=====".parse().unwrap());
}

#[test]
fn frames_of_different_sizes_stand_side_by_side_with_the_arrow_on_any_line() {
    check(frames! {
        ===  =>  =====
        a b      x y z
        c d      =====
        ===
    });
    check(frames! {
        ===      =====
        a b      x y z
        c d      =====
        ===  =>
    });
    check("===    =====\na b    x y z\nc d    =====\n=== =>".parse().unwrap());
}

#[test]
fn frames_may_be_packed_in_any_form() {
    check(frames! { ["ab", "cd"] => "xyz" });
    check(frames! { "ab", "cd", => "xyz", });
    check(frames! { { "ab", "cd" } => { "xyz" } });
    check(frames! {
        "
        ab
        cd
        " => "
        xyz
        "
    });
    check(frames!(
        "
        ab
        cd
        =>
        xyz
        "
    ));
    check("ab\ncd\n\n=>\n\nxyz\n".parse().unwrap());
}

#[test]
fn forms_may_be_mixed() {
    check(frames! {
        ===
        a b
        c d
        ===
        => "xyz"
    });
}

#[test]
fn a_long_row_of_frames_may_wrap() {
    let frames = frames! {
        =      =
        1  =>  2  =>
        =      =

        =      =
        3  =>  4
        =      =
    };
    assert!(frames.iter().map(|frame| frame[0]).eq(1..=4));
}

#[test]
fn columns_are_counted_as_they_are_displayed() {
    let text = "
        ========      ========
        🧱 🧱 🧱  =>  .  .  🧱
        ========      ========
    ";
    let frames: Vec<Grid<char>> = text.parse::<Frames<char>>().unwrap().into_iter().collect();
    assert_eq!(frames, [grid!["🧱🧱🧱"], grid!["..🧱"]]);
    check("===\t\t=====\na b\t=>\tx y z\nc d\t\t=====\n===".parse().unwrap());
}
