//! Many writers of one file, and writers that are killed.

use std::process::{Child, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use pretty_assertions::assert_eq;

use crate::project::{Project, Run};

const TESTS: usize = 48;

/// Tests whose stale pictures all look alike, and whose right ones all differ and move the rest.
fn source(is_fresh: impl Fn(usize) -> bool) -> String {
    let test = |n: usize| {
        let rows = if is_fresh(n) { vec![n.to_string(); n % 5 + 1] } else { vec!["99".into(); 3] };
        let rows = rows.join("\n        ");
        let board = format!("[[{n}]; {}]", n % 5 + 1);
        format!(
            "#[test]\nfn t{n:02}() {{\n    /* é */ grid::assert_grid_eq!({board}, grid::grid! {{\n        =\n        {rows}\n        =\n    }});\n}}\n"
        )
    };
    (0..TESTS).map(test).collect()
}

/// Runs `update` on the stale file, as many times as `GRID_TEST_ROUNDS` says.
fn check_rounds(project: &Project, update: impl Fn()) {
    for _ in 0..env::var("GRID_TEST_ROUNDS").map_or(2, |rounds| rounds.parse().unwrap()) {
        project.write("src/lib.rs", &source(|_| false));
        update();
        assert_eq!(project.lib(), source(|_| true));
        assert_no_strays(project);
    }
}

fn assert_no_strays(project: &Project) {
    let names =
        fs::read_dir(project.root.join("src")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.into_iter().collect::<Vec<_>>(), ["lib.rs"]);
}

#[test]
fn threads_all_land_in_the_right_place() {
    let project = Project::new("threads", "");
    check_rounds(&project, || drop(project.updating("test --lib -- --test-threads 16").passes()));
}

#[test]
fn processes_all_land_in_the_right_place() {
    let project = Project::new("processes", &source(|_| false));
    let tests = project.built_tests();
    let start = |n| {
        tests()
            .arg(format!("t{n:02}"))
            .env("GRID_UPDATE", "1")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    check_rounds(&project, || {
        let children: Vec<Child> = (0..TESTS).map(|n| start(n).unwrap()).collect();
        for mut child in children {
            assert!(child.wait().unwrap().success());
        }
    });
}

#[test]
#[ignore = "needs cargo-nextest"]
fn nextest_lands_them_all_in_the_right_place() {
    let project = Project::new("nextest", "");
    check_rounds(&project, || drop(project.updating("nextest run --test-threads 16").passes()));
}

#[test]
fn a_killed_process_leaves_a_whole_file_and_blocks_no_later_run() {
    let project = Project::new("killed", &source(|_| false));
    let tests = project.built_tests();
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..20 {
        project.write("src/lib.rs", &source(|_| false));
        let mut update = tests();
        update.args(["--test-threads", "1"]).env("GRID_UPDATE", "1");
        let mut child = update.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        // Every look at the file, during the updates and after the kill, must find it whole.
        let updated = || {
            let text = project.lib();
            (0..=TESTS).find(|&done| text == source(|n| n < done)).expect(&text)
        };
        let target = rng.usize(1..TESTS / 2);
        while updated() < target && child.try_wait().unwrap().is_none() {}
        thread::sleep(Duration::from_micros(rng.u64(..500)));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(updated() >= target);

        tests().env("GRID_UPDATE", "1").passes();
        assert_eq!(project.lib(), source(|_| true));
        assert_no_strays(&project);
    }
}
