//! The tests that the laws offer to paste.

use crate::project::{Project, Run, failures};

const BUGS: [(&str, &[&str]); 3] = [
    (
        "assert_refuses(|_| 0..=3)",
        &[
            "PlaysAfterTheEnd",
            "PanicsOffTheRack",
            "RefusalPassesTheTurn",
            "RefusalOverwritesTheTop",
            "RefusalEndsTheGame",
        ],
    ),
    ("assert_undoes(undo)", &["UndoKeepsTheTurn", "UndoLeavesTheTopDisc", "UndoKeepsTheWin"]),
    (
        "assert_symmetric(transform, transform_move)",
        &["MissesWinsOnTheLeft", "SwapsDiscsOnTheRight", "NeverFillsTheRight"],
    ),
];

const PRELUDE: &str = "#![cfg(test)]\n#![allow(dead_code, unused_imports, non_snake_case)]\n#![deny(unused_must_use, unused_mut)]
mod three;\nuse grid::*;\nuse three::*;
fn transform(board: Grid<char>) -> Grid<char> { board.flip_horizontal() }
fn transform_move(x: usize) -> usize { 2 - x }
fn seeded(bug: Bug) -> Adapter<Three, char> { read_only(bug).seeded(move |_| Three::new(bug)) }
fn boards(bug: Bug) -> Adapter<Three, char> { with_setter(bug) }
mod on_boards { pub fn step(game: &mut crate::Three) { for x in [0, 2] { let _ = crate::step(game, x); let _ = crate::undo(game, x); } } }
";

#[test]
fn a_pasted_test_compiles_fails_on_the_wrong_engine_and_passes_on_the_right_one() {
    let mut cases = vec![
        ("read_only", "UndoForgetsTheHistory", "assert_undoes(undo)"),
        ("with_setter", "UndoKeepsTheCount", "assert_undoes(undo)"),
    ];
    for (law, bugs) in BUGS {
        for adapter in ["read_only", "with_setter", "seeded"] {
            cases.extend(bugs.iter().map(|bug| (adapter, *bug, law)));
        }
    }
    let mut searches = String::from(PRELUDE);
    for (adapter, bug, law) in &cases {
        searches += &format!(
            "#[test] fn {adapter}__{bug}() {{ {adapter}(Bug::{bug}).search([]).play(moves, step).{law} }}\n"
        );
    }
    searches += "#[test] fn boards__SwapsDiscsOnTheRight() { with_setter(Bug::SwapsDiscsOnTheRight).search(['.', 'x', 'o'])
        .random(3, 1).assert_symmetric(transform, on_boards::step) }";
    let project = Project::new("law_paste", &searches);
    project.write("src/three.rs", include_str!("../support/three.rs"));
    let output = project.cargo("test --lib").fails();
    let count = cases.len() + 1;
    assert_eq!(failures(&output).len(), count, "{output}");

    let mut tests = String::from(PRELUDE);
    for (name, report) in failures(&output) {
        let (adapter, bug) = name.split_once("__").unwrap();
        let paste =
            report.split_once("ready to paste").expect(report).1.split_once('\n').unwrap().1;
        let step = if adapter == "boards" { "use on_boards::step;" } else { "" };
        for (engine, bug) in [("right", "None"), ("wrong", bug)] {
            tests += &format!(
                "#[test] fn {engine}_{name}() {{ {step}\nlet adapter = {adapter}(Bug::{bug});\n{paste}\n}}\n"
            );
        }
    }
    project.write("src/lib.rs", &tests);
    let output = project.cargo("test --lib").fails();
    let failed: Vec<&str> = failures(&output).iter().map(|failure| failure.0).collect();
    assert!(
        failed.len() == count && failed.iter().all(|name| name.starts_with("wrong_")),
        "{output}"
    );
}
