//! Captions and marks of format 3, and recordings of format 4. The fixtures never change.

use grid::{Adapter, Grid, frames, marks};

use crate::counter::{Game, game};
use crate::odd;

fn fill(game: &mut Game) {
    game.play(game.free_cells()[0]);
}

#[test]
fn stored_captions_are_read() {
    let end = include!("../fixtures/v3/captions.rs").on(game()).assert_steps(fill);
    assert_eq!((end.filled, end.turn), (3, 'o'));
    frames! { include_str!("../fixtures/v3/story.txt") ("o") ("x") }.on(game()).assert_steps(fill);
}

#[test]
fn stored_marks_are_read() {
    marks! { include_str!("../fixtures/v3/marks.txt") }.assert_marks(
        |board: &Grid<Option<&str>>| {
            let glyphs = board.iter().map(|cell| cell.unwrap_or("None"));
            assert_eq!(
                glyphs.into_iter().collect::<Vec<_>>().join("|"),
                "█| |[x]|[]|12|None|.|[x]|None|y"
            );
            [(0, 0), (1, 0), (4, 0), (1, 1), (2, 1), (3, 1)]
        },
    );
    marks! { #[spaced] include_str!("../fixtures/v3/spaced_marks.txt") }.assert_marks(
        |board: &Grid<i8>| {
            assert_eq!(*board, Grid::from([[1, 2], [3, -4]]));
            [(0, 0), (1, 1)]
        },
    );
}

#[test]
fn stored_recordings_are_replayed() {
    let texts = ["a|b", " ", "", "\\", "\"e2\"", ".", "two\nlines", "漢", "=====", "'", "picture"];
    odd::assert_recording(&texts.map(String::from), "tests/fixtures/v4/texts.txt");

    type Points = Vec<((i8, i8), u8)>;
    let trail = Adapter::sparse(0, |points: Points| points, Vec::clone).search([0, 1]).random(2, 1);
    let extend = |points: &mut Points, cell| points.push(((-1, points.len() as i8), cell));
    trail
        .play(|_| [2, 3], extend)
        .max_moves(2)
        .cases(2)
        .assert_recording("tests/fixtures/v4/sparse.txt");

    let dice = Adapter::read_only((1, 1), || 0, |pile, _: u8, _| *pile).seeded(|seed| seed % 100);
    let games = dice.search([]).play(|_| [1, 2], |pile, more| *pile += more);
    games.max_moves(2).cases(2).assert_recording("tests/fixtures/v4/seeded.txt");
}
