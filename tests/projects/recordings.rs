//! Making and updating recordings, and the tests that they offer to paste.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::project::{Project, Run, failures};
use crate::support::seeded;

const PLAIN: &str = "games/plain.txt";

/// The sample is built once, and each test runs it in a folder of its own.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let project = Project::new("recorded", include_str!("samples/recorded.rs"));
    project.write("src/three.rs", include_str!("../support/three.rs"));
    project.write("src/odd.rs", include_str!("../support/odd.rs"));
    project.built_tests()().get_program().into()
});

/// Runs the tests that a filter names, with these words as `NAME=value` in the environment.
fn runner(project: &Project) -> impl Fn(&str, &str) -> Command {
    |filter, variables| {
        let mut command = project.command(&*PROGRAM);
        command.arg(filter).env("CARGO_MANIFEST_DIR", &project.root);
        command.envs(variables.split(' ').filter_map(|word| word.split_once('=')));
        command
    }
}

#[track_caller]
fn assert_has(output: &str, text: &str) {
    assert!(output.contains(text), "{text:?} is not in:\n{output}");
}

fn moves_of(recording: &str) -> Vec<String> {
    let moves = |game: &str| {
        game.lines().filter(|line| line.contains(" | Ok")).map(|line| &line[..1]).collect()
    };
    recording.split("\ngame ").skip(1).map(moves).collect()
}

#[test]
fn an_update_records_keeps_the_old_moves_and_changes_few_lines() {
    let project = Project::new("recording", "");
    let run = runner(&project);
    assert_has(&run("plain", "").fails(), "to record it, run the tests with GRID_UPDATE=1");
    assert_has(&run("plain", "GRID_UPDATE=1 CI=true").fails(), "as it was: `CI` is set");
    assert!(!project.root.join("games").exists());

    assert_has(&run("plain", "GRID_UPDATE=1").passes(), "grid: recorded ");
    let first = project.read(PLAIN);
    run("plain", "GRID_SEED=5 GRID_CASES=99").passes();
    assert!(!run("plain", "GRID_UPDATE=1").passes().contains("grid: recorded "));
    project.write(PLAIN, "");
    run("plain", "GRID_UPDATE=1 GRID_SEED=5 GRID_CASES=2").passes();
    assert_eq!(project.read(PLAIN), first);

    assert_has(
        &run("plain", "BUG=misses").fails(),
        "if the engine is right, run the tests with GRID_UPDATE=1",
    );
    assert_eq!(project.read(PLAIN), first);
    run("plain", "BUG=misses GRID_UPDATE=1").passes();
    run("plain", "BUG=misses").passes();
    let second = project.read(PLAIN);
    assert!(moves_of(&second).iter().zip(moves_of(&first)).all(|(new, old)| new.starts_with(&old)));
    let changed =
        second.split("\ngame ").zip(first.split("\ngame ")).filter(|(new, old)| new != old);
    assert!((1..=4).contains(&changed.count()));

    project.write(PLAIN, &second.replace('\n', "\r\n"));
    run("plain", "GRID_UPDATE=1").passes();
    assert_eq!(project.read(PLAIN), first.replace('\n', "\r\n"));
    run("plain", "GRID_UPDATE=1 GAMES=40").passes();
    let more = moves_of(&project.read(PLAIN));
    assert!(more[..20] == moves_of(&first) && more[20..] != more[..20]);
}

#[test]
fn every_kind_of_adapter_and_start_is_recorded_and_catches_a_change() {
    let project = Project::new("recording_kinds", "");
    let run = runner(&project);
    assert_has(&run("kind_", "GRID_UPDATE=1").passes(), "6 passed");
    run("kind_", "").passes();
    let output = run("kind_", "BUG=swaps").fails();
    assert_eq!(failures(&output).len(), 4, "{output}");
    for (_, report) in failures(&output) {
        assert_has(report, "the position is not the recorded one");
    }
    run("kind_", "BUG=swaps GRID_UPDATE=1").passes();
    assert!(project.read("games/connect_four.txt").len() < 40_000);
    assert!((2..=3).contains(&moves_of(&project.read("games/goal.txt")).len()));

    assert_has(
        &run("kind_sparse", "BUG=swaps MOVES=9").fails(),
        "after 6 moves, but `max_moves` is 9",
    );
    run("kind_sparse", "MOVES=9 GRID_UPDATE=1").passes();
    assert_has(&project.read("games/sparse.txt"), "game 20, moves: 9");
}

