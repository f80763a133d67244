//! Searches in real test programs: pasted stories, logs, and steps that never return.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::project::{Project, Run, failures, usual_manifest};

/// The wrong steps go wrong on the third disc of the last column.
const GAME: &str = r#"#![cfg(test)]
#![allow(unused)]
use grid::*;
use Move::*;
#[derive(Debug, Clone)] enum Move { Drop(usize) }
#[derive(Default)] struct Rack { slots: [[u8; 3]; 3], is_full: bool }
legend! { Slots: u8 { '.' => 0, 'x' => 1 } }
fn loads() -> Adapter<Rack, u8> { Adapter::cells((3, 3), Rack::default, |r, x, y| r.slots[x][y], |r, x, y, c| r.slots[x][y] = c).y_up() }
fn no_setter() -> Adapter<Rack, u8> { Adapter::cells((3, 3), Rack::default, |r, x: usize, y| r.slots[x][y], |_, _, _, _| ()).y_up() }
fn captioned() -> Adapter<Rack, u8> { loads().caption(|r| format!("\"{}\"", r.is_full), |r, text| r.is_full = text.contains("true")) }
fn derives() -> Adapter<Rack, u8> { loads().after_load(|r| r.is_full = r.slots[2][2] == 1).derived(|r| r.is_full) }
fn moves(rack: &Rack) -> Vec<Move> { (0..3).filter(|&x| rack.slots[x][2] == 0).map(Drop).collect() }
fn right(rack: &mut Rack, Drop(x): Move) {
    *rack.slots[x].iter_mut().find(|slot| **slot == 0).unwrap() = 1;
    rack.is_full = rack.slots[2][2] == 1;
}
fn stale(rack: &mut Rack, m: Move) { right(rack, m); rack.is_full = false }
fn misplaces(rack: &mut Rack, m: Move) { right(rack, m); rack.slots[2][2] = 0 }
fn panics(rack: &mut Rack, m: Move) { right(rack, m); assert!(!rack.is_full) }
fn check(rack: &Rack) { assert_eq!(rack.is_full, rack.slots[2][2] == 1) }
"#;

#[test]
fn a_pasted_story_compiles_fails_on_the_wrong_engine_and_passes_on_the_right_one() {
    let checks = [
        ("stale", "assert_always(check)"),
        ("misplaces", "assert_agree_with(loads(), moves, right)"),
        ("panics", "assert_always(check)"),
    ];
    let mut searches = String::from(GAME);
    for adapter in ["loads", "no_setter"] {
        for (kind, cells) in [("legend", "Slots"), ("numbers", "[]")] {
            for (step, check) in checks {
                searches += &format!(
                    "#[test] fn {adapter}__{step}__{kind}() {{ {adapter}().search({cells}).play(moves, {step}).{check} }}\n"
                );
            }
        }
    }
    searches += "#[test] fn captioned__stale__a() { captioned().search(Slots).play(moves, stale).assert_agree_with(captioned(), moves, right) }
        #[test] fn captioned__panics__a() { captioned().search(Slots).play(moves, panics).assert_always(check) }
        #[test] fn derives__stale__a() { derives().search(Slots).play(moves, stale).assert_always(|_| ()) }";
    let project = Project::new("game_paste", &searches);
    let output = project.cargo("test --lib").fails();
    assert_eq!(failures(&output).len(), 15, "{output}");

    let mut stories = String::from(GAME);
    for (name, report) in failures(&output) {
        let [adapter, wrong, _] = name.split("__").collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        let paste = report.split_once("printed with `Debug`):\n").expect(report).1;
        assert_eq!(
            paste.matches("Drop(2)").count(),
            if adapter == "no_setter" { 3 } else { 1 },
            "{report}"
        );
        for (engine, step) in [("right", "right"), ("wrong", wrong)] {
            stories += &format!(
                "#[test] fn {engine}_{name}() {{\nlet adapter = {adapter}();\nlet step = {step};\n{paste}\n}}\n"
            );
        }
    }
    project.write("src/lib.rs", &stories);
    assert!(project.cargo("test --lib wrong_").fails().contains("0 passed; 15 failed"));
    assert!(project.cargo("test --lib right_ -- --skip panics").passes().contains("10 passed"));
    // After a panic the last frame is empty, and the right engine draws it.
    project.updating("test --lib right_").passes();
    assert!(project.cargo("test --lib right_").passes().contains("15 passed"));
}

#[test]
fn a_pasted_test_fails_on_a_wrong_list_of_moves_and_passes_on_the_right_one() {
    let lists = "
        fn never_last(rack: &Rack) -> Vec<Move> { moves(rack).into_iter().filter(|Drop(x)| *x < 2).collect() }
        fn overfills(_: &Rack) -> Vec<Move> { vec![Drop(0), Drop(1), Drop(2)] }\n";
    let mut searches = format!("{GAME}{lists}");
    for list in ["never_last", "overfills"] {
        searches += &format!(
            "#[test] fn {list}__a() {{ loads().search(Slots).play({list}, right).assert_agree_with(loads(), moves, right) }}\n"
        );
    }
    let project = Project::new("list_paste", &searches);
    let output = project.cargo("test --lib").fails();
    let mut tests = format!("{GAME}{lists}");
    for (name, report) in failures(&output) {
        let paste = report.split_once("ready to paste").unwrap().1.split_once('\n').unwrap().1;
        for (engine, list) in [("right", "moves"), ("wrong", name.trim_end_matches("__a"))] {
            tests += &format!(
                "#[test] fn {engine}_{name}() {{\nlet (adapter, moves, step) = (loads(), {list}, right);\n{paste}\n}}\n"
            );
        }
    }
    project.write("src/lib.rs", &tests);
    assert!(project.cargo("test --lib wrong_").fails().contains("0 passed; 2 failed"));
    assert!(project.cargo("test --lib right_").passes().contains("2 passed"));
}

