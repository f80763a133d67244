//! Packed pictures.

use grid::{Grid, grid};
use pretty_assertions::assert_eq;

use crate::support::failure;

#[test]
fn every_form_gives_the_same_grid() {
    let expected = Grid::from([['.', '.', 'x'], ['.', 'o', '.']]);
    let block = grid!(
        "
        ..x
        .o.
        "
    );
    let rows = grid! {
        "..x",
        ".o.",
    };
    for form in [block, rows, grid!["..x", ".o."], grid!(["..x", r".o.",]), grid!("..x\n.o.\n")] {
        assert_eq!(form, expected);
    }
    assert_eq!("..x\n.o.".parse(), Ok(expected));
}

#[test]
fn a_string_without_a_line_break_is_one_row_taken_exactly() {
    assert_eq!(grid!(" a "), Grid::from([[' ', 'a', ' ']]));
    assert_eq!(grid!("==="), Grid::from([['='; 3]]));
    assert_eq!("===".parse(), Ok(Grid::from([['='; 3]])));
}

#[test]
fn only_a_string_that_starts_with_a_line_break_loses_its_indentation() {
    assert_eq!(grid!("\n   a\n  bc\n  "), Grid::from([[' ', 'a'], ['b', 'c']]));
    assert_eq!(grid!("  a\n bc\n"), Grid::from([[' ', ' ', 'a'], [' ', 'b', 'c']]));
}

#[test]
fn a_cell_is_a_grapheme() {
    let cells = [["e\u{301}", "👨‍👩‍👧", "🇳🇴", "█"]];
    assert_eq!(grid! { &str: "e\u{301}👨‍👩‍👧🇳🇴█" }, Grid::from(cells));
    assert_eq!(cells[0].concat().parse(), Ok(Grid::from(cells).map(String::from)));
}

#[test]
fn quotes_and_backslashes_are_plain_cells() {
    assert_eq!(grid![r#"'"\"#], Grid::from([['\'', '"', '\\']]));
}

#[test]
fn a_floor_of_equals_signs_is_no_fence() {
    assert_eq!(grid!("..x\n==="), grid!["..x", "==="]);
}

#[test]
fn from_lines_pads_short_rows_and_keeps_indentation() {
    assert_eq!(Grid::from_lines("\u{feff}  #\r\n\r\n#\r\n"), grid!["  #", "   ", "#  "]);
    assert_eq!(Grid::from_lines(""), Grid::new(0, 0));
}

#[test]
fn from_lines_refuses_to_pad_past_the_limit() {
    let text = "x".repeat(10_000) + &"\n".repeat(10_000);
    assert_eq!(
        failure(|| Grid::from_lines(&text)),
        "a 10000 by 10000 grid is over the limit of 67108864 cells"
    );
}
