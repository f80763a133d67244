//! The parser, on text alone.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use pretty_assertions::assert_eq;

use crate::{Document, Notation, Options, Origin, Purpose, SyntaxError};

fn call(source: &str, purpose: Purpose) -> Result<Document, SyntaxError> {
    let read_file =
        |path: &str| if path == "none" { Err("gone".into()) } else { Ok(path.replace('|', "\n")) };
    crate::parse(
        source,
        Options {
            purpose,
            origin: Origin::Call { start: 0, read_file: Some(&read_file) },
            notation: Notation::PLAIN,
        },
    )
}

/// The frames with `/` between rows, and the arrows as they are written. An error is its fault.
fn story(source: &str) -> String {
    let document = match call(source, Purpose::Frames) {
        Ok(document) => document,
        Err(error) => return format!("{:?} at {}", error.cause, &source[error.span]),
    };
    let mut parts = Vec::new();
    for (n, frame) in document.frames.iter().enumerate() {
        let row = |y| frame.glyphs.row(y).map(|symbol| symbol.text()).collect::<Vec<_>>().join(" ");
        parts.push((0..frame.glyphs.size().rows).map(row).collect::<Vec<_>>().join("/"));
        parts.extend(
            document
                .arrows
                .iter()
                .filter(|arrow| arrow.after == n)
                .filter_map(|arrow| Some(source[arrow.moves()?].into())),
        );
    }
    parts.join(", ")
}

#[test]
fn arrows_belong_to_the_frame_on_their_left_whatever_their_line() {
    assert_eq!(
        story("=         = =[2]=> =\na         b        c\n= =[1]=>  =        ="),
        "a, [1], b, [2], c"
    );
    assert_eq!(story("\"a\" =[']', \"]=>\",\n[1]]=> \"b\""), "a, [']', \"]=>\",\n[1]], b");
    assert_eq!(story("=    =\na => b\n= => ="), "a, b");
}

#[test]
fn an_arrow_with_moves_is_a_cell_only_in_quotes_or_in_a_string() {
    assert_eq!(story("=\n\"=[1]=>\"\n=\n=>\n\"b\""), "=[1]=>, b");
    assert_eq!(story("\"=\n=[1]=>\n=\" => \"b\""), "=[1]=>, b");
    assert_eq!(story("=\n=[1]=>\n=\n=>\n\"b\""), "NoClosingFence at =");
}

#[test]
fn no_move_is_lost_and_a_broken_arrow_is_named() {
    assert_eq!(story("= =[1]=> =\na =[2]=> b\n=        ="), "SecondArrow at =[2]=>");
    assert_eq!(story("\"a\" =[1]=> =[2]=> \"b\""), "StrayArrow at =[2]=>");
    assert_eq!(story("\"a\" =[1]=> \"b\"\n\"a\" =[2]=> \"b\""), "SecondArrow at =[2]=>");
    assert_eq!(story("\"a\" =[1] => \"b\""), "BrokenArrow at =[1]");
    assert_eq!(story("\"a\" = [1]=> \"b\""), "BrokenArrow at = [1]");
    assert_eq!(story("\"a\" =[1]=>"), "StrayArrow at =[1]=>");
    assert_eq!(story("===      =\na b  ->  c\n===      ="), "MissingArrow at =");
}

#[test]
fn quoted_rows_form_a_band_only_where_no_arrow_parts_them() {
    assert_eq!(story("\"a\" => \"b\"\n\"c\"    \"d\""), "a/c, b/d");
    assert_eq!(story("\"a\"    \"b\"\n    =>\n\"c\""), "a/c, b");
    assert_eq!(story("\"a\" => \"b\" =>\n\"c\" => \"d\""), "a, b, c, d");
    assert_eq!(story("\"a\" => \"b\",\n\"c\" => \"d\""), "a, b/c, d");
    assert_eq!(story("\"a\" => \"b\"\n\"c\"\n=>\n\"d\"\n\"e\""), "a/c, b, d/e");
    assert_eq!(story("\"a\" => \"b\"\n\"c\"     \"d\""), "RowOutOfColumn at \"d\"");
    assert_eq!(story("\"a\"  \"b\"\n\"c\"  \"d\""), "MissingArrow at \"b\"");
}