#[test]
fn an_update_records_nothing_wrong_and_overwrites_nothing_else() {
    let project = Project::new("recording_refusals", "");
    let run = runner(&project);
    for (test, text) in [
        ("refused_chance", "went otherwise when it was replayed"),
        ("refused_stale", "is stale"),
        ("refused_goal", "\"a miracle\" was reached in 0 positions"),
        ("refused_idle", "no move changed the picture"),
        ("refused_never_loaded", "never loaded a board with the cell '2'"),
        ("refused_no_moves", "starts had no move"),
        ("refused_no_glyph", "the cell 2 has no glyph"),
        ("refused_pattern", "the cell 2 has no glyph of its own"),
        ("refused_same_glyphs", "needs a glyph of its own"),
        ("plain", "game 1, step 4, "),
    ] {
        let bug = if test == "plain" { "panics" } else { "" };
        assert_has(&run(test, &format!("GRID_UPDATE=1 BUG={bug}")).fails(), text);
        assert!(!project.root.join("games").exists());
    }
    run("plain", "GRID_UPDATE=1").passes();
    let whole = project.read(PLAIN);
    for (text, bug) in [(&whole[..], "panics"), (&whole[..500], ""), ("#@$.#\n", "")] {
        project.write(PLAIN, text);
        run("plain", &format!("GRID_UPDATE=1 BUG={bug}")).fails();
        assert_eq!(project.read(PLAIN), text);
    }
}

#[test]
fn two_searches_do_not_pass_by_overwriting_each_other() {
    let project = Project::new("recording_rivals", "");
    let run = runner(&project);
    for [first, second] in [["plain", "rival"], ["rival", "plain"]] {
        project.write(PLAIN, "");
        run(first, "GRID_UPDATE=1").passes();
        let recorded = project.read(PLAIN);
        assert_has(
            &run(second, "GRID_UPDATE=1").fails(),
            &format!("which is {first} in src/lib.rs"),
        );
        assert_eq!(project.read(PLAIN), recorded);
    }
    project.write(PLAIN, "");
    assert_has(&run("plain", "GRID_UPDATE=1").arg("rival").fails(), "1 passed; 1 failed");
    for _ in 0..2 {
        assert_has(
            &run("two_engines", "GRID_UPDATE=1").fails(),
            "give each search a file of its own",
        );
    }
}

#[test]
fn a_test_that_passes_on_the_old_file_does_not_block_its_owner() {
    let project = Project::new("recording_owner", "");
    let run = runner(&project);
    run("plain", "GRID_UPDATE=1").passes();
    run("plain", "GRID_UPDATE=1 BUG=swaps RUST_TEST_THREADS=1").arg("old_rules").passes();
    run("old_rules", "").fails();
}

#[test]
fn a_killed_update_leaves_the_old_file_or_the_new_one() {
    let project = Project::new("recording_killed", "");
    let run = runner(&project);
    run("plain", "GRID_UPDATE=1").passes();
    let old = project.read(PLAIN);
    run("plain", "GRID_UPDATE=1 BUG=swaps").passes();
    let new = project.read(PLAIN);
    let draft = project.root.join("games/.plain.txt.grid-update");
    for round in 0..20 {
        project.write(PLAIN, &old);
        let mut update = run("plain", "GRID_UPDATE=1 BUG=swaps");
        let mut child = update.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while !draft.exists() && child.try_wait().unwrap().is_none() {}
        thread::sleep(Duration::from_micros(round * 100));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!([&old, &new].contains(&&project.read(PLAIN)));

        run("plain", "GRID_UPDATE=1 BUG=swaps").passes();
        assert_eq!(fs::read_dir(project.root.join("games")).unwrap().count(), 1);
    }
}

