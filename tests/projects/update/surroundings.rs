//! Links, access lists, runners and other unusual surroundings of an update.

use std::env::consts::EXE_EXTENSION;
use std::fs;

use pretty_assertions::assert_eq;

use super::{FRESH, STALE};
use crate::project::{Project, Run};

#[test]
fn a_build_server_is_known_by_its_variables() {
    let project = Project::new("servers", STALE);
    let tests = project.built_tests();
    assert!(
        tests()
            .envs([("GRID_UPDATE", "1"), ("TF_BUILD", "True")])
            .fails()
            .contains("`TF_BUILD` is set")
    );
    for value in ["false", "0", "False"] {
        project.write("src/lib.rs", STALE);
        tests().envs([("GRID_UPDATE", "1"), ("CI", value)]).passes();
        assert_eq!(project.lib(), FRESH);
    }
}

#[test]
fn ci_set_to_false_overrides_the_other_variables_of_a_build_server() {
    let project = Project::new("not_a_server", STALE);
    project.updating("test --lib").envs([("CI", "false"), ("TF_BUILD", "True")]).passes();
    assert_eq!(project.lib(), FRESH);
}

/// In cmd, `set GRID_UPDATE=1 && cargo test` keeps the space before the `&&`.
#[test]
fn a_space_after_a_variable_is_ignored() {
    let project = Project::new("set_in_cmd", STALE);
    project.cargo("test --lib").envs([("GRID_UPDATE", "1 "), ("CI", "false ")]).passes();
    assert_eq!(project.lib(), FRESH);
}

#[test]
fn the_true_reason_is_given() {
    let project = Project::new("reasons", STALE);
    let tests = project.built_tests();
    let output = tests()
        .env("GRID_UPDATE", "1")
        .env_remove("CARGO_MANIFEST_DIR")
        .env_remove("CARGO_PKG_NAME")
        .fails();
    assert!(output.contains("was not started by Cargo"), "{output}");

    // A copy of the program has a `target` of its own, in which a file is in the journal's way.
    project.write("own/CACHEDIR.TAG", "");
    project.write("own/grid-update", "");
    let copy = project.root.join("own/tests").with_extension(EXE_EXTENSION);
    fs::copy(tests().get_program(), &copy).unwrap();
    let variables = [("GRID_UPDATE", "1"), ("CARGO_PKG_NAME", "reasons")];
    let output =
        project.command(copy).envs(variables).env("CARGO_MANIFEST_DIR", &project.root).fails();
    assert!(output.contains("the updater's journal in ") && project.lib() == STALE, "{output}");
}

#[test]
fn an_empty_out_dir_is_none() {
    let project = Project::new("empty_out_dir", STALE);
    project.updating("test --lib").env("OUT_DIR", "").passes();
    assert_eq!(project.lib(), FRESH);
}

#[test]
fn a_picture_with_a_direction_mark_is_updated() {
    let test = |cell| {
        format!(
            "#[test] fn t() {{ grid::assert_grid_eq!([['a', 'c']], grid::grid! {{\n===\na\u{200e} {cell}\n===\n}}); }}"
        )
    };
    let project = Project::new("direction_mark", &test('b'));
    project.updating("test --lib").passes();
    assert_eq!(project.lib(), test('c'));
}

#[test]
fn a_helper_of_a_test_that_should_panic_is_left_alone() {
    let lib = "#[cfg(test)] fn helper() { grid::assert_picture!(1, \"0\"); }\n#[test]\n#[should_panic]\nfn t() { helper() }\n";
    let project = Project::new("should_panic", &format!("{lib}// #[should_panic]\n{STALE}"));
    project.updating("test --lib").passes();
    assert_eq!(project.lib(), format!("{lib}// #[should_panic]\n{FRESH}"));
}

#[test]
fn one_picture_that_was_reverted_by_hand_does_not_come_back() {
    let other = |text: &str| text.replace("stale", "z_other");
    let project = Project::new("half_undone", &(STALE.to_owned() + &other(STALE)));
    let tests = project.built_tests();
    tests().args(["--test-threads", "1"]).env("GRID_UPDATE", "1").passes();
    project.write("src/lib.rs", &(FRESH.to_owned() + &other(STALE)));
    tests().arg("stale").env("GRID_UPDATE", "1").passes();
    assert_eq!(project.lib(), FRESH.to_owned() + &other(STALE));
}

#[test]
fn an_assertion_that_has_moved_since_the_build_is_not_mistaken_for_its_twin() {
    let test = |name: &str| STALE.replace("stale", name);
    let project = Project::new("twins", &(test("one") + &test("two")));
    let tests = project.built_tests();
    let swapped = test("two") + &test("one");
    project.write("src/lib.rs", &swapped);
    assert!(
        tests()
            .arg("one")
            .env("GRID_UPDATE", "1")
            .fails()
            .contains("its file has changed since the build")
    );
    assert_eq!(project.lib(), swapped);
}

