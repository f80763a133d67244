//! Where the blanks and arrows go. Any of it would read back, so only the exact text shows it.

use grid_syntax::Purpose;

use super::{RAGGED, call, frames};

#[test]
fn an_arrow_moves_only_with_its_own_band() {
    frames(&[
        (
            "\"\n=    =\na => b\n=    =\n=>\n=\nc\n=\n\"",
            &["", "x y", "z z"],
            "\"\n=    ===\na => x y\n=    ===\n=>\n===\nz z\n===\n\"",
        ),
        (
            "\"\n=\na\n=\n=>\n=    =\nb => c\n=    =\n\" => \"d\"",
            &["", "x y/z z", "w w", ""],
            "\"\n=\na\n=\n=>\n===    ===\nx y => w w\nz z    ===\n===\n\" => \"d\"",
        ),
        (
            "\"\n=    =\na => b\n=    =\" => \"c\"",
            &["", "x y/z z", ""],
            "\"\n=    ===\na => x y\n=    z z\n     ===\" => \"c\"",
        ),
        (
            "\"a\" => \"\n  =    =\n  b => c\n  =    =\n\" =>\n\"d\"",
            &["", "x y", "w/w", ""],
            "\"a\" => \"\n  ===    =\n  x y => w\n  ===    w\n         =\n\" =>\n\"d\"",
        ),
        (
            "=    =\na => b =>\n=    =\n\"c\"",
            &["", "x y", ""],
            "=    ===\na => x y =>\n=    ===\n\"c\"",
        ),
        (
            "\"a\" =>\n=\nb  =>\n=\n\"c\"",
            &["", "x y/z z", ""],
            "\"a\" =>\n===\nx y  =>\nz z\n===\n\"c\"",
        ),
        (
            "=    =\na => b\n=    =\n=>\n\"c\"",
            &["", "x y/z z", ""],
            "=    ===\na => x y\n=    z z\n     ===\n=>\n\"c\"",
        ),
        (
            "\"a\"    \"b\"\n\"c\" => \"d\" =>\n[\"e\"]",
            &["", "x y/z z", ""],
            "\"a\"    \"xy\"\n\"c\" => \"zz\" =>\n[\"e\"]",
        ),
    ]);
}

#[test]
fn frames_to_the_right_are_pushed_no_further_than_they_must() {
    frames(&[
        (
            "=    =    =    =\n1 => 2 => 3 => 4\n=    =    =    =",
            &["", "100", "", ""],
            "=    =      =    =\n1 => 100 => 3 => 4\n=    =      =    =",
        ),
        (
            "=    =       =\n1 => 100  => 3\n=    =       =",
            &["", "1", ""],
            "=    =       =\n1 => 1    => 3\n=    =       =",
        ),
        (
            "=    =====    =\na => a b c => c\n=    =====    =",
            &["", "x y/z z", ""],
            "=    ===    =\na => x y => c\n=    z z    =\n     ===",
        ),
        (
            "=    =====    =    =\na    a b c    c => d\n=    d e f    =    =\n  => ===== =>",
            &["", "x", "", ""],
            "=    =    =    =\na => x => c => d\n=    =    =    =",
        ),
        (
            "=    =      =\na    a      c\n=    d      =\n     e  =>\n  => =",
            &["", "xxxxx", ""],
            "=    =          =\na => xxxxx  =>  c\n=    =          =",
        ),
        (
            "=    ===      =\n1 =>  1 2 =>  3\n=    ===      =",
            &["", "10 2", ""],
            "=    ===      =\n1 => 10 2 =>  3\n=    ===      =",
        ),
        (
            "=    =    =\na => b => c\n=    =    =   ",
            &["", "x", ""],
            "=    =    =\na => x => c\n=    =    =   ",
        ),
        (
            "=    =\na => b\n=    c  // 1\n     d\n     =",
            &["", "b/c/d/e"],
            "=    =\na => b\n=    c  // 1\n     d\n     e\n     =",
        ),
        ("=    =\na => b\n\n=    =", &["", "x/y/z"], "=    =\na => x\n     y\n=    z\n     ="),
        (
            "\"a\"    \"b\"     \"g\"\n\"c\" => \"d\"  => \"e\"\n               \"f\"",
            &["", "x y z/z z z", ""],
            "\"a\"    \"xyz\"     \"g\"\n\"c\" => \"zzz\"  => \"e\"\n                 \"f\"",
        ),
    ]);
}

#[test]
fn a_row_keeps_its_own_gaps() {
    frames(&[
        (
            "\"a\" => ===\n       1 2\n       3 4\n       ===",
            &["", "1 2/3 40"],
            "\"a\" => ====\n       1  2\n       3 40\n       ====",
        ),
        (
            "\"a\" =>\n=======\n  1   2\n 30   4\n=======",
            &["", "100 2/30 4"],
            "\"a\" =>\n=======\n100   2\n 30   4\n=======",
        ),
        (
            "\"a\" =>\n=======\n1  2  3\n10 20 3\n=======",
            &["", "1 2 3/10 2 300"],
            "\"a\" =>\n=========\n1  2    3\n10 2  300\n=========",
        ),
        (
            "\"a\" =>\n=====\n  1 2\n100 4\n=====",
            &["", "1000 2/100 4"],
            "\"a\" =>\n======\n1000 2\n 100 4\n======",
        ),
        (
            "\"a\" =>\n[\n  \"a\", \"b\",\n  \"c\"\n]",
            &["", "a/b/c/d"],
            "\"a\" =>\n[\n  \"a\", \"b\",\n  \"c\",\n  \"d\"\n]",
        ),
        ("\"a\" => [ \"a\",\n  \"b\" ]", &["", "b/a/c"], "\"a\" => [ \"b\",\n  \"a\",\n  \"c\" ]"),
        ("\"a\" =>\r\n\"\r\n  a\r\n\"", &["", "a/b"], "\"a\" =>\r\n\"\r\n  a\r\n  b\r\n\""),
    ]);
}

#[test]
fn a_short_row_is_filled_only_up_to_its_last_change() {
    let ragged = |board| call(Purpose::Expected, RAGGED, "=====\na b c\nd\ne f\n=====", &[board]);
    pretty_assertions::assert_eq!(ragged("a b c/d . x/e f ."), "=====\na b c\nd . x\ne f\n=====");
    pretty_assertions::assert_eq!(ragged("a b c/x . ./e f ."), "=====\na b c\nx\ne f\n=====");
    pretty_assertions::assert_eq!(ragged("a b c/d . ./e f x"), "=====\na b c\nd\ne f x\n=====");
}
