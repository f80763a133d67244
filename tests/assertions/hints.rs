//! The hints about a board that has only moved.

use grid::{Grid, assert_grid_eq, frames, grid};
use pretty_assertions::assert_eq;

use crate::support::failure;

fn hints(report: &str) -> String {
    let hints = report.lines().filter_map(|line| line.strip_prefix("hint: "));
    hints
        .into_iter()
        .collect::<Vec<_>>()
        .join("; ")
        .replace("the actual board is the expected one ", "")
}

fn expected() -> Grid<char> {
    grid![".....", ".abc.", ".d...", "....."]
}

fn hints_for(actual: Grid<char>) -> String {
    hints(&failure(|| assert_grid_eq!(actual, expected())))
}

#[test]
fn a_shift_by_one_cell_is_named() {
    for (dx, dy, way) in [(0, 1, "down"), (0, -1, "up"), (1, 0, "right"), (-1, 0, "left")] {
        let from = |x, y| expected().get((x as isize - dx, y as isize - dy)).copied();
        let actual = Grid::from_fn(5, 4, |at| from(at.x, at.y).unwrap_or('.'));
        assert_eq!(hints_for(actual), format!("shifted {way} by one cell"));
    }
}

#[test]
fn flips_and_turns_are_named() {
    let moves = [
        (
            Grid::flip_vertical as fn(_) -> _,
            "flipped top to bottom (does `y` point the other way?)",
        ),
        (Grid::flip_horizontal, "flipped left to right"),
        (Grid::transpose, "transposed (are `x` and `y` swapped?)"),
        (Grid::rotate_cw, "turned a quarter clockwise"),
        (Grid::rotate_ccw, "turned a quarter counterclockwise"),
    ];
    for (transform, hint) in moves {
        assert_eq!(hints_for(transform(expected())), hint);
    }
}

#[test]
fn a_step_that_does_nothing_is_named() {
    let report = failure(|| frames! { "abc" => "axc" }.assert_steps(|_| ()));
    assert_eq!(hints(&report), "the step changed nothing");
}

#[test]
fn a_plain_difference_has_no_hint() {
    assert_eq!(hints_for(grid![".....", ".abx.", ".d...", "....."]), "");
    // Pushing all that matters off the edge is no shift.
    assert_eq!(hints(&failure(|| assert_grid_eq!([['.'; 2]; 2], grid!["..", "ab"]))), "");
}