#[test]
fn an_edit_far_from_the_picture_is_kept_and_a_new_build_starts_afresh() {
    let far = format!("//{}\n", " far".repeat(60));
    let grown =
        "#[test]\nfn a() {\n    grid::assert_picture!(std::env::var(\"A\").unwrap(), \"\");\n}\n";
    let project = Project::new("far_edit", &format!("{STALE}{far}{grown}{far}"));
    let tests = project.built_tests();
    project.write("src/lib.rs", &(project.lib() + "// New.\n"));
    tests().envs([("GRID_UPDATE", "1"), ("A", "x\ny")]).passes();
    project.updating("test --lib").env("A", "z").passes();
    assert_eq!(
        project.lib(),
        format!("{FRESH}{far}{}{far}// New.\n", grown.replace("\"\")", "\"\n        z\n    \")"))
    );
}

#[test]
#[ignore = "needs a cold build of its own"]
fn a_merged_doctest_that_is_kept_on_disk_is_refused() {
    let lib = "//! ```\n//! grid::assert_picture!(\"new\", \"old\");\n//! ```\n";
    let project = Project::new("persisted", lib);
    let flags =
        format!("-Zunstable-options --persist-doctests {}", project.root.join("kept").display());
    let mut doctests = project.updating("test --doc");
    // A flag that changes would rebuild what the other projects share.
    doctests.env("CARGO_TARGET_DIR", project.root.with_file_name("persisted_target"));
    let output = doctests.envs([("RUSTC_BOOTSTRAP", "1"), ("RUSTDOCFLAGS", &flags)]).fails();
    assert!(output.contains("it is in a doctest") && project.lib() == lib, "{output}");
}

#[cfg(unix)]
#[test]
fn a_package_built_through_a_link_is_updated_and_a_copy_updates_only_itself() {
    let original = Project::new("behind_link", STALE);
    let link = original.root.with_file_name("behind_link_link");
    let copy = original.root.with_file_name("behind_link_copy");
    let _ = (fs::remove_file(&link), fs::remove_dir_all(&copy));
    std::os::unix::fs::symlink(&original.root, &link).unwrap();
    original.command("cp").arg("-r").args([&original.root, &copy]).passes();
    let tests = original
        .built_tests_with(|cargo| cargo.arg("--manifest-path").arg(link.join("Cargo.toml")));

    tests().env("GRID_UPDATE", "1").env("CARGO_MANIFEST_DIR", &copy).passes();
    assert_eq!([original.lib(), Project { root: copy }.lib()], [STALE, FRESH]);
    tests().env("GRID_UPDATE", "1").env("CARGO_MANIFEST_DIR", &link).passes();
    assert_eq!(original.lib(), FRESH);
}

#[cfg(target_os = "linux")]
#[test]
fn two_programs_that_disagree_are_seen_through_a_runner() {
    let project = Project::new("runner", "");
    let helper = "pub fn check(n: u8) { grid::assert_picture!(n, \"0\"); }";
    project.write("tests/common/mod.rs", helper);
    project.write("tests/a.rs", "mod common; #[test] fn zero() { common::check(0) }");
    project.write("tests/b.rs", "mod common; #[test] fn two() { common::check(2) }");
    project.write("runner.sh", "\"$@\"\nexit $?\n");
    project.write(".cargo/config.toml", "[target.'cfg(unix)']\nrunner = \"sh runner.sh\"\n");
    assert!(
        project
            .updating("test --tests")
            .fails()
            .contains("this one assertion saw different boards")
    );
    assert_eq!(project.read("tests/common/mod.rs"), helper);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs setfacl and getfacl"]
fn an_access_control_list_is_kept() {
    let project = Project::new("access_list", STALE);
    project.command("setfacl").args(["-m", "u:12345:rw,g::r", "src/lib.rs"]).passes();
    let list = || project.command("getfacl").arg("src/lib.rs").passes();
    let before = list();
    project.updating("test --lib").passes();
    assert_eq!([project.lib(), list()], [FRESH.to_owned(), before]);
}

#[test]
fn a_namesake_of_a_test_that_should_panic_is_updated() {
    let lib = |test| format!("mod a {{ #[should_panic] {STALE} }}\nmod b {{ {test} }}\n");
    let project = Project::new("namesakes", &lib(STALE));
    project.updating("test --lib").passes();
    assert_eq!(project.lib(), lib(FRESH));
}
