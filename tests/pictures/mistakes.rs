//! Errors at run time.

use grid::ParseErrorKind::{self, *};
use grid::{Frames, Grid, ParseError};
use pretty_assertions::assert_eq;

use crate::Tile;

fn place(error: ParseError) -> (ParseErrorKind, usize, usize) {
    (error.kind(), error.line(), error.column())
}

#[test]
fn each_mistake_in_a_picture_has_its_kind_and_place() {
    let cases = [
        ("", (Empty, 1, 1)),
        (" \n\n", (Empty, 1, 1)),
        ("===\n1 2", (MissingFence, 1, 1)),
        ("1 2\n===", (MissingFence, 1, 1)),
        ("1\n2\n=", (MissingFence, 1, 1)),
        ("===\n1 2\n=====", (UnequalFences, 3, 1)),
        ("=====\n1 2\n=====", (FenceLength, 1, 1)),
        ("====\n====", (FenceLength, 1, 1)),
        ("===\n12\n34\n===", (PackedInFence, 2, 1)),
        ("===\n1\n3 4\n===", (RaggedRow, 2, 1)),
        ("===\r\n1 2\r\n 3 4 5\r\n===", (RaggedRow, 3, 2)),
        ("12\n34\n567", (RaggedRow, 3, 3)),
        ("===\n1 'ab'\n===", (BadQuotes, 2, 3)),
        ("1 2\n===\n3 4\n===", (AmbiguousTitle, 1, 1)),
        ("Title\n===\n===", (AmbiguousTitle, 1, 1)),
        ("===\n1 2\n===\n3 4", (TextAfterFence, 4, 1)),
        ("=\n1\n=\n=>\n=\n2\n=", (SeveralPictures, 5, 1)),
        ("\u{feff}1é", (UnknownGlyph, 1, 2)),
        ("1 2\n3 4", (UnknownGlyph, 1, 2)),
        ("===\n1 +2\n===", (UnknownGlyph, 2, 3)),
        ("===\n1 256\n===", (OutOfRange, 2, 3)),
        ("===\n1 -1\n===", (OutOfRange, 2, 3)),
    ];
    for (text, expected) in cases {
        assert_eq!(place(text.parse::<Grid<u8>>().unwrap_err()), expected, "{text:?}");
    }
}

#[test]
fn each_mistake_in_frames_has_its_kind_and_place() {
    let cases = [
        ("=\n1\n=", (SingleFrame, 1, 1)),
        ("12", (SingleFrame, 1, 1)),
        ("= =\n1 2\n= =", (MissingArrow, 1, 3)),
        ("=\n1\n=\n=\n2\n=", (MissingArrow, 4, 1)),
        ("=\n1\n=\n=>", (StrayArrow, 4, 1)),
        ("1\n=>\n=\n2\n=\n=>\n=\n3\n=", (StrayArrow, 2, 1)),
        ("=\n1\n=\n=>\n2", (StrayArrow, 4, 1)),
        ("1 => 2\n=    =\n3 => 4\n=    =", (AmbiguousTitle, 1, 1)),
        ("     1 2\n=    ===\n3 => 4 5\n=    ===", (AmbiguousTitle, 1, 6)),
        ("1\n=>\n=>\n2", (StrayArrow, 3, 1)),
    ];
    for (text, expected) in cases {
        assert_eq!(place(text.parse::<Frames<u8>>().unwrap_err()), expected, "{text:?}");
    }
}

#[test]
fn an_error_shows_the_line_a_caret_and_the_remedy() {
    assert_eq!(
        "=====\n# k1 .\n# k2 .\n=====".parse::<Grid<Tile>>().unwrap_err().to_string(),
        "\
line 3, column 3: the cell type has no glyph \"k2\"
  | # k2 .
  |   ^^
help: a cell is one of '.', ' ', '#', \"k1\""
    );
}

#[test]
fn an_error_is_short_and_safe_to_print() {
    let text = format!("{0}\x1b{0}", "1".repeat(10_000));
    let message = text.parse::<Grid<u8>>().unwrap_err().to_string();
    assert!(message.starts_with(r"line 1, column 10001: the cell type has no glyph '\u{1b}'"));
    assert!(message.len() < 400 && !message.contains('\x1b'), "{message}");
}

#[test]
fn a_blank_that_is_no_glyph_is_named() {
    let message = "#\u{a0}#".parse::<Grid<Tile>>().unwrap_err().to_string();
    assert!(message.starts_with(r"line 1, column 2: the cell type has no glyph '\u{a0}'"));
}

#[test]
fn an_empty_line_between_packed_rows_is_refused() {
    for text in
        ["#.\n.#\n\n##\n..", "#.\r\n.#\r\n\r\n\r\n##\r\n..", "  #.\n  .#\n \t\n  ##\n  ..\n"]
    {
        let error = text.parse::<Grid<bool>>().unwrap_err();
        assert!(error.to_string().contains("delete it; for several boards"), "{error}");
        assert_eq!(place(error), (SeveralPictures, 3, 1));
    }
    let frames = "#.\n=>\n#.\n\n.#".parse::<Frames<bool>>();
    assert_eq!(place(frames.unwrap_err()), (SeveralPictures, 4, 1));
    assert_eq!(place("#.\n\n#x".parse::<Grid<bool>>().unwrap_err()), (UnknownGlyph, 3, 2));
    assert_eq!("\n\n #.\n .#\n\n".parse::<Grid<bool>>().unwrap(), grid::grid! { "#.", ".#" });
}
