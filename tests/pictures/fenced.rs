//! Fenced pictures. Each is read as tokens and at run time, and both must give the rows beside it.

use grid::{Grid, grid};
use pretty_assertions::assert_eq;

#[track_caller]
fn check<const W: usize, const H: usize>(tokens: Grid<&str>, text: &str, rows: [[&str; W]; H]) {
    assert_eq!(tokens, Grid::from(rows));
    assert_eq!(text.parse::<Grid<String>>(), Ok(Grid::from(rows).map(String::from)));
}

#[test]
fn any_amount_of_blank_separates_cells() {
    let tokens = grid! {
        =====
        a    b c

          d e  f
        =====
    };
    check(tokens, "=====\na    b c\n\n  d e\tf\n=====", [["a", "b", "c"], ["d", "e", "f"]]);
}

#[test]
fn tokens_that_touch_are_one_cell() {
    let tokens = grid! {
        =========
        -1 [y] a.b <> 1.5
        =========
    };
    check(tokens, "=========\n-1 [y] a.b <> 1.5\n=========", [["-1", "[y]", "a.b", "<>", "1.5"]]);
}

#[test]
fn letters_of_any_script_and_balanced_brackets_work_bare() {
    let tokens = grid! {
        =====
        é 猫 ()
        =====
    };
    check(tokens, "=====\né 猫 ()\n=====", [["é", "猫", "()"]]);
}

#[test]
fn wide_cells_may_be_fenced_in_full() {
    let tokens = grid! {
        ========
          2 2048
        128    4
        ========
    };
    check(tokens, "========\n  2 2048\n128    4\n========", [["2", "2048"], ["128", "4"]]);
}

#[test]
fn one_wide_column_has_a_fence_of_one() {
    let tokens = grid! {
        =
        abc
        =
    };
    check(tokens, "=\nabc\n=", [["abc"]]);
}

#[test]
fn a_cell_may_be_quoted() {
    let tokens = grid! {
        =============
        ' ' '█' "a b" '\'' "" "=>" "\u{1F600}\n"
        =============
    };
    let text = r#"
        =============
        ' ' █ "a b" '\'' "" "=>" "\u{1F600}\n"
        =============
    "#;
    check(tokens, text, [[" ", "█", "a b", "'", "", "=>", "😀\n"]]);
}

#[test]
fn two_bare_fences_have_columns_and_no_rows() {
    let tokens = grid! {
        =====
        =====
    };
    check::<3, 0>(tokens, "=====\n=====", []);
}

#[test]
fn a_row_may_hold_equals_signs() {
    let tokens = grid! {
        ===
        = =
        a =
        ===
    };
    check(tokens, "===\n= =\na =\n===", [["=", "="], ["a", "="]]);
}

#[test]
fn a_fenced_picture_may_be_a_string() {
    let string = grid!(
        "
        =====
        █ ` (
        =====
        "
    );
    assert_eq!(string, grid!["█`("]);
}

#[test]
fn comments_are_no_cells() {
    let tokens = grid! {
        // Above.
        === // On the fence.
        a b // After a row: it's "here".
        /* Before */ c d
        ===
    };
    assert_eq!(tokens, grid!["ab", "cd"]);
}

#[test]
fn all_but_ten_printable_characters_work_bare() {
    let tokens = grid! {
        =========================================
        ! # $ % & * + , - . / : ; < = > ? @ ^ _ |
        ~ 0 1 2 3 4 5 6 7 8 9 A B C D E F G H I J
        K L M N O P Q R S T U V W X Y Z a b c d e
        f g h i j k l m n o p q r s t u v w x y z
        =========================================
    };
    let missing = String::from_iter(('!'..='~').filter(|c| !tokens.contains(c)));
    assert_eq!(missing, "\"'()[\\]`{}");
}
