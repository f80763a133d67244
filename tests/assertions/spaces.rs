//! Printed output is compared space by space, unless it is what a `Grid` prints.

use grid::{Grid, assert_picture, grid};

use crate::support::failure;

#[track_caller]
fn fails(test: impl FnOnce(), text: &str) {
    let report = failure(test);
    assert!(report.contains(text), "{report}");
}

const ONLY_SPACES: &str =
    "only the spaces differ; if the output is right, run the tests once with GRID_UPDATE=1";

#[test]
fn every_space_before_a_word_counts() {
    for output in ["x   o\no x", "x o\n o x", " x o\n o x", "x\to\no\tx", "xo\nox"] {
        fails(|| assert_picture!(output, "===\nx o\no x\n==="), ONLY_SPACES);
        fails(|| assert_picture!(output, { #[spaced] "x o", "o x" }), ONLY_SPACES);
    }
}

#[test]
fn a_fenced_row_is_its_cells_without_quotes_from_the_column_of_the_fence() {
    assert_picture!("  █ a b\n12   .\n", {
        ==========
          '█' "a b"
        12   '.'
        ==========
    });
    assert_picture!(" x\no", "=\n     x\n    o\n    =");
}

#[test]
fn only_spaces_at_the_end_of_a_line_are_ignored() {
    assert_picture!("a b  \r\nc d \r\n", "===\na b\nc d\n===");
    fails(|| assert_picture!("ab\t", "ab"), r#"found "\t""#);
    fails(|| assert_picture!("ab\u{a0}", "ab"), "the sizes differ");
    fails(|| assert_picture!("ab\rcd", ["ab", "cd"]), "the sizes differ");
    fails(|| assert_picture!("ab\r", "ab"), r#"found "\r""#);
    assert_picture!("ab\t ", "ab\t");
}

#[test]
fn options_fill_the_picture_and_never_the_output() {
    for output in ["ab \nabc", "ab\nabc"] {
        fails(|| assert_picture!(output, { #[ragged = '.'] "ab.", "abc" }), r#"expected ".""#);
        fails(|| assert_picture!(output, { #[ragged = '.'] "ab", "abc" }), r#"expected ".""#);
    }
    assert_picture!("ab.\nabc", { #[ragged = '.'] "ab ", "abc" });
    assert_picture!("1 . .\n1 2 3", { #[ragged = '.'] #[spaced] "1", "1 2 3" });
    assert_picture!("1 . .\n1 2 3", {
        #[ragged = '.']
        "=====\n1\n1 2 3\n====="
    });
    assert_picture!("1\n1 2 3", {
        #[ragged]
        "=====\n1\n1 2 3\n====="
    });
}

#[test]
fn a_grid_is_compared_by_its_cells_however_it_is_aligned() {
    let board = Grid::from([[1, 200], [30, 4]]);
    for output in [format!("{board}"), format!("{board:#}\n")] {
        assert_picture!(output, "===\n1   200\n 30 4\n===");
        assert_picture!(output, { #[spaced] "1 200", "30 4" });
        fails(|| assert_picture!(output, "===\n1 200\n30 5\n==="), r#"(1, 1): expected "5""#);
    }
    assert_picture!(grid!["a ", "b "], ["a", "b"]);
    fails(
        || assert_picture!(Grid::from([["a", ""], ["b", "c"]]), { #[spaced] "a", "b c" }),
        "expected nothing",
    );
}

#[test]
fn only_a_grid_tells_a_quoted_dot_from_a_bare_one() {
    assert_picture!(". a", "===\n'.' a\n===");
    fails(|| assert_picture!("===\n. a\n===", "===\n'.' a\n==="), r#"expected "." in quotes"#);
    fails(|| assert_picture!(Grid::from([[Some('.')]]), "."), r#"found "." in quotes"#);
}

#[test]
fn any_other_fences_are_rows() {
    let are_rows =
        "its lines of `=` are rows; if it is right, run the tests once with GRID_UPDATE=1";
    for output in
        ["=====\na   b  c\n=====", " =====\n a b c\n =====", "=====\na b c\n=====\nScore: 3"]
    {
        fails(|| assert_picture!(output, ["abc"]), are_rows);
        fails(|| assert_picture!(output, "=====\na b c\n====="), are_rows);
    }
    assert_picture!("=====\na   b  c\n=====", ["=====", "a   b  c", "====="]);
}

#[test]
fn a_border_that_is_drawn_is_checked_even_if_a_grid_could_print_it() {
    assert_picture!("===\n| |\n===", ["===", "| |", "==="]);
    fails(|| assert_picture!("===\n| x\n===", ["===", "| |", "==="]), r#"(2, 1): expected "|""#);
    fails(|| assert_picture!("| |", ["===", "| |", "==="]), "the sizes differ");
}
