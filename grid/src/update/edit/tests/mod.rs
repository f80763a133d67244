//! The rewriter, on text alone.

mod spacing;

use std::string::{String, ToString};
use std::vec::Vec;

use grid_syntax::{GlyphGrid, Notation, Purpose, Symbol};
use pretty_assertions::assert_eq;

use super::Rewriter;
use crate::failure::Redraw;

const PLAIN: Notation<'_> = Notation::PLAIN;
const RAGGED: Notation<'_> = Notation { filler: Some("."), ..PLAIN };

/// Rows are parted by `/` and cells by blanks. `_` is a blank cell.
fn redraw(board: &str) -> Redraw {
    let symbol = |word| Symbol::Text(if word == "_" { " " } else { word });
    let rows = board
        .split('/')
        .map(|row| row.split_whitespace().map(symbol).collect::<Vec<_>>())
        .collect::<Vec<_>>();
    Redraw::Cells(GlyphGrid::from_rows(&rows, ""))
}

/// Gives each frame whose board is not empty that board. A refusal is its name.
fn rewrite(
    purpose: Purpose,
    notation: Notation<'_>,
    boards: &[&str],
    work: impl Fn(&Rewriter<'_>) -> Result<String, crate::update::refusal::Refusal>,
) -> String {
    let redraws: Vec<_> =
        boards.iter().map(|board| (!board.is_empty()).then(|| redraw(board))).collect();
    let redraws = redraws.iter().map(Option::as_ref).collect();
    work(&Rewriter { purpose, notation, redraws, captions: Vec::new() })
        .unwrap_or_else(|why| std::format!("{why:?}"))
}

fn call(purpose: Purpose, notation: Notation<'_>, source: &str, boards: &[&str]) -> String {
    let start = source.len() - source.trim_start().len();
    let new =
        rewrite(purpose, notation, boards, |rewriter| rewriter.call(source, start, "\n", true));
    if new.starts_with(char::is_uppercase) { new } else { source[..start].to_string() + &new }
}

#[track_caller]
fn one(cases: &[(&str, &str, &str)]) {
    for (old, board, new) in cases {
        assert_eq!(call(Purpose::Expected, PLAIN, old, &[board]), *new, "{old}");
    }
}

#[track_caller]
fn frames(cases: &[(&str, &[&str], &str)]) {
    for (old, boards, new) in cases {
        assert_eq!(call(Purpose::Frames, PLAIN, old, boards), *new, "{old}");
    }
}

#[test]
fn a_frame_keeps_its_form_and_its_slant() {
    one(&[
        (
            "=====\na b c\n d e f\n  g h i\n=====",
            "a b c/d x f/g h i",
            "=====\na b c\n d x f\n  g h i\n=====",
        ),
        ("=====\na == 'b'\nc\td   e\n=====", "x == b/c d e", "=====\nx \"==\" b\nc d    e\n====="),
        ("===\na /* 1 */ b // 2\n===", "x y", "Comment"),
        (r#"["\u{61}b", r"cd"]"#, r#"a "/c d"#, r#"["a\"", r"cd"]"#),
        (r#""\x61b\x63\nde\x66""#, "a x c/d e f", r#""axc\ndef""#),
        ("\"ab\", // 2\n\"cd\", // 1", "a b/c x", "\"ab\", // 2\n\"cx\", // 1"),
        ("===\n10 2\n3 4\n===", "1 2/3 400", "===\n1 2\n3 400\n==="),
        ("===\na b\n c d\n===", "aa b/c d", "====\naa b\n c  d\n===="),
        ("===\na b\n  c d\n===", "a bb/c d", "====\na bb\n  c d\n===="),
        ("=\n99\n99\n=", "2/2", "=\n2\n2\n="),
        ("=\n 9\n99\n=", "9/2", "=\n9\n2\n="),
    ]);
}

#[test]
fn columns_are_lined_up() {
    one(&[
        (
            "===========\n[x]  o   .\n o  [x]  .\n===========",
            "x o [.]/o [x] .",
            "=========\nx o   [.]\no [x] .\n=========",
        ),
        ("===\nx o\no x\n===", "[x] o/o x", "=====\n[x] o\no   x\n====="),
        ("===\n1 2\n3 4\n===", "1 200/3 4", "=====\n1 200\n3   4\n====="),
        ("===\na b\nc d\n===", "aaa b/c d", "=====\naaa b\nc   d\n====="),
        ("======\n 2 128\n16   4\n======", "2 8/16 4", "====\n 2 8\n16 4\n===="),
        ("======\n 2 128\n16   4\n======", "20 128/16 4", "======\n20 128\n16   4\n======"),
        ("======\n 2 128\n16   4\n======", "2 8/6 4", "===\n2 8\n6 4\n==="),
        ("===\n 2 128\n16   4\n===", "2 1024/16 4", "===\n 2 1024\n16    4\n==="),
        ("=====\n 2 128\n16   4\n=====", "2 1024/16 4", "=======\n 2 1024\n16    4\n======="),
        (
            "  =======\n  ab  c d\n  e   f g\n  =======",
            "ab c d/eee f g",
            "  =======\n  ab  c d\n  eee f g\n  =======",
        ),
        (
            "=========\n1   2   3\n4   5   6\n10  7   8\n=========",
            "1 200 3/4 5 6/10 7 8",
            "========\n 1 200 3\n 4   5 6\n10   7 8\n========",
        ),
        ("===\n1\t2\n3 /**/ 4\n===", "1 2/3 5", "Comment"),
    ]);
}

#[test]
fn comments_are_paired_from_the_bottom_if_the_last_row_is_unchanged() {
    let list = "[\n  \"ab\", // 1\n  // 2\n  \"cd\", // 3\n]";
    let fenced = "  === // 0\n  a b // 1\n  // 2\n  c d // 3\n  ===";
    one(&[
        (list, "x x/a b/c d", "[\n  \"xx\",\n  \"ab\", // 1\n  // 2\n  \"cd\", // 3\n]"),
        (
            list,
            "a b/x x/c d/y y",
            "[\n  \"ab\", // 1\n  // 2\n  \"xx\", // 3\n  \"cd\",\n  \"yy\",\n]",
        ),
        (
            list,
            "x x/a b/y y/c d/z z",
            "[\n  \"xx\", // 1\n  // 2\n  \"ab\", // 3\n  \"yy\",\n  \"cd\",\n  \"zz\",\n]",
        ),
        (list, "x x/a y/c y", "[\n  \"xx\", // 1\n  // 2\n  \"ay\", // 3\n  \"cy\",\n]"),
        (list, "a y/c y/x x", "[\n  \"ay\", // 1\n  // 2\n  \"cy\", // 3\n  \"xx\",\n]"),
        (list, "c d", "Comment"),
        (
            fenced,
            "x x x/a b x/c d x",
            "  ===== // 0\n  x x x // 1\n  // 2\n  a b x // 3\n  c d x\n  =====",
        ),
        (fenced, "a b", "Comment"),
        ("===\n/* 1 */ a b\n  c d\n===", "a b/c d/e f", "===\n/* 1 */ a b\n  c d\ne f\n==="),
        ("\"a\",\n\"b\" // 1", "a/b/c", "\"a\",\n\"b\", // 1\n\"c\""),
        ("\"a\", // 1\n\".\",\n\".\",\n\"b\", // 2", "a/./b", "Comment"),
        ("\".\", // 1\n\".\", // 2\n\"a\",", "././x/a", "\".\",\n\".\", // 1\n\"x\", // 2\n\"a\","),
        ("\"a\",\n\".\", // 1\n\".\", // 2", "a/x/./.", "\"a\",\n\"x\",\n\".\", // 1\n\".\", // 2"),
        ("\"a\" ,\n\"b\"\t, // 1", "a/b/c", "\"a\",\n\"b\", // 1\n\"c\","),
        ("\"a\", // 1\n\"b\",", "x/b/a", "\"x\", // 1\n\"b\",\n\"a\","),
        ("[\"a\" /* 1 */, r\"b\"]", "x/a/b", "[\"x\", \"a\", /* 1 */ r\"b\"]"),
    ]);
}

#[test]
fn a_comment_never_swallows_the_code_after_the_picture() {
    let shrink = |ends_line| {
        rewrite(Purpose::Expected, PLAIN, &["a"], |rewriter| {
            rewriter.call("\"a\", // 1\n\"b\",", 0, "\n", ends_line)
        })
    };
    assert_eq!([shrink(true), shrink(false)], ["\"a\", // 1", "Comment"]);
    let keep = |source| {
        rewrite(Purpose::Expected, PLAIN, &["x/b"], |rewriter| {
            rewriter.call(source, 0, "\n", false)
        })
    };
    assert_eq!(keep("\"a\", // 1\n\"b\""), "\"x\", // 1\n\"b\"");
}

#[test]
fn rows_are_added_as_the_others_are_written() {
    one(&[
        ("  \"a\",", "a/b", "  \"a\",\n  \"b\","),
        ("[\"a\"]", "a/b", "[\"a\", \"b\"]"),
        ("  [\n    \"a\"\n  ]", "a/b", "  [\n    \"a\",\n    \"b\"\n  ]"),
        ("\"a\"\n, \"b\"", "a/b/c", "[\"a\", \"b\", \"c\"]"),
        ("  \"\n    a\n  \"", "a/b", "  \"\n    a\n    b\n  \""),
        ("\t\"\"", "a/b", "\t\"\n\t\ta\n\t\tb\n\t\""),
    ]);
    frames(&[
        ("\"a\" => \"a\",", &["", "a/b"], "\"a\" => \"a\", \"b\","),
        (
            "\"a\" =>\n  \"b\" => \"\"",
            &["", "c", "a/b"],
            "\"a\" =>\n  \"c\" => \"\n      a\n      b\n  \"",
        ),
    ]);
}

#[test]
fn what_is_written_survives_trimming_and_compiles() {
    one(&[
        ("\"\"", "# # _/# @ #", "[\"## \", \"#@#\"]"),
        ("\"\n  ab\n  cd\n\"", "a _/c d", "\"\n  a\\x20\n  cd\n\""),
        ("\"\n  ab\n\"", "a _/c _", "\"\n  a\\x20\n  c\\x20\n\""),
        ("\"ab\\ncd\"", "a _/c d", "\"a \\ncd\""),
        ("r\"\n  ab\n  cd\n\"", "a _/c d", "[\"a \", \"cd\"]"),
        ("r\"\n  a \n  cd\n\"", "x _/c d", "r\"\n  x \n  cd\n\""),
        ("r\"ab\"", "\" #", "r##\"\"#\"##"),
        ("r\"a#\"", "\" #", "r##\"\"#\"##"),
        ("r\"a\"", "\x1b", "\"\\u{1b}\""),
        ("[r\"a\"]", "\x1b", "[\"\\u{1b}\"]"),
        ("[r\"a\"]", "\"", "[\"\\\"\"]"),
        ("\"1\"", "10", "\"\n    =\n    10\n    =\n\""),
    ]);
    let hashes =
        |n| call(Purpose::Expected, PLAIN, "r\"x\"", &[&("\"".to_string() + &" #".repeat(n))]);
    assert!(hashes(254).starts_with("r#") && hashes(255).starts_with("\"\\\"#"));
    frames(&[
        ("r\"\na\n=>\nb\n\"", &["", "_/a"], "NoStyle"),
        ("\"\n1\n=>\n2\n\"", &["", "10"], "NoStyle"),
    ]);
}

#[test]
fn frames_to_the_right_move_with_an_edge_and_arrows_keep_their_moves() {
    frames(&[
        (
            "=          =      =\na  =[1]=>  =  =>  b // 1\n=                 =",
            &["", "x y/z z", ""],
            "=          ===      =\na  =[1]=>  x y  =>  b // 1\n=          z z      =\n           ===",
        ),
        (
            "=    ===    =\na => a b => c\n=    c d    =\n     ===",
            &["", "x", ""],
            "=    =    =\na => x => c\n=    =    =",
        ),
        (
            "=    ===    =\na    a b    c\n=    c d    =\n  => === =>",
            &["", "x", ""],
            "=    =    =\na => x => c\n=    =    =",
        ),
        (
            "=    =    =\na => 1 => c\n=    =    =",
            &["", "100", ""],
            "=    =      =\na => 100 => c\n=    =      =",
        ),
        (
            "=    =      =\na => 100 => c\n=    =      =",
            &["", "1", ""],
            "=    =    =\na => 1 => c\n=    =    =",
        ),
        (
            "\t=\t\t=\n\ta\t=>\tb /* 1 */\n\n\t// 2\n\t=\t\t= // 3",
            &["", "x"],
            "\t=\t\t=\n\ta\t=>\tx /* 1 */\n\n\t// 2\n\t=\t\t= // 3",
        ),
        ("\t=    =\n\ta => b\n\t=    =", &["", "x/y"], "\t=    =\n\ta => x\n\t=    y\n\t     ="),
        ("=    =\na => b\n=    c\n     = // 1", &["", "b"], "Comment"),
        (
            "=    ======\na =>  2 128\n=    16   4\n     ======",
            &["", "20 128/1 4"],
            "=    ======\na => 20 128\n=     1   4\n     ======",
        ),
        (
            "=\na\n=\n=>\n=\nb =>\n=\n\"c\"",
            &["", "x x/y y", ""],
            "=\na\n=\n=>\n===\nx x =>\ny y\n===\n\"c\"",
        ),
        ("=\na\n=\n=>\n=\n= =>\n\"c\"", &["", "x", ""], "=\na\n=\n=>\n=\nx\n= =>\n\"c\""),
        (
            "= => === =>  =\na    1000 2  c\n=    ===     =",
            &["", "2000 2", ""],
            "= => === =>  =\na    2000 2  c\n=    ===     =",
        ),
        (
            "\"\n=    =\na => b\n=    =\n\" => \"c\"",
            &["", "x x", "y"],
            "\"\n=    ===\na => x x\n=    ===\n\" => \"y\"",
        ),
        ("\"\n=    =\na => b\n=    = \"", &["", "x/y"], "\"\n=    =\na => x\n=    y\n     = \""),
    ]);
}

#[test]
fn quoted_rows_side_by_side_stay_so() {
    frames(&[
        (
            "\"a\"  =[1]=>  \"\"  =[2]=>  \"\"\n\"b\"",
            &["", "x x/y y/z z", "q"],
            "\"a\"  =[1]=>  \"xx\"  =[2]=>  \"q\"\n\"b\"          \"yy\"\n             \"zz\"",
        ),
        (
            "\"a\" => \"b\" => \"c\" // 1\n\"a\"    \"b\"    \"c\"",
            &["", "b/\"", ""],
            "\"a\" => \"b\"  => \"c\" // 1\n\"a\"    \"\\\"\"    \"c\"",
        ),
        ("\"a\" => \"b\"\n\"a\"    \"b\"", &["", "10/1"], "NoStyle"),
    ]);
}

#[test]
fn filling_is_left_out_where_the_size_still_reads_back() {
    let ragged = |source, board| call(Purpose::Expected, RAGGED, source, &[board]);
    assert_eq!(
        ragged(r#"["abc.", "d", "e.."]"#, "a b c ./d . x ./e . . ."),
        r#"["abc.", "d.x", "e"]"#
    );
    assert_eq!(ragged(r#"["a"]"#, "a . ./. . ./b c ."), r#"["a", "", "bc."]"#);
    assert_eq!(ragged("\"\n  a\n\"", ". ./. ./a b/. ."), "\"\n  .\n\n  ab\n  .\n\"");
    assert_eq!(ragged("=====\na b c\nd\n=====", "a b c/d . x"), "=====\na b c\nd . x\n=====");
    assert_eq!(ragged("=====\na b c\nd\n=====", "x b c/d . ."), "=====\nx b c\nd . .\n=====");
    let spaced = Notation { spaced: true, ..RAGGED };
    assert_eq!(
        call(Purpose::Expected, spaced, r#"["1  2", "3", ""]"#, &["10 2/3 4/5 ."]),
        r#"["10 2", " 3 4", " 5 ."]"#
    );
    assert_eq!(
        call(Purpose::Printed, PLAIN, "\"\n  ab  \n  cd\n  ef\n\"", &["a b/c _/e f"]),
        "\"\n  ab\n  c\n  ef\n\""
    );
}

#[test]
fn a_file_keeps_its_form_and_its_line_ends() {
    let file = |purpose, text, boards: &[&str]| {
        rewrite(purpose, PLAIN, boards, |rewriter| rewriter.file(text))
    };
    assert_eq!(file(Purpose::Expected, "", &["a b/c d"]), "ab\ncd\n");
    assert_eq!(file(Purpose::Frames, "\u{feff}", &["1 10"]), "\u{feff}====\n1 10\n====\n");
    assert_eq!(file(Purpose::Expected, "\u{feff}ab\r\n\r\n", &["a/b"]), "\u{feff}a\r\nb\r\n\r\n");
    assert_eq!(file(Purpose::Expected, "  =\r  a\r  =", &["a/b"]), "  =\r  a\r  b\r  =");
    assert_eq!(file(Purpose::Expected, "a\r\n", &["10"]), "=\r\n10\r\n=\r\n");
    assert_eq!(file(Purpose::Frames, "a\n=>\nb\n", &["", "x/y"]), "a\n=>\nx\ny\n");
    assert_eq!(file(Purpose::Frames, "a\n=>\nb\n", &["", "10"]), "NoStyle");
    frames(&[("include_str!(\"a\") => \"b\"", &["", "c"], "include_str!(\"a\") => \"c\"")]);
}
