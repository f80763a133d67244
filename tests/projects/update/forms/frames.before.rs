#![cfg(test)]
use grid::{Grid, frames};

grid::legend! { Discs: Option<u8> { '.' => None, 'o' => Some(1) } }

#[test]
fn drawn_from_bare_fences() {
    frames! { Discs:
        ===      ===      ===
        o .  =>  ===  =>  ===
        . o
        . .
        ===
    }
    .assert_steps(Grid::fall);
}

#[test]
fn only_the_frame_that_is_wrong() {
    frames! {
        ===      ===      ===
        a .      a .      .   .
        . .  =>  . .  =>  .   .
        . .      . .      a   .
        ===      ===      ===
    }
    .assert_steps(Grid::fall);
}

#[test]
fn growing() {
    frames! {
        =      =      =
        1  =>  1  =>  1
        =      =      =
    }
    .assert_steps(|board| *board = Grid::filled(board.num_cols() + 1, board.num_rows() + 1, board[0] * 10));
}

#[test]
fn shrinking() {
    frames! {
        =====      =====      =====
        a b c      a b c      a b c
        d e f      d e f      d e f
        g h i  =>  g h i  =>  g h i
        =====      =====      =====
    }
    .assert_steps(|board| {
        board.remove_col(0)?;
        board.remove_row(0).map(drop)
    });
}

#[test]
fn stacked() {
    frames! {
        ===
        a b
        ===
        // A comment between frames.
        =>
        =
        =
        => // And another.
        ===
        x x
        ===
    }
    .assert_steps(|board| *board = board.clone().rotate_cw());
}

#[test]
fn packed() {
    frames! { "ab" => [] => ["x", "x"] => "" }.assert_steps(|board| *board = board.clone().rotate_cw());
    frames! {
        "ab",
        =>
        "x",
    }
    .assert_steps(|board| *board = board.clone().rotate_cw());
}

#[test]
fn in_one_string() {
    frames!("
        a\"
        =>
        x
        =>
        xxx
    ")
    .assert_steps(|board| *board = board.clone().rotate_cw());
    frames!(r"
        ====      =
        🧱 a  =>  =
        ====
    ")
    .assert_steps(|board| board.insert_row(0, ['"', '猫']));
}

#[test]
fn on_a_board_of_another_type() {
    let rows = grid::Adapter::new(Grid::into_rows, |rows| Grid::from_rows(rows.clone()).unwrap());
    frames! { ["ab", "cd"] => [] }.on(rows).assert_steps(|rows| rows.reverse());
}

#[test]
fn empty_strings_beside_a_fenced_frame_are_drawn() {
    grid::frames! { u8:
        ===
        1 2  =>  ""  =>  ""
        3 4
        ===
    }
    .assert_steps(|board| board[0] += 1);
}
