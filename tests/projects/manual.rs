//! The README and the tutorial as projects: their tests run, and print what the pages say.

use std::collections::BTreeMap;

use crate::project::{Project, Run, failures, manifest, path_to_grid};

const README: &str = include_str!("../../README.md");

/// The page's blocks of code in this language.
pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| Some(block.strip_prefix(language)?.split_once('\n')?.1)).collect()
}

#[track_caller]
fn assert_shows(output: &str, block: &str) {
    assert!(output.contains(block), "the manual has\n{block}\nbut the output is\n{output}");
}

/// The project that a reader of the README ends up with. A block whose first line names no file
/// continues `tests/pictures.rs`.
fn readme_project(name: &str) -> Project {
    let dependencies =
        blocks(README, "toml")[0].replace("path = \"../grid/grid\"", &path_to_grid());
    let project = Project::with_manifest(name, &manifest(name, "2024", &dependencies));
    project.write("src/lib.rs", "");
    let mut files = BTreeMap::<&str, String>::new();
    for block in blocks(README, "rust") {
        let named = block.lines().next().unwrap().strip_prefix("// ");
        files.entry(named.unwrap_or("tests/pictures.rs")).or_default().push_str(block);
    }
    for (path, text) in files {
        project.write(path, &text);
    }
    project
}

#[test]
fn the_readmes_picture_tests_pass_and_the_first_fails_as_it_shows() {
    let project = readme_project("readme");
    // With trybuild, `grid` and syn would need a build of their own.
    project.write("Cargo.toml", &project.read("Cargo.toml").replace("trybuild =", "# trybuild ="));
    let output = project.cargo("test --test pictures").passes();
    let tests = project.read("tests/pictures.rs");
    assert_shows(&output, &format!("{} passed", tests.matches("#[test]").count()));
    assert!(!output.contains("warning"), "{output}");

    let without_gravity = tests.replace("connect4::update_whole_board(&mut board);", "");
    project.write("tests/pictures.rs", &without_gravity);
    assert_shows(&project.cargo("test --test pictures").fails(), blocks(README, "text")[0]);

    let floats = tests
        .replace("self.set(x, y, Block::Solid);", "self.set(x, y.max(x / 2 * 5), Block::Solid);");
    project.write("tests/pictures.rs", &floats);
    assert_shows(
        &project.cargo("test --test pictures the_laws").fails(),
        "is not the image of the first board",
    );
}

#[test]
#[ignore = "needs a cold build of its own"]
fn the_readmes_trybuild_case_records_its_error_and_fails_without_the_typo() {
    let project = readme_project("readme_trybuild");
    let command = "test --test compile_fail";
    assert_shows(README, &format!("`TRYBUILD=overwrite cargo {command}`"));
    project.cargo(command).env("TRYBUILD", "overwrite").passes();
    let recorded = project.read("tests/ui/unknown_disc.stderr");
    assert_shows(README, &format!("``{}``", recorded.lines().next().unwrap()));
    project.cargo(command).passes();

    let case = "tests/ui/unknown_disc.rs";
    project.write(case, &project.read(case).replace("y R", "y r"));
    assert_shows(&project.cargo(command).fails(), "Expected test case to fail to compile");
}

#[test]
fn the_tutorial_fails_updates_and_searches_as_it_says() {
    let page = include_str!("../../docs/tutorial.md");
    let project = Project::new("tutorial", &blocks(page, "rust").concat());
    let output = project.cargo("test --lib").fails();
    assert_eq!(failures(&output).len(), 2, "{output}");
    blocks(page, "text").iter().for_each(|block| assert_shows(&output, block));

    project.cargo("test --lib ledge").env("GRID_UPDATE", "1").passes();
    project.write("src/lib.rs", &project.lib().replace("if self.rows[y]", "while self.rows[y]"));
    assert!(project.cargo("test --lib").passes().contains("3 passed"));
}
