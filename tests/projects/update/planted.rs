//! One wrong cell, row or column in random boards, in every form and through every assertion.
//!
//! The cases are built together, since each needs the compiler. So they do not shrink, and are small.

use grid::Grid;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::project::{Project, Run, failures};
use crate::support::seeded;

const HEAD: &str = r#"#![cfg(test)]
use grid::*;
use std::collections::BTreeMap;
legend! { L: char { '.' => '.', 'a' | 'A' => 'a', 'b' => 'b', 'Z' => 'Z' } }
type Map = BTreeMap<(u8, u8), char>;
fn board(text: &str) -> Grid<char> { Grid::from_lines(text) }
fn cells() -> Adapter<Map, char> { Adapter::cells((6, 6), Map::new, |m, x, y| *m.get(&(x, y)).unwrap_or(&'.'), |m, x, y, c| m.insert((x, y), c)) }
fn sparse() -> Adapter<Map, char> { Adapter::sparse('.', Map::from_iter, |m| m.clone().into_iter().collect::<Vec<_>>()) }
fn text() -> Adapter<String, char> { Adapter::text(Format::fen(), str::to_owned, String::clone) }
fn whole() -> Adapter<Grid<char>, char> { Adapter::new(|g| g, Grid::clone) }
"#;

/// Each assertion, with `BOARD`, `OPTION` and `PICTURE` to fill in.
fn assertions() -> Vec<String> {
    let mut all = Vec::from(
        [
            "assert_picture!(BOARD, { OPTION\nPICTURE\n});",
            "assert_grid_eq!(BOARD, grid! { OPTION L:\nPICTURE\n});",
            "frames! { OPTION L:\nSTART =>\nPICTURE\n}.assert_steps(|b| *b = BOARD);",
            "frames! { OPTION L:\nSTART =>\nPICTURE\n}.on(whole()).assert_steps(|b| *b = BOARD);",
            "frames! { OPTION L:\nSTART =[1]=>\nPICTURE\n}.assert_moves(|b, _| *b = BOARD);",
        ]
        .map(String::from),
    );
    for adapter in ["cells()", "sparse()", "text()", "whole()"] {
        all.push(format!("assert_grid_eq!({adapter}.view(&{adapter}.load(BOARD)), grid! {{ OPTION L:\nPICTURE\n}});"));
        all.push(format!("frames! {{ OPTION L:\nSTART =[1]=>\nPICTURE\n}}.on({adapter}).assert_moves(|b, _| *b = {adapter}.load(BOARD));"));
    }
    all
}

const FORMS: [&str; 9] =
    ["tokens", "fenced", "block", "raw", "rows", "list", "spaced", "file", "beside"];

/// The option and the source of a picture, or for a file its text.
fn picture(form: &str, board: &Grid<char>) -> (&'static str, String) {
    let rows: Vec<_> = board.rows().map(String::from_iter).collect();
    let quoted: Vec<_> = rows.iter().map(|row| format!("{row:?}")).collect();
    match form {
        "tokens" => ("", board.to_string()),
        "fenced" => ("", format!("\"\n{board}\n\"")),
        "block" => ("", format!("\"\n{}\n\"", rows.join("\n"))),
        "raw" => ("", format!("r\"\n{}\n\"", rows.join("\n"))),
        "rows" => ("", quoted.join(",\n") + ","),
        "list" => ("", format!("[{}]", quoted.join(", "))),
        "spaced" => (
            "#[spaced]",
            format!(
                "\"\n{}\n\"",
                board
                    .to_string()
                    .lines()
                    .filter(|line| !line.starts_with('='))
                    .collect::<Vec<_>>()
                    .join("\n")
            ),
        ),
        "file" => ("", rows.join("\n") + "\n"),
        _ => ("", quoted.join("\n           ")),
    }
}

/// A picture, the same with `Z` planted in it, and the first planted cell.
fn cases() -> impl Strategy<Value = (Grid<char>, Grid<char>, (usize, usize))> {
    (2..5_usize, 2..5_usize, 0..3).prop_flat_map(|(cols, rows, kind)| {
        let cells =
            prop::collection::vec(prop::sample::select(&['.', 'a', 'A', 'b'][..]), cols * rows);
        (cells, 0..cols, 0..rows).prop_map(move |(cells, x, y)| {
            let right = Grid::from_vec(cols, rows, cells).unwrap();
            let is_planted = |at: grid::Coord| (at.x == x || kind == 1) && (at.y == y || kind == 2);
            let wrong =
                Grid::from_fn(cols, rows, |at| if is_planted(at) { 'Z' } else { right[at] });
            (right, wrong, (if kind == 1 { 0 } else { x }, if kind == 2 { 0 } else { y }))
        })
    })
}

#[test]
fn it_fails_is_named_and_is_updated_with_no_other_cell_respelled() {
    let mut runner = TestRunner::new(seeded(1));
    let project = Project::new("planted_cells", "");
    let mut stale = HEAD.to_owned();
    let mut fresh = HEAD.to_owned();
    let mut planted = Vec::new();
    let mut files = Vec::new();
    for assertion in assertions() {
        for form in FORMS
            .repeat(2)
            .into_iter()
            .filter(|&form| form != "beside" || assertion.contains("START"))
        {
            let (right, wrong, at) = cases().new_tree(&mut runner).unwrap().current();
            let name = format!("t{:03}", planted.len());
            let text = wrong.packed().to_string();
            let text = if assertion.contains(" L:") { text.replace('A', "a") } else { text };
            let [before, after] = [&right, &wrong].map(|board| picture(form, board));
            for (lib, (option, picture)) in [(&mut stale, &before), (&mut fresh, &after)] {
                let picture = if form == "file" {
                    &format!("include_str!(\"{name}.expected.txt\")")
                } else {
                    picture
                };
                let test = if form == "beside" {
                    assertion.replace("START =>\n", "START   =>   ").replace("=[1]=>\n", "=[1]=> ")
                } else {
                    assertion.clone()
                };
                let test = test
                    .replace("OPTION", option)
                    .replace("START", "\"a\"")
                    .replace("BOARD", &format!("board({text:?})"));
                *lib +=
                    &format!("#[test]\nfn {name}() {{\n{}\n}}\n", test.replace("PICTURE", picture));
            }
            if form == "file" {
                project.write(&format!("src/{name}.expected.txt"), &before.1);
                files.push((format!("src/{name}.expected.txt"), after.1));
            }
            planted.push(at);
        }
    }
    project.write("src/lib.rs", &stale);
    let tests = project.built_tests();
    let output = tests().fails();
    let reports = failures(&output);
    assert_eq!(reports.len(), planted.len(), "{output}");
    for ((name, report), at) in reports.into_iter().zip(planted) {
        assert!(report.contains(&format!("\n\n{at:?}: expected ")), "{name}, {at:?}: {report}");
    }
    tests().env("GRID_UPDATE", "1").passes();
    assert_eq!(project.lib(), fresh);
    files.iter().for_each(|(path, text)| assert_eq!(&project.read(path), text));
    project.cargo("test --lib").passes();
}
