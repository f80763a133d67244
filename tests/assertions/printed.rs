//! `assert_picture!`.

use grid::{Grid, assert_picture};
use indoc::indoc;
use pretty_assertions::assert_eq;

use crate::{fails_with, summary};

#[test]
fn the_picture_may_have_any_form() {
    assert_picture!("ab\ncd", ["ab", "cd"]);
    assert_picture!("ab\ncd\n", { "ab", "cd" });
    assert_picture!(String::from("ab\r\ncd\r\n"), "\n  ab\n  cd\n  ", "with a {}", "message");
    assert_picture!(format_args!("a   b\n c d"), {
        =====
        a   b
         c d
        =====
    });
}

#[test]
fn fenced_output_is_read_as_a_picture_whatever_the_form_of_the_expected_one() {
    let board = Grid::from([['a', ' '], ['c', 'd']]);
    assert_picture!(board, ["a", "cd"]);
    assert_picture!(board, {
        =====
        a ' '
        c d
        =====
    });
    assert_eq!(summary(|| assert_picture!(board, ["ab", "cd"])), "1 of 4 cells differs");
}

#[test]
fn a_border_that_the_picture_draws_is_no_fence() {
    assert_picture!("=====\n| o |\n=====\n", ["=====", "| o |", "====="]);
    let moved = || assert_picture!("======\n|  oo |\n======", ["======", "| oo  |", "======"]);
    assert_eq!(summary(moved), "2 of 21 cells differ");
}

fn offer(test: impl FnOnce()) -> String {
    crate::support::failure(test).split_once("ready to paste:\n").unwrap().1.to_owned()
}

#[test]
fn blanks_inside_a_border_are_kept_in_the_offer() {
    assert_eq!(offer(|| assert_picture!("===\na b\n\n===", "")), r#"["===", "a b", "", "==="]"#);
    assert_eq!(offer(|| assert_picture!("===\na b\n===", "")), r#""ab""#);
}

#[test]
fn packed_output_is_offered_as_packed_rows() {
    assert_eq!(offer(|| assert_picture!("X.O\n...", "=\n=")), r#"["X.O", "..."]"#);
}

#[test]
fn blanks_at_the_end_of_a_row_count_on_neither_side() {
    assert_picture!("a  \nbc", ["a", "bc    "]);
}

#[test]
fn output_is_not_dedented() {
    assert!(summary(|| assert_picture!("\n a\n b", ["a", "b"])).contains("found 2 by 3"));
    assert_picture!("\n a\n b", ["", " a", " b"]);
}

#[test]
fn blank_rows_count() {
    assert!(summary(|| assert_picture!("a\n\n", "a")).contains("expected 1 by 1, found 1 by 2"));
    assert_picture!("a\n\n", ["a", ""]);
    assert_picture!("\n", "\n\n");
    assert!(summary(|| assert_picture!("", "\n\n")).contains("expected 0 by 1, found 0 by 0"));
}

#[test]
fn glyphs_are_compared_as_text() {
    assert_eq!(summary(|| assert_picture!("1.0", "=\n1\n=")), "1 of 1 cell differs");
}

#[test]
fn the_dot_of_a_some_is_not_none() {
    let board = Grid::from([[Some(false), None]]);
    assert_picture!(board, "===\n'.' .\n===");
    assert_eq!(summary(|| assert_picture!(board, "===\n. '.'\n===")), "2 of 2 cells differ");
    assert!(offer(|| assert_picture!(board, "=\n=")).contains("'.' ."));
}

#[test]
fn no_output_fails_any_picture_with_cells() {
    assert!(summary(|| assert_picture!("", "a")).contains("found 0 by 0"));
}

#[test]
fn a_wrong_word_is_named_as_a_cell() {
    let report = indoc! {r#"
        1 of 4 cells differs

             expected    actual
         0   1   2       1   2
         1   3  [4]      3 [16]

        (1, 1): expected "4", found "16"

        actual, ready to paste:
        "
            ====
            1  2
            3 16
            ====
        "
    "#};
    fails_with(|| assert_picture!("1  2\n3 16", "===\n1 2\n3 4\n==="), report);
}

#[test]
fn escapes_in_the_output_do_not_reach_the_terminal() {
    let report = indoc! {r#"
        2 of 4 cells differ

             expected             actual
         0   a [b]     [c]  .     a [\u{1b}][\t] .

        (1, 0): expected "b", found "\u{1b}"
        (2, 0): expected "c", found "\t"

        actual, ready to paste:
        "a\u{1b}\t."
    "#};
    fails_with(|| assert_picture!("a\x1b\t.", "abc."), report);
}
