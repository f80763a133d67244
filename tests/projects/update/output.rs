//! Any printed output can be accepted with one update, whatever the form of its picture.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::project::{Project, Run};
use crate::support::seeded;

const PARTS: [&str; 16] = [
    "a", "12", ".", "猫", " ", " ", "   ", "\n", "\n", "\r\n", "\r", "\t", "=", "\n===\n", "'",
    "\"\\",
];

const PICTURES: [&str; 9] = [
    "\"x\"",
    "\"\n        x\n        y\n    \"",
    "[\"x\", \"y\"]",
    "{\n        ===\n        x y\n        ===\n    }",
    "\"\n        ===\n        x y\n        ===\n    \"",
    "{ #[spaced] \"x y\" }",
    "{ #[ragged = '.'] \"x\", \"yz\" }",
    "{ #[cell_width = 2] \"xy\" }",
    "include_str!(\"FILE\")",
];

#[test]
fn one_update_makes_any_output_pass() {
    let project = Project::new("any_output", "");
    let mut runner = TestRunner::new(seeded(1));
    let mut lib = String::new();
    for n in 0..270 {
        let output =
            vec(select(&PARTS[..]), 0..9).new_tree(&mut runner).unwrap().current().concat();
        let file = format!("{n}.expected");
        let picture = PICTURES[n % PICTURES.len()].replace("FILE", &file);
        project
            .write(&format!("src/{file}"), ["", "x\n", "===\nx y\n===\n"][n / PICTURES.len() % 3]);
        lib += &format!(
            "#[test]\nfn t{n}() {{\n    grid::assert_picture!({output:?}, {picture});\n}}\n"
        );
    }
    project.write("src/lib.rs", &lib);
    project.updating("test --lib").passes();
    project.cargo("test --lib").passes();
}
