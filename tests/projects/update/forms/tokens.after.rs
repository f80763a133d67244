#![cfg(test)]
use grid::{Grid, assert_grid_eq, assert_picture, grid};

grid::legend! { Depths: u8 { '.' => 0, '~' => 9 } }

#[test]
fn drawn_from_bare_fences() {
    assert_grid_eq!([[1, 2, 3], [4, 5, 6]], grid! {
        =====
        1 2 3
        4 5 6
        =====
    });
}

#[test]
fn shrunk_with_its_legend_and_its_input_kept() {
    // A comment above.
    let mut board = grid! { Depths:
        =====
        ~ .   ~
        . ~ .
        =====
    };
    board.remove_col(2).unwrap();
    assert_grid_eq!(board, grid! { Depths: // A comment after the header.
        ===
        ~ .
        . ~
        === // A comment after the fence.
    }, "a message with {}", "arguments"); /* A comment after the call. */
}

#[test]
fn aligned_if_it_was() {
    assert_grid_eq!([[2, 2048], [-128, 4]], grid! {
        =========
           2 2048
        -128    4
        =========
    });
    assert_grid_eq!([[2, 2048], [-128, 4]], grid! {
        ===
           2 2048
        -128    4
        ===
    });
    assert_grid_eq!([[2, 2048], [-128, 4]], grid! {
        ===
        2 2048
        -128 4
        ===
    });
}

#[test]
fn quoted_where_the_compiler_needs_it() {
    let board = [[None, Some('.'), Some(' '), Some('█'), Some('('), Some('"'), Some('$')]];
    assert_grid_eq!(board, grid::grid! { Option<char>:
        =========================
        . '.' ' ' '█' '(' '"' '$'
        =========================
    });
}

#[test]
fn emptied() {
    assert_grid_eq!(Grid::<u8>::new(2, 0), grid! {
        ===
        ===
    });
}

#[test]
fn printed() {
    assert_picture!("a  b\nc  d\n", {
        ====
        a  b
        c  d
        ====
    });
}

#[test]
fn passing_and_left_alone() {
    assert_grid_eq!([[1, 2]], grid! {
        ===
          1     2 // Untidy, but right.
        ===
    });
}
