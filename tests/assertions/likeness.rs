//! A report looks like its picture.

use grid::{Frames, Grid, assert_grid_eq, assert_picture, grid};
use indoc::indoc;
use pretty_assertions::assert_eq;

use crate::fails_with;
use crate::support::failure;

fn hints(test: impl FnOnce()) -> Vec<String> {
    failure(test).lines().filter_map(|line| line.strip_prefix("hint: ")).map(String::from).collect()
}

#[test]
fn a_well_that_grew_shows_only_its_new_row() {
    let report = indoc! {r#"
        the sizes differ: expected 3 by 2, found 3 by 3 (columns by rows)
        the boards are aligned at the bottom, and the row numbers are those of the taller one

             expected    actual
         0               r..
                         ^^^
         1   gb.         gb.
         2   bgr         bgr

        (0, 0): expected nothing, found 'r'
        (1, 0): expected nothing, found '.'
        (2, 0): expected nothing, found '.'

        actual, ready to paste:
        "r..",
        "gb.",
        "bgr",
    "#};
    fails_with(
        || assert_grid_eq!(grid! { char: ["r..", "gb.", "bgr"] }, grid!["gb.", "bgr"]),
        report,
    );
}

#[test]
fn cells_that_only_one_board_has_are_counted() {
    let report = failure(|| assert_grid_eq!(Grid::filled(5, 2, 0), Grid::filled(2, 6, 0)));
    assert!(report.contains("\n(1, 2): expected 0, found nothing\n… and 6 more"), "{report}");
}

#[test]
fn hints_agree() {
    let flipped = hints(|| assert_grid_eq!(grid! { char: ["a.", ".b"] }, grid![".a", "b."]));
    assert_eq!(flipped, ["the actual board is the expected one flipped left to right"]);
}

#[test]
fn a_packed_screen_is_shown_whole_with_a_caret() {
    let row = "0123456789".repeat(8);
    let output = format!("{row}\n{}", row.replacen('7', "1", 1));
    let report = failure(|| {
        assert_picture!(
            output,
            [
                "01234567890123456789012345678901234567890123456789012345678901234567890123456789",
                "01234567890123456789012345678901234567890123456789012345678901234567890123456789",
            ]
        );
    });
    assert!(
        report.contains(&format!("expected\n 0   {row}\n 1   {row}\n            ^\n")),
        "{report}"
    );
}

#[test]
fn a_large_board_is_stacked_before_it_is_cropped() {
    let mut actual = Grid::filled(35, 23, '.');
    (0..40).for_each(|n| actual[n * 20] = 'x');
    let report = failure(|| assert_grid_eq!(actual, Grid::filled(35, 23, '.')));
    assert!(!report.contains("cropped"), "{report}");
    assert_eq!(report.matches('^').count(), 80);
}

#[test]
fn a_listed_cell_is_never_cropped_away() {
    let mut actual = Grid::filled(300, 300, '.');
    (actual[(0, 0)], actual[(299, 0)], actual[(0, 299)]) = ('x', 'x', 'x');
    let report = failure(|| assert_grid_eq!(actual, Grid::filled(300, 300, '.')));
    assert!(report.ends_with("\n\n(0, 0): expected '.', found 'x'\n… and 2 more"), "{report}");
}

#[test]
fn marks_and_differences_look_different() {
    let report = failure(|| assert_picture!(grid!["ab"].marked([1]), "===\n[a] b\n==="));
    assert!(report.contains(" 0   [a] b       a   [b]\n     ^^^ ^       ^   ^^^\n"), "{report}");
}

#[test]
fn letters_that_look_alike_get_their_code_points() {
    assert!(failure(|| assert_picture!("Х", "X")).contains("(U+0058 against U+0425)"));
    assert!(!failure(|| assert_picture!("█", ".")).contains("U+"));
}

#[test]
fn colour_codes_in_the_output_are_named() {
    let hints = hints(|| assert_picture!("\x1b[31ma\x1b[0mb", "ab"));
    assert!(matches!(&hints[..], [only] if only.contains("ANSI colour codes")), "{hints:?}");
}

#[test]
fn frames_read_at_run_time_get_a_paste_in_their_own_form() {
    let paste = |text: &str| {
        failure(|| text.parse::<Frames<char>>().unwrap().assert_steps(|_| ()))
            .split_once("paste:\n")
            .unwrap()
            .1
            .to_owned()
    };
    assert_eq!(paste("a\"\ncd\n=>\nxx\nxx"), "a\"\ncd");
    assert_eq!(paste("=\n█\n=\n=>\n=\nx\n="), "=\n█\n=");
}
