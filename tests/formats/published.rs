//! Files in published formats. The fixtures are what users have stored, and never change.

use std::fmt::Debug;

use grid::{Format, FromGlyph, Grid, grid};
use pretty_assertions::assert_eq;

/// Checks the boards of a file as it is, and as other editors save it.
#[track_caller]
fn check<T: FromGlyph + PartialEq + Debug>(format: &Format, text: &str, boards: &[Grid<T>]) {
    for text in [
        text.to_owned(),
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        format!("{text}\n\n"),
        text.trim_end().to_owned(),
    ] {
        let pictures = if boards.len() == 1 { Ok(Vec::new()) } else { format.pictures::<T>(&text) };
        match boards {
            [only] => assert_eq!(format.parse(&text).as_ref(), Ok(only)),
            _ => assert_eq!(
                pictures
                    .unwrap()
                    .into_iter()
                    .map(|picture| picture.into_grid())
                    .collect::<Vec<_>>(),
                boards
            ),
        }
    }
}

#[test]
fn life_plaintext() {
    let text = include_str!("../fixtures/v2/life.cells");
    let format = Format::new().ragged('.').notes(|line| line.starts_with('!'));
    check::<char>(&format, text, &[grid![".O.", "..O", "...", "OOO"]]);
    grid::legend! { Cells: bool { '.' => false, 'O' => true } }
    assert_eq!(format.parse_with(Cells, text), Ok(grid![".#.", "..#", "...", "###"]));
}

#[test]
fn a_sokoban_collection() {
    let text = include_str!("../fixtures/v2/rooms.sok");
    let format = Format::new().ragged(' ').notes(|line| !line.trim_start().starts_with('#'));
    check::<char>(
        &format,
        text,
        &[grid!["####  ", "#@ ###", "# $ .#", "######"], grid!["  ###", "###.#", "#@$ #", "#####"]],
    );
    let rooms = format.pictures::<char>(text).unwrap();
    assert_eq!(rooms[0].notes(), ["; Two small rooms", "; 1", "Title: First"]);
    assert_eq!(rooms[1].notes(), ["; 2", "Title: Second", "Author: the grid project"]);
}

#[test]
fn a_moving_ai_map() {
    let text = include_str!("../fixtures/v2/yard.map");
    check::<char>(
        &Format::new().notes(|line| line.starts_with(char::is_lowercase)),
        text,
        &[grid!["@..T", ".@.W", "GS.O"]],
    );
}

#[test]
fn a_sudoku_with_box_lines() {
    let text = include_str!("../fixtures/v2/sudoku.txt");
    let digits = grid! { "1...2...3", ".4.....5.", "..6...7..", "...8.....", "2...9...1", ".....3...", "..5...4..", ".7.....6.", "9...1...8" };
    check::<Option<u8>>(&Format::new().spaced().ignore("|-+"), text, &[digits]);
}

#[test]
fn a_pbm_image() {
    let text = include_str!("../fixtures/v2/letter.pbm");
    let format = Format::new().ignore(" ").notes(|line| line.contains(|c| !"01 ".contains(c)));
    check::<bool>(&format, text, &[grid!["#..", "###"]]);
}

#[test]
fn captioned_generations() {
    let text = include_str!("../fixtures/v2/generations.txt");
    check::<bool>(
        &Format::new().notes(|line| line.ends_with(':')),
        text,
        &[grid![".#.", ".#."], grid!["...", "##."]],
    );
}

#[test]
fn a_slanted_hex_board() {
    let text = include_str!("../fixtures/v2/hex.txt");
    check::<char>(&Format::new().spaced(), text, &[grid![".X.", "O..", ".XO"]]);
    assert_eq!(
        grid! { #[spaced] char: include_str!("../fixtures/v2/hex.txt") },
        grid![".X.", "O..", ".XO"]
    );
}

#[test]
fn the_board_of_a_fen() {
    let text = include_str!("../fixtures/v2/board.fen");
    let board = grid! { "....k...", "........", "........", "........", "...Pp...", "........", "........", "R...K..R" };
    check::<char>(&Format::fen(), text, std::slice::from_ref(&board));
    assert_eq!(Format::fen().write(&board), text.trim_end());
    grid::legend! { Pieces: char { '.' => '.', 'k' => 'k' } }
    assert!(
        Pieces::parse(text).unwrap_err().to_string().contains("see `Format` for other notations")
    );
}
