#![cfg(test)]
use grid::{Grid, assert_grid_eq, assert_picture, grid};

const SQUARE: [[char; 2]; 2] = [['a', '"'], ['\\', '#']];

#[test]
fn a_line() {
    assert_grid_eq!([['a', '"']], grid!("a\""));
    assert_grid_eq!(SQUARE, grid!("
        a\"
        \\#
    "));
    assert_grid_eq!(SQUARE, grid!("
        a\"
        \\#
    "));
}

#[test]
fn a_block() {
    assert_grid_eq!(SQUARE, grid!("
        a\"
        \\#
    "));
    assert_grid_eq!(SQUARE, grid!("a\"\n\\#\n"));
}

#[test]
fn a_raw_string_gets_the_hashes_it_needs() {
    assert_grid_eq!(SQUARE, grid!(r#"
        a"
        \#
    "#));
    assert_grid_eq!([['"', '#', '#']], grid!(r###""##"###));
}

#[test]
fn a_fenced_string() {
    assert_grid_eq!(SQUARE, grid! { char: "
        =====
        a '\"'
        \\ #
        =====
    " });
}

#[test]
fn rows() {
    assert_grid_eq!(SQUARE, grid! {
        "a\"",
        "\\#",
    });
    assert_grid_eq!(SQUARE, grid!["a\"", "\\#"]);
    assert_grid_eq!(SQUARE, grid! { char: ["a\"", "\\#"] });
    assert_grid_eq!([['a', 'b']], grid! {
        "ab"
    });
    assert_picture!("ab\nc\n", { "ab", "c" });
}

#[test]
fn a_form_that_cannot_hold_the_board_gives_way() {
    // A block would lose the blanks as indentation.
    assert_grid_eq!([[' ', 'a'], [' ', 'b']], grid!([" a", " b"]));
    // Packed rows have no wide cells.
    assert_grid_eq!([[1, 10]], grid!["
        ====
        1 10
        ====
    "]);
    assert_grid_eq!([[1, 10]], grid! {
        "
            ====
            1 10
            ====
        ",
    });
    assert_grid_eq!(Grid::<u8>::new(2, 0), grid!["
        ===
        ===
    "]);
}

#[test]
fn two_on_a_line_after_wide_text() {
    let 猫 = "é🧱"; assert_picture!(猫, "é🧱"); assert_picture!("b\nc", ["b", "c"]);
}

#[test]
fn blank_cells_keep_their_columns() {
    grid::assert_picture!("  2   3 128\n     16   8", { #[spaced] ["  2   3 128", "     16   8"] });
}

#[test]
fn trailing_spaces_are_left_out() {
    grid::assert_picture!("abc \nw   \nq", ["abc", "w", "q"]);
}
