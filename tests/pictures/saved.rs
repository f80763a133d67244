//! Pictures as people save them.

use grid::{Frames, Grid, grid};
use pretty_assertions::assert_eq;

use crate::Tile;

/// The fixtures are what users have stored. They never change.
#[test]
fn pictures_of_the_first_release_are_read() {
    let picture: Grid<Option<String>> = include_str!("../fixtures/v1/picture.txt").parse().unwrap();
    let glyphs = [".", " ", "a b", "-12", "█", "[y]", "'", "=>", "==", "", "\x1b\n"];
    let cells = [None].into_iter().chain(glyphs.map(String::from).map(Some)).collect();
    assert_eq!(Ok(picture), Grid::from_vec(4, 3, cells));

    let frames: Frames<char> = include_str!("../fixtures/v1/frames.txt").parse().unwrap();
    assert_eq!(
        frames.into_iter().collect::<Vec<_>>(),
        [grid!["x.", ".."], grid!["..", "x."], Grid::new(3, 0)]
    );

    assert_eq!(
        include_str!("../fixtures/v1/packed.txt").parse(),
        Ok(grid! { char: ["#.#", "# ."] })
    );
}

/// The text with each kind of line end, with and without a BOM and a final line break.
fn savings(text: &str) -> impl Iterator<Item = String> {
    ["\n", "\r\n", "\r"].into_iter().flat_map(move |end| {
        let text = text.replace('\n', end);
        [format!("\u{feff}{text}"), format!("\u{feff}{text}{end}"), format!("{text}{end}"), text]
    })
}

#[test]
fn a_fenced_picture_survives_any_editor() {
    let texts = [
        "===\n1 2\n3 4\n===",
        "===\n1\t2\n3\u{a0}4\n===",
        "\t===  \n  1\u{3000}2 \n\u{a0}3 4\t\n ===\u{a0}",
        "\n\n===\n\n1 2\n \n3 4\n\n===\n\n",
        "Level 1\n===\n1 2\n3 4\n===",
        "# A title, in two lines\n\n1 2 3\n===\n1 2\n3 4\n===",
    ];
    for text in texts.into_iter().flat_map(savings) {
        assert_eq!(text.parse(), Ok(Grid::from([[1, 2], [3, 4]])), "{text:?}");
    }
}

#[test]
fn blanks_around_packed_rows_are_ignored_if_they_cannot_be_cells() {
    let texts = ["12\n34", "\n\n  12 \n\t34\u{a0}\n \n"];
    for text in texts.into_iter().flat_map(savings) {
        assert_eq!(text.parse(), Ok(Grid::from([[1, 2], [3, 4]])), "{text:?}");
    }
}

#[test]
fn blanks_in_packed_rows_are_kept_if_they_can_be_cells() {
    for text in savings(" #\n  \n# ") {
        assert_eq!(text.parse(), Ok(grid! { Tile: [".#", "..", "#."] }), "{text:?}");
    }
}

#[test]
fn frames_survive_any_editor() {
    for text in ["A title\n=    =\n1 => 2 \n=    =", "1\n=>\n2", "\n 1\n\n => \n\n2"]
        .into_iter()
        .flat_map(savings)
    {
        let frames: Frames<u8> = text.parse().unwrap();
        assert_eq!(frames.into_iter().collect::<Vec<_>>(), [grid!["1"], grid!["2"]], "{text:?}");
    }
}