#[test]
fn any_move_result_glyph_and_caption_reads_back() {
    let project = Project::new("recording_texts", "");
    let run = runner(&project);
    let text = prop_oneof![
        r#"[ |\\"'=,.>\n\r\ta\u{a0}\u{200e}\u{301}\u{feff}\u{2028}漢😀]{0,5}"#,
        "picture|start|end|=====|=>|<<<<<<< |games: 1|r#\"a\"#|0,0=a",
        "(?s).{0,4}",
    ];
    proptest!(seeded(60), |(texts in vec(text, 1..30))| {
        let line = |text: &String| text.chars().map(|c| format!("{} ", u32::from(c))).collect::<String>() + "\n";
        let mut lines: Vec<String> = texts.iter().map(line).collect();
        project.write("texts.txt", &lines.concat());
        project.write("games/texts.txt", "");
        run("texts", "GRID_UPDATE=1").passes();
        project.write("games/texts.txt", &project.read("games/texts.txt").replace('\n', " \r\n"));
        run("texts", "").passes();

        lines[texts.len() - 1].insert_str(0, "32 ");
        project.write("texts.txt", &lines.concat());
        run("texts", "").fails();
    });
}

#[test]
fn a_pasted_test_compiles_fails_on_the_wrong_engine_and_passes_on_the_right_one() {
    let prelude = "#![cfg(test)]\n#![allow(unused)]\nmod three;\nuse grid::*;\nuse three::*;\n";
    let listing =
        |list| format!("let moves = |game: &Three| {{ let list = moves(game); {list} }};");
    let slips = [
        "let adapter = read_only(Bug::SwapsDiscsOnTheRight);".into(),
        "let adapter = read_only(Bug::UndoKeepsTheDice);".into(),
        "let step = |game: &mut Three, x| step(game, x).and(if game.history_len() < 3 { Ok(()) } else { Err(\"\") });".into(),
        listing("if list.len() == 2 { vec![7, 8] } else { list }"),
        listing("if list.len() == 2 { vec![0, 1, 2] } else { list }"),
        listing("if list.len() == 2 { vec![] } else { list }"),
        listing("if list.is_empty() { vec![0] } else { list }"),
    ];
    let test = |name: &str, slip: &str, body: &str| {
        format!("#[test] fn {name}() {{\nlet adapter = read_only(Bug::None);\n{slip}\n{body}\n}}\n")
    };
    let replay = "adapter.search([]).play(moves, step).cases(8).assert_recording(\"three.txt\");";
    let searches = slips.iter().enumerate().map(|(n, slip)| test(&format!("t{n}"), slip, replay));
    let project =
        Project::new("recording_paste", &(String::from(prelude) + &searches.collect::<String>()));
    project.write("src/three.rs", include_str!("../support/three.rs"));
    project.write("three.txt", include_str!("../fixtures/v4/three.txt"));
    let output = project.cargo("test --lib").fails();
    assert_eq!(failures(&output).len(), slips.len(), "{output}");

    let mut tests = String::from(prelude);
    for ((name, report), slip) in failures(&output).into_iter().zip(&slips) {
        let paste = report.split_once("with `Debug`):\n").unwrap().1.split_once("\n\n").unwrap().0;
        tests += &test(&format!("right_{name}"), "", paste);
        tests += &test(&format!("wrong_{name}"), slip, paste);
    }
    project.write("src/lib.rs", &tests);
    let output = project.cargo("test --lib").fails();
    let failed: Vec<&str> = failures(&output).iter().map(|failure| failure.0).collect();
    assert!(
        failed.len() == slips.len() && failed.iter().all(|name| name.starts_with("wrong_")),
        "{output}"
    );
}
