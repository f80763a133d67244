//! What a drawing does not show, and so must not pass.

use grid::{Adapter, Grid, assert_picture, grid};

use crate::support::failure;

grid::legend! {
    Asking: u8 { '#' => 0, '?' => 1 }
    Plain: u8 { '#' => 0 }
}

#[track_caller]
fn fails(test: impl FnOnce(), text: &str) -> String {
    let report = failure(test);
    assert!(report.contains(text), "{report}");
    report
}

#[test]
fn a_value_without_a_glyph_matches_nothing() {
    let board = Grid::from([[0, 7]]);
    let reports = [
        fails(|| assert_picture!(Asking::draw(&board), "#?"), "the value at (1, 0) has no glyph"),
        fails(|| assert_picture!(Asking::draw(&board).packed(), "#�"), "(1, 0) has no glyph"),
        fails(|| assert_picture!(&Plain::draw(&board), "#?"), "(1, 0) has no glyph"),
        fails(|| assert_picture!(Plain::draw(&board), "##"), "(1, 0): expected \"#\", found \"?\""),
        fails(|| assert_picture!(Grid::from([[Some(None::<u8>)]]), "?"), "(0, 0) has no glyph"),
    ];
    assert!(!reports.concat().contains("paste"));
    assert_picture!(Asking::draw(&[[0, 1]].into()), "#?");
    assert_picture!(grid!["a"][0], "a");
}

#[test]
fn a_mark_off_the_board_fails_and_is_named() {
    let drawing = grid!["ab"].marked([(0, 0), (-1, 0), (9, 9)]);
    assert_eq!(drawing.to_string(), "===\n[a] b\n===");
    fails(
        || assert_picture!(drawing, "===\n[a] b\n==="),
        "outside the 2 by 1 board: (-1, 0), (9, 9)",
    );
}

#[test]
fn output_past_the_limit_fails_at_once() {
    let output = "x".repeat(30_000) + &"\nx".repeat(30_000);
    fails(|| assert_picture!(output, "x"), "over the limit of 1048576 cells");
    fails(
        || assert_picture!(output.replace('x', "x "), "=\nx\n="),
        "over the limit of 1048576 cells",
    );
}

#[test]
fn a_view_with_a_value_without_a_glyph_matches_nothing() {
    let view = Adapter::new(|board| board, Grid::clone).view(&Grid::from([[Some(None::<u8>)]]));
    fails(|| assert_picture!(view, "?"), "(0, 0) has no glyph");
}

#[test]
fn only_fenced_output_has_a_width_without_rows() {
    assert_picture!("", "===\n===");
    fails(|| assert_picture!("=\n=", "===\n==="), "the sizes differ");
}

#[test]
fn a_title_that_looks_like_a_fence_is_output_too() {
    fails(|| assert_picture!("== Level one ==\n===\na b\n===", ["ab"]), "the sizes differ");
}

#[test]
fn packed_cells_that_run_together_fail() {
    let packed = |cells: &[&str]| Grid::from_fn(cells.len(), 1, |at| cells[at.x]).packed();
    let uneven = "is not as long as the others";
    fails(
        || assert_picture!(packed(&["a", "", "", "b"]), "ab"),
        "the glyph at (1, 0) is not as long",
    );
    fails(|| assert_picture!(packed(&["", "a"]), "a"), uneven);
    fails(|| assert_picture!(packed(&["猫", "", "", "b"]), "猫b"), uneven);
    fails(|| assert_picture!(Grid::from([[1, 23]]).packed(), "123"), uneven);
    fails(|| assert_picture!(Grid::from([[12, 3]]).display_with(|n| *n).packed(), "123"), uneven);

    assert_picture!(Grid::from([[12, 34]]).packed(), "1234");
    assert_picture!(packed(&["猫", "", "b"]), "猫b");
    assert_picture!(packed(&["猫", "b"]), "猫b");
    assert_picture!(packed(&["..", "🐸", "Ab"]), "..🐸Ab");
    assert_picture!(packed(&["a", "b"]).marked([0]), "[a]b");
}
