//! The exact text that a grid prints.

use grid::{Grid, grid};
use pretty_assertions::assert_eq;

#[test]
fn empty_cells_and_bools_print_as_glyphs() {
    assert_eq!(Grid::from([[None, Some(10)]]).to_string(), "===\n. 10\n===");
    assert_eq!(Grid::from([[true, false]]).to_string(), "===\n# .\n===");
    assert_eq!(Grid::from([[None, Some(false)]]).to_string(), "===\n. '.'\n===");
}

#[test]
fn a_glyph_that_would_not_read_back_is_quoted() {
    let row = |glyph: &str| Grid::from([[glyph]]).to_string().lines().nth(1).unwrap().to_owned();
    let quoted = ["", " ", "a b", "'", "\"x", "=", "===", "=>", "\n", "\x1b[31m", "\u{a0}"];
    assert_eq!(
        quoted.map(row).join(" "),
        r#""" ' ' "a b" '\'' "\"x" '=' "===" "=>" '\n' "\u{1b}[31m" '\u{a0}'"#
    );
    let bare = ["x'", "\\", "█", "=x", "//"];
    assert_eq!(bare.map(row), bare);
}

#[test]
fn the_alternate_form_aligns_numbers_right_and_words_left() {
    let numbers = Grid::from([[Some(2), None], [Some(-128), Some(16)]]);
    assert_eq!(format!("{numbers:#}"), "=======\n   2  .\n-128 16\n=======");
    let words = Grid::from([["🧱", "a"], ["b", "cde"]]);
    assert_eq!(format!("{words:#}"), "======\n🧱 a\nb  cde\n======");
}

#[test]
fn packed_rows_have_no_fence_and_no_raw_escapes() {
    assert_eq!(grid!["a ", "'█"].packed().to_string(), "a \n'█");
    assert_eq!(Grid::from([['\x1b', '\n']]).packed().to_string(), "␛␊");
}

#[test]
fn marked_cells_print_in_brackets() {
    let board = grid!["xo", "ox"];
    assert_eq!(board.marked([(1, 0), (9, 9)]).to_string(), "===\nx [o]\no x\n===");
    assert_eq!(format!("{:#}", board.marked([0])), "=====\n[x] o\no   x\n=====");
}

#[test]
fn cells_without_glyphs_print_through_a_function() {
    let board = Grid::from([[(1, "a b"), (20, "c")]]);
    assert_eq!(board.display_with(|cell| cell.0).to_string(), "===\n1 20\n===");
    assert_eq!(board.display_with(|cell| cell.1).to_string(), "===\n\"a b\" c\n===");
}

#[test]
fn a_large_board_prints_whole() {
    let board = Grid::from_fn(100, 100, |at| at.x * at.y);
    let row = |y: usize| {
        (0..100).map(|x: usize| (x * y).to_string()).collect::<Vec<_>>().join(" ") + "\n"
    };
    let fence = "=".repeat(199);
    assert_eq!(
        board.to_string(),
        format!("{fence}\n{}{fence}", String::from_iter((0..100).map(row)))
    );
}