const LOGS: &str = r#"
#[test] fn logs() {
    let step = |rack: &mut Rack, m| { println!("log: {m:?}"); stale(rack, m) };
    loads().search(Slots).play(moves, step).assert_always(check);
}
#[test] fn counts() { loads().search(Slots).seed(1).cases(3).play(moves, right).must_reach("a full rack", |rack| rack.is_full).assert_always(check) }
#[test] fn refuses() {
    let push = |rack: &mut Rack, x: usize, _, _| right(rack, Drop(x));
    let stacked = Adapter::cells((3, 3), Rack::default, |r, x, y| r.slots[x][y], push).y_up();
    stacked.search(Slots).random(3, 3).skip_unloadable().assert_always(|_| ());
}
#[test] fn hangs() {
    loads().search(Slots).play(moves, |rack, m| { right(rack, m); while rack.is_full {} }).assert_always(check);
}
#[test] fn hangs_when_shrunk() {
    let any_size = Adapter::new(|picture: Grid<bool>| picture, Grid::clone);
    any_size.search([false, true]).random(2, 2).assert_always(|board| { while board.num_rows() == 1 {} assert!(!board[0], "lit") });
}
#[test] fn aborts() {
    struct Bomb;
    impl std::ops::Drop for Bomb { fn drop(&mut self) { assert!(!std::thread::panicking()) } }
    loads().search(Slots).play(moves, |_, _| -> () { let _bomb = Bomb; panic!("the step's last words") }).assert_always(check);
}
#[test] fn overruns() {
    loads().search(Slots).random(3, 3).assert_always(|rack| _ = unsafe { rack.slots.get_unchecked(std::hint::black_box(7)) });
}
"#;

#[test]
fn a_panic_while_unwinding_does_not_hide_the_first() {
    let project = Project::new("game_aborts", &format!("{GAME}{LOGS}"));
    assert!(project.built_tests()().arg("aborts").fails().contains("the step's last words"));
}

#[test]
fn a_search_prints_its_counts_and_ends_with_the_logs_of_the_reported_case() {
    let project = Project::new("game_logs", &format!("{GAME}{LOGS}"));
    let tests = project.built_tests();
    let output = tests().arg("logs").fails();
    assert!(
        output.contains("grid: running the reported game once more\nlog: Drop(2)\n\nthread"),
        "{output}"
    );

    let printed = |test, variables: &[(&str, &str)]| {
        tests().args([test, "--show-output"]).envs(variables.iter().copied()).passes()
    };
    assert!(printed("counts", &[]).contains("grid: the search checked 3 games of 27 moves (3 ended, 0 cut short)\n\"a full rack\" was reached in "));
    assert!(printed("counts", &[("GRID_CASES", "5")]).contains("5 games of 45 moves"));
    let verbose = |seed| printed("counts", &[("GRID_VERBOSE", "1"), ("GRID_SEED", seed)]);
    let moves = |output: String| output.split_once("grid: starting").unwrap().1.to_owned();
    assert_eq!(moves(verbose("")), moves(verbose("1")));
    assert_ne!(moves(verbose("")), moves(verbose("2")));
    let output = printed("refuses", &[]);
    assert!(
        output.contains("checked all 64 boards, and skipped 448; ") && output.contains("`play`"),
        "{output}"
    );

    let output = tests().arg("overruns").fails();
    assert!(output.contains("unsafe precondition(s) violated"), "{output}");

    let mut shrinking = tests();
    let mut child = shrinking
        .arg("hangs_when_shrunk")
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let lines: Vec<String> =
        BufReader::new(child.stderr.take().unwrap()).lines().take(5).map(Result::unwrap).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        lines[0].starts_with("grid: shrinking board ") && lines[2].starts_with('#'),
        "{lines:?}"
    );

    let mut hanging = tests();
    hanging
        .args(["hangs", "--exact"])
        .env("GRID_VERBOSE", "1")
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut child = hanging.spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let fatal_move = lines.filter(|line| line == "grid: playing Drop(2)").nth(2);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(fatal_move.is_some());
}

#[test]
#[ignore = "needs a cold build of its own"]
fn a_panic_is_printed_where_panics_abort() {
    let manifest = usual_manifest("aborting") + "[profile.dev]\npanic = \"abort\"\n";
    let project = Project::with_manifest("aborting", &manifest);
    let main = "fn main() { grid::Adapter::new(|g: grid::Grid<bool>| g, grid::Grid::clone)\n\
                .search([false, true]).random(1, 1).assert_always(|g| assert!(!g[0], \"last words\")); }";
    project.write("src/main.rs", main);
    assert!(project.cargo("run").fails().contains("last words"));
}
