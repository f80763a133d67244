//! The whole text of a report.

use grid::connect4::Board;
use grid::{Grid, assert_grid_eq, frames, grid};
use indoc::indoc;

use crate::fails_with;

#[derive(Debug, PartialEq)]
enum Block {
    Empty,
    Garbage { age: u8 },
}

grid::legend! {
    Blocks: Block { '.' => Block::Empty, '#' => Block::Garbage { age: 0 } }
}

#[test]
fn a_step_shows_the_board_before_and_both_boards_after() {
    let mut rounds = 0;
    let tired = |board: &mut Board| {
        rounds += 1;
        board.fall();
        if rounds == 2 {
            board[(2, 1)] = board[(2, 2)].take();
        }
    };
    let frames = frames! {
        =====      =====      =====
        y . y      y . .      y . .
        r r .  =>  r . y  =>  r . .
        y . .      y r .      y r y
        =====      =====      =====
    };
    let report = indoc! {"
        step 2 of 2: 2 of 9 cells differ

             before    expected    actual
         0   y . .     y  .  .     y  .  .
         1   r . y     r  . [.]    r  . [y]
         2   y r .     y  r [y]    y  r [.]

        (2, 1): expected None, found Some(Yellow)
        (2, 2): expected Some(Yellow), found None

        hint: the step changed nothing

        actual, ready to paste:
        =====
        y . .
        r . y
        y r .
        =====
    "};
    fails_with(|| frames.assert_steps(tired), report);
}

#[test]
fn unequal_sizes_are_stated_and_both_boards_drawn() {
    let board = grid! { char: ["abc", "dex"] };
    let report = indoc! {r#"
        the sizes differ: expected 2 by 3, found 3 by 2 (columns by rows)

             expected    actual
         0   ab          abc
                           ^
         1   dd          dex
              ^           ^^
         2   ef
             ^^

        (1, 1): expected 'd', found 'e'

        actual, ready to paste:
        "abc",
        "dex",
    "#};
    fails_with(|| assert_grid_eq!(board, grid!["ab", "dd", "ef"]), report);
}

#[test]
fn blanks_and_control_characters_are_visible() {
    let board = Grid::from([['a', ' ', '\t', '\x1b', '\u{a0}']]);
    let report = indoc! {r#"
        3 of 5 cells differ

             expected                     actual
         0   a  ␣ [␣] [␣]     [␣]         a  ␣ [\t][\u{1b}][\u{a0}]

        (2, 0): expected ' ', found '\t'
        (3, 0): expected ' ', found '\u{1b}'
        (4, 0): expected ' ', found '\u{a0}'

        actual, ready to paste:
        "a \t\u{1b}\u{a0}"
    "#};
    fails_with(|| assert_grid_eq!(board, grid!["a    "]), report);
}

#[test]
fn wide_glyphs_stay_aligned() {
    let board = grid! { &str: ["🧱.👨‍👩‍👧", "a猫e\u{301}"] };
    let report = indoc! {r#"
        2 of 6 cells differ

             expected    actual
         0   🧱..        🧱.👨‍👩‍👧
                ^           ^^
         1   aaé         a猫é
              ^           ^^

        (2, 0): expected ".", found "👨\u{200d}👩\u{200d}👧"
        (1, 1): expected "a", found "猫"

        actual, ready to paste:
        "🧱.👨‍👩‍👧",
        "a猫é",
    "#};
    fails_with(|| assert_grid_eq!(board, grid!["🧱..", "aae\u{301}"]), report);
}

#[test]
fn numbers_line_up_on_the_right() {
    let board = Grid::from([[2, 2048], [128, 4]]);
    let report = indoc! {"
        2 of 4 cells differ

             expected      actual
         0     2 [1024]      2 [2048]
         1    [8]    4    [128]    4

        (1, 0): expected 1024, found 2048
        (0, 1): expected 8, found 128

        actual, ready to paste:
        ========
          2 2048
        128    4
        ========
    "};
    fails_with(|| assert_grid_eq!(board, [[2, 1024], [8, 4]]), report);
}

#[test]
fn a_legend_draws_the_cells_and_a_value_without_a_glyph_stops_the_paste() {
    let board = [[Block::Empty, Block::Garbage { age: 3 }]];
    let report = indoc! {"
        1 of 2 cells differs

             expected    actual
         0   .#          .?
              ^           ^

        (1, 0): expected Garbage { age: 0 }, found Garbage { age: 3 }
    "};
    fails_with(|| assert_grid_eq!(board, grid! { Blocks: ".#" }), report);
}

#[test]
fn cells_without_glyphs_are_drawn_with_debug() {
    let board = [[Block::Empty, Block::Garbage { age: 3 }]];
    let report = indoc! {"
        1 of 2 cells differs

             expected                     actual
         0   Empty [Empty]                Empty [Garbage { age: 3…]

        (1, 0): expected Empty, found Garbage { age: 3 }
    "};
    fails_with(|| assert_grid_eq!(board, [[Block::Empty, Block::Empty]]), report);
}

#[test]
fn values_that_draw_alike_are_told_apart() {
    let a = [[Some("a b"), None, Some("x")]];
    let b = [[Some("a␣b"), Some("."), Some("x")]];
    let report = indoc! {r#"
        2 of 3 cells differ

             expected        actual
         0  [a␣b]['.'] x    [a␣b][.]   x

        (0, 0): expected Some("a␣b"), found Some("a b")
        (1, 0): expected Some("."), found None

        actual, ready to paste:
        =========
        "a b" . x
        =========
    "#};
    fails_with(|| assert_grid_eq!(a, b), report);
}

#[test]
fn values_that_even_debug_prints_alike_are_said_to_differ() {
    let report = indoc! {"
        1 of 1 cell differs

             expected    actual
         0  [NaN]       [NaN]

        (0, 0): expected NaN, found NaN (they print alike, but are not equal)
    "};
    fails_with(|| assert_grid_eq!([[f32::NAN]], [[f32::NAN]]), report);
}

#[test]
fn long_values_are_cut_where_they_part() {
    let long = |end| [["x".repeat(100) + end]];
    let report = crate::support::failure(|| assert_grid_eq!(long("a"), long("b")));
    let tail = "x".repeat(24);
    assert!(report.contains(&format!("expected …{tail}b\", found …{tail}a\"")), "{report}");
}

#[test]
fn boards_too_wide_to_stand_together_are_stacked() {
    let board = grid! { char: "abcdefghijklmnopqrsX" };
    let report = indoc! {r#"
        1 of 20 cells differs

             expected
         0   a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  q  r  s [t]

             actual
         0   a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  q  r  s [X]

        (19, 0): expected 't', found 'X'

        actual, ready to paste:
        =======================================
        a b c d e f g h i j k l m n o p q r s X
        =======================================
    "#};
    let expected = grid!["abcdefghijklmnopqrst"];
    fails_with(|| assert_grid_eq!(board, expected), report);
}
