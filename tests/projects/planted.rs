//! A bug planted in each example game, and the report that leads to it.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::project::{CHECKOUT, Project, Run, failures, usual_manifest};

/// Replaces `right` in a game, and compares its failures with `reports/<game>.txt`. After a change
/// to the report, copy that from `reports.txt` in the project. The test with a random tile is left out.
#[track_caller]
fn plant(game: &str, right: &str, wrong: &str) {
    let read = |path: String| fs::read_to_string(Path::new(CHECKOUT).join(path)).unwrap();
    let source = read(format!("examples/{game}.rs"));
    assert_eq!(source.matches(right).count(), 1);
    let name = format!("planted_{game}");
    let project = Project::with_manifest(&name, &(usual_manifest(&name) + "fastrand = \"2\"\n"));
    project.write("src/lib.rs", &source.replace(right, wrong));
    project.write("bitboard.txt", &read("examples/bitboard.txt".into()));
    let output = project.cargo("test --lib -- --skip spawns").env("CI", "true").fails();
    let reports =
        failures(&output).into_iter().map(|(name, report)| format!("---- {name}\n{report}\n"));
    project.write("reports.txt", &String::from_iter(reports).replace("src\\", "src/"));
    assert_eq!(project.read("reports.txt"), read(format!("tests/projects/reports/{game}.txt")));
}

#[test]
fn a_bitboard_misses_a_diagonal() {
    plant("bitboard", "[1, STRIDE - 1, STRIDE, STRIDE + 1]", "[1, STRIDE, STRIDE + 1]");
}

#[test]
fn garbage_does_not_wait() {
    plant("tetris", "[Block::Garbage { delay: 1 }; WIDTH]", "[Block::Garbage { delay: 0 }; WIDTH]");
}

#[test]
fn sand_wraps_around_the_wall() {
    plant("sand", "(x > 0).then", "true.then");
}

#[test]
fn a_crate_is_pushed_into_another() {
    plant("sokoban", " || self.crates.contains(&beyond)", "");
}

#[test]
fn a_dead_cell_with_two_neighbours_is_born() {
    plant(
        "life",
        "*count == 2 && colony.contains(point)",
        "*count == 2 && !colony.contains(point)",
    );
}

#[test]
fn a_flood_leaks_through_corners() {
    plant("maze", "orthogonal_coords", "adjacent_coords");
}

#[test]
fn tiles_merge_without_growing() {
    plant("twenty48", "(tile + u64::from(merges))", "(tile | u64::from(merges))");
}

#[test]
fn a_flipped_disc_stays_in_the_hash() {
    plant("reversi", "self.hash ^= key(square, self.to_move.other());", "");
}
