//! The README and the tutorial as projects: their tests run, and print what the pages say.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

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

/// The project that a reader of the page ends up with. A block whose first line names no file
/// continues `tests/pictures.rs`.
fn project_of(page: &str, name: &str, dependencies: &str) -> Project {
    let project = Project::with_manifest(name, &manifest(name, "2024", dependencies));
    let mut files = BTreeMap::from([("src/lib.rs", String::new())]);
    for block in blocks(page, "rust") {
        let named = block.lines().next().unwrap().strip_prefix("// ");
        files.entry(named.unwrap_or("tests/pictures.rs")).or_default().push_str(block);
    }
    for (path, text) in files {
        project.write(path, &text);
    }
    project
}

fn readme_project(name: &str) -> Project {
    let dependencies =
        blocks(README, "toml")[0].replace("path = \"../grid/grid\"", &path_to_grid());
    project_of(README, name, &dependencies)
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

    let floats = tests.replace("well.iter_mut().find(", "well.iter_mut().skip(x / 2).find(");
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
fn the_tutorial_fails_updates_and_records_as_it_says() {
    let page = include_str!("../../docs/tutorial.md");
    let project =
        project_of(page, "well", &format!("[dev-dependencies]\ngrid = {{ {} }}", path_to_grid()));
    let output = project.cargo("test --test pictures").fails();
    assert_eq!(failures(&output).len(), 3, "{output}");
    assert!(!output.contains("warning"), "{output}");
    for block in blocks(page, "text") {
        assert_shows(&output, block.trim_end());
    }

    let with_bug = project.lib();
    project.write("src/lib.rs", &with_bug.replace("[1..]", ""));
    project.cargo("test --test pictures").env("GRID_UPDATE", "1").passes();
    assert_shows(&project.cargo("test --test pictures").passes(), "4 passed");

    project.write("src/lib.rs", &with_bug);
    assert_shows(&project.cargo("test --test pictures recorded").fails(), "tests/games.txt");
}

/// Most examples are the body of a function, so all are formatted as one, with four more columns.
#[test]
fn every_example_is_formatted_as_rustfmt_would() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut source = String::new();
    for page in pages.chain([root.join("README.md")]) {
        for block in blocks(&fs::read_to_string(page).unwrap(), "rust") {
            source += "fn example() {\n";
            for line in block.lines() {
                source += format!("    {line}").trim_end();
                source.push('\n');
            }
            source += "}\n";
        }
    }
    let project = Project::new("formatted", &source);
    project
        .write("rustfmt.toml", &format!("{}max_width = 104", include_str!("../../rustfmt.toml")));
    project.cargo("fmt --check").passes();
}
