#![cfg(test)]
use grid::{Grid, frames};

grid::legend! { Discs: Option<u8> { '.' => None, 'o' => Some(1) } }

#[test]
fn drawn_from_bare_fences() {
    frames! { Discs:
        ===      ===      ===
        o .  =>  . .  =>  . .
        . o      o .      . .
        . .      . o      o o
        ===      ===      ===
    }
    .assert_steps(Grid::fall);
}

#[test]
fn only_the_frame_that_is_wrong() {
    frames! {
        ===      ===      ===
        a .      . .      .   .
        . .  =>  a .  =>  .   .
        . .      . .      a   .
        ===      ===      ===
    }
    .assert_steps(Grid::fall);
}

#[test]
fn growing() {
    frames! {
        =      =====      ===========
        1  =>  10 10  =>  100 100 100
        =      10 10      100 100 100
               =====      100 100 100
                          ===========
    }
    .assert_steps(|board| *board = Grid::filled(board.num_cols() + 1, board.num_rows() + 1, board[0] * 10));
}

#[test]
fn shrinking() {
    frames! {
        =====      ===      =
        a b c      e f      i
        d e f      h i      =
        g h i  =>  ===  =>
        =====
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
        a
        b
        =
        => // And another.
        ===
        b a
        ===
    }
    .assert_steps(|board| *board = board.clone().rotate_cw());
}

#[test]
fn packed() {
    frames! { "ab" => ["a", "b"] => ["ba"] => "
        b
        a
    " }.assert_steps(|board| *board = board.clone().rotate_cw());
    frames! {
        "ab",
        =>
        "a",
        "b",
    }
    .assert_steps(|board| *board = board.clone().rotate_cw());
}

#[test]
fn in_one_string() {
    frames!("
        a\"
        =>
        a
        \"
        =>
        \"a
    ")
    .assert_steps(|board| *board = board.clone().rotate_cw());
    frames!(r#"
        ====      ======
        🧱 a  =>  '"' 猫
        ====      🧱  a
                  ======
    "#)
    .assert_steps(|board| board.insert_row(0, ['"', '猫']));
}

#[test]
fn on_a_board_of_another_type() {
    let rows = grid::Adapter::new(Grid::into_rows, |rows| Grid::from_rows(rows.clone()).unwrap());
    frames! { ["ab", "cd"] => ["cd", "ab"] }.on(rows).assert_steps(|rows| rows.reverse());
}

#[test]
fn empty_strings_beside_a_fenced_frame_are_drawn() {
    grid::frames! { u8:
        ===      ===      ===
        1 2  =>  2 2  =>  3 2
        3 4      3 4      3 4
        ===      ===      ===
    }
    .assert_steps(|board| board[0] += 1);
}