#[test]
fn a_cell_that_has_slipped_left_of_its_fence_is_refused() {
    assert_eq!(
        story("========  =>  ========\n10 20 30     40 50 60\n========      ========"),
        "LeftOfFence at 40"
    );
    assert_eq!(
        story("========  =>  ========\n10 20 30     4 50 60\n========      ========"),
        "LeftOfFence at 4"
    );
    assert_eq!(
        story("=====  =>        =\n1000 2000 3000   4\n=====            ="),
        "1000 2000 3000, 4"
    );
}

#[test]
fn each_cell_knows_where_it_is_written() {
    let cells = |source| {
        let document = call(source, Purpose::Input).unwrap();
        let frame = &document.frames[0];
        let text = document.items[0].text(source);
        (0..frame.glyphs.size().area())
            .map(|index| &text[frame.cell_span(index)])
            .collect::<Vec<_>>()
            .join(",")
    };
    assert_eq!(cells("===\n' '  ab\n==="), "' ',ab");
    assert_eq!(cells(r#"["\u{61}é", r"b\"]"#), r"\u{61},é,b,\");
    assert_eq!(cells("\"\n  a\\x62\n\""), "a,b");
}

#[test]
fn a_file_stands_where_a_string_may_and_its_errors_name_their_place() {
    assert_eq!(
        story("include_str!(\" a|b |||\") => ::core::include_str![\"c|=>|d\",]"),
        "  a/b  , c, d"
    );
    let message = |source| call(source, Purpose::Input).unwrap_err().message();
    assert!(
        message("include_str!(\"ab|cde|fg\")").contains("\n --> ab|cde|fg:2:3\n  | cde\n  |   ^\n")
    );
    assert!(message("include_str!(\"none\")").starts_with("cannot read \"none\": gone"));
    assert!(message("include_str!(concat!(\"a\"))").contains("takes one string"));
}

#[test]
fn captions_stand_together_only_where_their_order_is_plain() {
    assert_eq!(story("\"a\" => \"b\"\n(\"1\") (\"2\")"), "a, b");
    assert_eq!(story("\"a\\n=>\\nb\" (\"1\")\n(\"2\")"), "a, b");
    for misplaced in [
        "\"a\" => \"b\" (\"1\") (\"2\")",
        "\"a\" => \"b\"\n(\"1\")\n(\"2\")",
        "\"a\"\n=>\n\"b\"\n(\"1\") (\"2\")",
        "\"c\" (\"0\") =>\n=    =\na => b\n=    =\n(\"1\")\n(\"2\")",
    ] {
        assert_eq!(story(misplaced), "MisplacedCaption at (\"2\")");
    }
}

#[test]
fn a_short_row_of_words_leaves_no_cell_blank() {
    let notation = Notation { filler: Some("."), spaced: true, ..Notation::PLAIN };
    let blank_before = |source: &'static str, purpose| {
        let error = crate::parse(source, Options::call(purpose, notation, 0)).err()?;
        assert!(matches!(error.cause, crate::Cause::BlankCell), "{error:?}");
        Some(&source[error.span])
    };
    for purpose in [Purpose::Input, Purpose::Expected, Purpose::Printed, Purpose::Marks] {
        assert_eq!(blank_before(r#"["a b c", "  d e"]"#, purpose), Some("\"  d e\""));
        assert_eq!(blank_before(r#"["d   f", "a b c"]"#, purpose), Some("\"d   f\""));
        assert_eq!(blank_before("=====\na b c\nd   f\n=====", purpose), Some("f"));
        for aligned in [r#"["a b c", " d e"]"#, r#"["128 2 4", "  2 4"]"#, r#"["1 2 3", "10  20"]"#]
        {
            assert_eq!(blank_before(aligned, purpose), None);
        }
    }
    let band = "=    ===\na => a b\n=      c\n     ===";
    assert_eq!(blank_before(band, Purpose::Frames), Some("c"));
}
