#![cfg(test)]
use grid::{Grid, assert_grid_eq, assert_picture, grid};

const SQUARE: [[char; 2]; 2] = [['a', '"'], ['\\', '#']];

#[test]
fn a_line() {
    assert_grid_eq!([['a', '"']], grid!("x"));
    assert_grid_eq!(SQUARE, grid!("x"));
    assert_grid_eq!(SQUARE, grid!(""));
}

#[test]
fn a_block() {
    assert_grid_eq!(SQUARE, grid!("
        xxx
    "));
    assert_grid_eq!(SQUARE, grid!("x\nx\nx\n"));
}

#[test]
fn a_raw_string_gets_the_hashes_it_needs() {
    assert_grid_eq!(SQUARE, grid!(r"
        x
    "));
    assert_grid_eq!([['"', '#', '#']], grid!(r#"x"#));
}

#[test]
fn a_fenced_string() {
    assert_grid_eq!(SQUARE, grid! { char: "
        =
        x
        =
    " });
}

#[test]
fn rows() {
    assert_grid_eq!(SQUARE, grid! {
        "x",
    });
    assert_grid_eq!(SQUARE, grid!["x", "x", "x"]);
    assert_grid_eq!(SQUARE, grid! { char: [] });
    assert_grid_eq!([['a', 'b']], grid! {
        "x",
        "x"
    });
    assert_picture!("ab\nc\n", { "x", "x" });
}

#[test]
fn a_form_that_cannot_hold_the_board_gives_way() {
    // A block would lose the blanks as indentation.
    assert_grid_eq!([[' ', 'a'], [' ', 'b']], grid!("
        x
    "));
    // Packed rows have no wide cells.
    assert_grid_eq!([[1, 10]], grid!["11"]);
    assert_grid_eq!([[1, 10]], grid! {
        "1",
        "1",
    });
    assert_grid_eq!(Grid::<u8>::new(2, 0), grid!["1"]);
}

#[test]
fn two_on_a_line_after_wide_text() {
    let 猫 = "é🧱"; assert_picture!(猫, "x"); assert_picture!("b\nc", ["y"]);
}

#[test]
fn blank_cells_keep_their_columns() {
    grid::assert_picture!("  2   3 128\n     16   8", { #[spaced] ["2 3 128", "16 8"] });
}

#[test]
fn trailing_spaces_are_left_out() {
    grid::assert_picture!("abc \nw   \nq", ["a   ", "wxy", r"q  "]);
}
