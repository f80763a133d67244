//! Texts that are easy to misread, and messages that must not advise damaging them.

use grid::ParseErrorKind::{AmbiguousTitle, StrayArrow, UnknownGlyph};
use grid::{Frames, Grid, grid};
use pretty_assertions::assert_eq;

grid::legend! { Walls: char { '-' => '-', '|' => '|', '.' => '.', 'O' => 'O' } }

#[test]
fn a_frame_that_starts_left_of_its_fence_is_refused() {
    let text = "========  =>  ========\n10 20 30     40 50 60\n========      ========";
    assert_eq!(text.parse::<Frames<u8>>().unwrap_err().kind(), StrayArrow);
}

#[test]
fn rows_that_are_a_rectangle_only_with_their_blanks_do_not_slide() {
    for text in ["---- \n|..| \n |..|\n ----", ".O \n..O"] {
        let error = Walls::parse(text).unwrap_err();
        assert!(
            error.kind() == UnknownGlyph && error.to_string().contains("no glyph ' '"),
            "{error}"
        );
    }
    for text in ["  .O \n  O. ", "\n.O\nO.\n\n", ".O\n    O."] {
        assert_eq!(Walls::parse(text), Ok(grid![".O", "O."]));
    }
}

#[test]
fn empty_lines_around_packed_rows_are_no_rows() {
    for text in ["ab\ncd\n\n", "\n\nab\ncd\n\n\n", "ab\r\ncd\r\n\r\n"] {
        assert_eq!(text.parse(), Ok(grid! { char: ["ab", "cd"] }));
    }
}

#[test]
fn any_frame_may_have_a_title() {
    let frames: Frames<char> = "Start\n===\na .\n===\n=>\nLater\n===\n. a\n===".parse().unwrap();
    assert_eq!(frames.into_iter().collect::<Vec<_>>(), [grid!["a."], grid![".a"]]);
    let slipped = "===\na .\n===\n=>\nb b\n===\n. a\n===".parse::<Frames<char>>();
    assert_eq!(slipped.unwrap_err().kind(), AmbiguousTitle);
}

#[test]
fn a_direction_mark_parts_cells_as_it_does_for_the_compiler() {
    assert_eq!("===\na\u{200e} b\u{200f}\n===".parse(), Ok(grid! { char: "ab" }));
}

#[test]
fn widths_and_graphemes_are_those_of_the_versions_in_the_manifests() {
    assert_eq!("====\n☰ a\n====".parse(), Ok(grid! { char: "☰a" }));
    assert_eq!("ក្ក".parse::<Grid<String>>().unwrap().len(), 1);
}
