//! Links, access lists and other unusual surroundings of an update.

use std::fs;

use pretty_assertions::assert_eq;

use super::{FRESH, STALE};
use crate::project::{Project, Run};

#[test]
fn ci_can_be_set_to_false() {
    let project = Project::new("servers", STALE);
    let tests = project.built_tests();
    for value in ["false", "0", "False"] {
        project.write("src/lib.rs", STALE);
        tests().envs([("GRID_UPDATE", "1"), ("CI", value)]).passes();
        assert_eq!(project.lib(), FRESH);
    }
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
    assert_eq!(project.lib(), test('c').replace('\u{200e}', ""));
}

#[test]
fn a_helper_of_a_test_that_should_panic_is_left_alone() {
    let lib = "#[cfg(test)] fn helper() { grid::assert_picture!(1, \"0\"); }\n#[test]\n#[should_panic]\nfn r#move() { helper() }\n";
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
#[ignore = "needs setfacl and setfattr"]
fn an_access_control_list_and_extended_attributes_are_kept() {
    let project = Project::new("access_list", STALE);
    project.command("setfacl").args(["-m", "u:12345:rw,g::r", "src/lib.rs"]).passes();
    project.command("setfattr").args(["-n", "user.note", "-v", "kept", "src/lib.rs"]).passes();
    let list = || project.command("getfattr").args(["--dump", "--match=-", "src/lib.rs"]).passes();
    let before = list();
    assert!(before.contains("user.note") && before.contains("posix_acl"), "{before}");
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

#[test]
fn a_test_that_a_macro_marks_as_panicking_fails_in_the_run_that_redraws_it() {
    let lib = "macro_rules! wrong { ($name:ident) => { #[test] #[should_panic] fn $name() { helper() } } }\n\
               wrong!(t);\n#[cfg(test)] fn helper() { grid::assert_picture!(1, \"0\"); }";
    let output = Project::new("marked_by_macro", lib).updating("test --lib").fails();
    assert!(output.contains("did not panic"), "{output}");
}

#[test]
fn a_file_with_a_shebang_is_updated() {
    let shebang = "#!/usr/bin/env -S cargo \"it's\n";
    let project = Project::new("shebang", &format!("{shebang}{STALE}"));
    project.updating("test --lib").passes();
    assert_eq!(project.lib(), format!("{shebang}{FRESH}"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    use std::os::unix::fs::PermissionsExt;

    let project = Project::new("full_disk", STALE);
    project.write("bin/cp", "#!/bin/sh\nLC_ALL=C /bin/cp \"$2\" /dev/full\n");
    fs::set_permissions(project.root.join("bin/cp"), fs::Permissions::from_mode(0o755)).unwrap();
    let output = project.built_tests()()
        .env("GRID_UPDATE", "1")
        .env("PATH", project.root.join("bin"))
        .fails();
    assert!(output.contains("No space left on device") && project.lib() == STALE, "{output}");
}
