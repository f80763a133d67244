//! When the source must be left alone.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use super::{FRESH, STALE};
use crate::project::{Project, Run, failures};

const OFFER: &str = "run the tests with GRID_UPDATE=1";

/// Runs an update that must fail and change nothing, and returns its output.
#[track_caller]
fn refused(project: &Project, command: &mut Command) -> String {
    let before = project.lib();
    let output = command.fails();
    assert_eq!(project.lib(), before);
    output
}

fn reason(report: &str) -> &str {
    report.split_once("GRID_UPDATE left the picture as it was: ").expect(report).1
}

#[test]
fn each_picture_that_cannot_be_rewritten_fails_and_says_why() {
    let project = Project::new("refusals", include_str!("../samples/refusals.rs"));
    let output = refused(&project, &mut project.updating("test --lib"));
    let reasons = [
        ("adapter", "the adapter did not load the first frame correctly"),
        ("comment_beside_frames", "a comment inside it would be lost"),
        ("comment_between_rows", "a comment inside it would be lost"),
        ("comment_in_fence", "a comment inside it would be lost"),
        (
            "far_cell",
            "the picture would need thousands of empty cells to reach the cell at (1000, 1000)",
        ),
        (
            "far_cell_of_an_empty_picture",
            "the picture would need thousands of empty cells to reach the cell at (300, 90)",
        ),
        ("loop_fails_then_errs", "a step's result is wrong"),
        ("loop_fails_then_passes", "this one assertion saw different boards"),
        ("loop_fails_twice", "this one assertion saw different boards"),
        ("loop_passes_then_fails", "this one assertion saw different boards"),
        ("macro_holds_picture", "the assertion was made by another macro"),
        ("macro_passes_picture", "the assertion was made by another macro"),
        ("macro_takes_grid", "the assertion was made by another macro"),
        ("no_form", "an actual board, perhaps of a later step, does not fit the form"),
        ("no_glyph", "a cell of the actual board has no glyph"),
        ("no_glyph_in_a_later_frame", "a cell of the actual board has no glyph"),
        ("normalised_cell", "the compiler changes the Unicode form of one of its cells; quote"),
        (
            "not_equal_to_itself",
            "a cell of the actual board has no glyph, or is not equal to itself",
        ),
        ("not_in_place", "only a `grid!` that is the whole second argument"),
        ("omitted_glyph", "a cell has no glyph or is off the board"),
        ("point_before_the_origin", "the picture cannot grow"),
        ("ragged", "the rows of the actual board differ in length"),
        ("resized_patterns", "it has patterns and would change its size"),
        ("result_of_a_later_move", "a step's result is wrong"),
        ("step_error", "a step's result is wrong"),
        ("weaker_pattern", "an exact glyph would become a pattern"),
        ("weaker_pattern_outside_a_window", "an exact glyph would become a pattern"),
    ];
    let failures = failures(&output);
    assert_eq!(
        failures.iter().map(|failure| failure.0).collect::<Vec<_>>(),
        reasons.map(|reason| reason.0)
    );
    for ((name, report), (_, expected)) in failures.into_iter().zip(reasons) {
        assert!(reason(report).starts_with(expected), "{name}: {report}");
    }

    assert_eq!(output.matches("grid: updated").count(), output.matches("grid: restored").count());

    // A plain run stops at the first wrong board, and does not try to redraw it.
    let output = project
        .cargo("test --lib -- --skip loop --skip later --skip comment --skip no_form")
        .fails();
    assert!(!output.contains("GRID_UPDATE"), "{output}");
}

#[test]
fn a_loop_that_sees_one_board_is_rewritten() {
    let test = |picture| {
        format!(
            "#[test] fn same() {{ for _ in 0..3 {{ grid::assert_picture!(1, {picture:?}); }} }}"
        )
    };
    let project = Project::new("steady_loop", &test("0"));
    project.updating("test --lib").passes();
    assert_eq!(project.lib(), test("1"));
}

#[test]
fn of_two_programs_that_see_different_boards_the_second_fails() {
    let project = Project::new("helper_conflict", "");
    let helper = "pub fn check(n: u8) { grid::assert_picture!(n, \"0\"); }";
    project.write("tests/common/mod.rs", helper);
    project.write("tests/a.rs", "mod common; #[test] fn one() { common::check(1) }");
    project.write("tests/b.rs", "mod common; #[test] fn two() { common::check(2) }");
    let output = project.updating("test --tests").fails();
    assert!(reason(&output).contains("another test that saw another board"), "{output}");
    assert_eq!(project.read("tests/common/mod.rs"), helper.replace('0', "1"));
}

#[test]
fn a_source_that_changed_since_the_build() {
    let project = Project::new("changed", STALE);
    let tests = project.built_tests();
    let another_call = format!("// x\nfn f() {{ grid::assert_picture!(1, \"old\") }}\n{STALE}");
    for edited in
        [STALE.replace("old", "mine"), STALE.replace("stale", "other"), another_call, String::new()]
    {
        project.write("src/lib.rs", &edited);
        let output = refused(&project, tests().env("GRID_UPDATE", "1"));
        assert!(reason(&output).starts_with("its file has changed since the build"));
    }
}

#[test]
fn a_doctest() {
    for edition in ["2021", "2024"] {
        let lib = format!(
            "//! ```edition{edition}\n//! grid::assert_picture!(\"new\", \"old\");\n//! ```\n"
        );
        let project = Project::new(&format!("doctest_update_{edition}"), &lib);
        let output = refused(&project, &mut project.updating("test --doc"));
        assert!(reason(&output).starts_with("it is in a doctest"), "{output}");
    }
}

#[test]
fn a_read_only_file() {
    let project = Project::new("read_only", STALE);
    let path = project.root.join("src/lib.rs");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    let output = refused(&project, &mut project.updating("test --lib"));
    fs::set_permissions(&path, writable).unwrap();
    assert!(reason(&output).starts_with("its file cannot be written: it is read-only"));
}

#[test]
fn the_environment_decides() {
    let project = Project::new("environment", STALE);
    let tests = project.built_tests();
    let run =
        |variables: &[(&str, &str)]| refused(&project, tests().envs(variables.iter().copied()));
    for off in [&[][..], &[("GRID_UPDATE", "")], &[("GRID_UPDATE", "0")]] {
        assert!(run(off).contains(OFFER));
    }
    assert!(!run(&[("CI", "true")]).contains(OFFER));
    assert!(reason(&run(&[("CI", "true"), ("GRID_UPDATE", "1")])).starts_with("`CI` is set"));
    assert!(run(&[("GRID_UPDATE", "yes")]).contains("GRID_UPDATE is \"yes\", but it must be 1"));
}

#[test]
fn a_bad_value_fails_even_a_right_picture() {
    let project = Project::new("bad_value", FRESH);
    let output = project.cargo("test --lib").env("GRID_UPDATE", "true").fails();
    assert!(output.contains("GRID_UPDATE is \"true\""), "{output}");
}
