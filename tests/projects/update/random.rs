//! Random frames, redrawn as random boards.

use fastrand::Rng;
use grid::Grid;
use pretty_assertions::assert_eq;

use crate::project::{Project, Run};

const GLYPHS: [&str; 14] =
    ["a", "a", "1", "-20", "猫", "🧱", ".", " ", "=", "=>", "\"", "\\", "/", "a b"];

fn board(rng: &mut Rng, glyphs: &[&'static str]) -> Grid<&'static str> {
    Grid::from_fn(rng.usize(1..5), rng.usize(..5), |_| *rng.choice(glyphs).unwrap())
}

/// Pictures side by side, with any gaps and each arrow on any line.
fn band(rng: &mut Rng, boards: &[Grid<&str>]) -> String {
    let pictures: Vec<_> = boards.iter().map(|board| format!("{board:#}")).collect();
    let height = pictures.iter().map(|picture| picture.lines().count()).max().unwrap();
    let mut lines = vec![" ".repeat(8); height];
    for (n, picture) in pictures.iter().enumerate() {
        let width = picture.lines().map(str::len).max().unwrap();
        let gap = rng.usize(1..4);
        let arrow = rng.usize(..height);
        for (y, line) in lines.iter_mut().enumerate() {
            let between = if y == arrow && n + 1 < boards.len() { "=>" } else { "" };
            let part = picture.lines().nth(y).unwrap_or("");
            *line += &format!("{part:width$}{:gap$}{between:2}{:gap$}", "", "");
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A test in which some of the frames are stale.
fn test(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let drawn: Vec<_> = (0..rng.usize(2..5)).map(|_| board(&mut rng, &GLYPHS[..4])).collect();
    let actual = drawn[1..].iter().map(|frame| {
        let board = if rng.u8(..3) == 0 { frame.clone() } else { board(&mut rng, &GLYPHS) };
        format!("({}, {}, vec!{:?})", board.num_cols(), board.num_rows(), board.as_slice())
    });
    let actual = actual.into_iter().collect::<Vec<_>>().join(", ");
    let split = rng.usize(1..=drawn.len());
    let bands = drawn.chunks(split).map(|boards| band(&mut rng, boards));
    let frames = bands.into_iter().collect::<Vec<_>>().join("\n        =>\n");
    let (open, close) = [("", ""), ("\"", "\""), ("r\"", "\"")][seed as usize % 3];
    format!(
        "#[test]\nfn t{seed}() {{\n    let mut boards = [{actual}].into_iter();\n    \
         grid::frames! {{ &str: {open}\n{frames}\n    {close}}}\n    \
         .assert_steps(|b| *b = boards.next().map(|(c, r, cells)| grid::Grid::from_vec(c, r, cells).unwrap()).unwrap());\n}}\n"
    )
}

#[test]
fn every_update_passes_and_is_final() {
    let project = Project::new("random_frames", &String::from_iter((0..150).map(test)));
    let before = project.lib();
    project.updating("test --lib").passes();
    let after = project.lib();
    assert_ne!(after, before);
    project.updating("test --lib").passes();
    assert_eq!(project.lib(), after);
    project.cargo("fmt").passes();
    project.cargo("test --lib").passes();
}
