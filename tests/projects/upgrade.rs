//! The changelog's examples: each old form fails and gives its upgrade step, and each new form passes.

use crate::manual::blocks;
use crate::project::{Project, Run};

const GAME: &str = r#"#![allow(unused)]
use grid::*;
#[derive(Default)] struct Rack([bool; 3]);
impl Rack {
    fn moves(&self) -> Vec<usize> { (0..3).filter(|&x| !self.0[x]).collect() }
    fn play(&mut self, x: usize) { self.0[x] = true }
    fn discs(&self) -> usize { 3 - self.moves().len() }
}
fn adapter() -> Adapter<Rack, bool> { Adapter::cells((3, 1), Rack::default, |r, x, _| r.0[x], |r, x, _, _| r.play(x)) }
fn without_setter() -> Adapter<Rack, bool> { Adapter::cells((3, 1), Rack::default, |r, x: usize, _| r.0[x], |_, _, _, _| ()) }
fn with_caption() -> Adapter<Rack, bool> { adapter().caption(|r| r.discs().to_string(), |_, _| ()) }
fn refuses_full_racks() -> Adapter<Rack, bool> { adapter().after_load(|r| assert!(r.discs() < 3)) }
fn sparse() -> Adapter<Vec<((u8, u8), bool)>, bool> { Adapter::sparse(false, |points| points, Vec::clone) }
fn check(rack: &mut Rack) { assert!(rack.discs() <= 3) }
fn screen() -> &'static str { "new" }
"#;

/// What the failure of each example says, in the order of the changelog.
const STEPS: [&str; 16] = [
    "if it is the new board, assign it",
    "run the tests once with GRID_UPDATE=1",
    "put the picture in braces",
    "Pass the second engine's legal moves",
    "add `.skip_unloadable()`",
    "add `.random(cols, rows)`",
    "end it with an assertion",
    "put `.expected` in its name",
    "remove `bottom_aligned` and draw the full height",
    "use an adapter without `derived`",
    "put each caption after its own frame",
    "draw the missing cells",
    "delete it; for several boards",
    "no method named `assert_steps_on`",
    "no method named `assert_always`",
    "write `const { … }` around it",
];

/// The test that one side of a diff shows. It leaves out the lines that start with `other_side`.
fn test(name: &str, diff: &str, other_side: char) -> String {
    let lines = diff.lines().filter(|line| !line.starts_with(other_side));
    let code: Vec<&str> = lines.map(|line| &line[1..]).collect();
    format!(
        "#[test] fn {name}() {{\nlet rack = Rack([true, false, false]);\nlet sand = vec![((0, 1), true)];\n{}\n}}\n",
        code.join("\n")
    )
}

#[test]
fn each_old_form_gives_its_upgrade_step_and_each_new_form_passes() {
    let diffs = blocks(include_str!("../../CHANGELOG.md"), "diff");
    assert_eq!(diffs.len(), STEPS.len());
    let project = Project::new("upgrade", "");
    project.write("src/start.txt", "old");
    project.write("src/start.expected.txt", "old");
    let mut upgraded = String::from(GAME);
    for (n, (diff, step)) in diffs.iter().zip(STEPS).enumerate() {
        project.write("src/lib.rs", &(String::from(GAME) + &test("old", diff, '+')));
        let is_update = if diff.contains("include_str") { "1" } else { "0" };
        let output = project.cargo("test --lib").env("GRID_UPDATE", is_update).fails();
        assert!(output.contains(step), "{diff}\n{output}");
        upgraded += &test(&format!("new_{n}"), diff, '-');
    }
    project.write("src/lib.rs", &upgraded);
    project.updating("test --lib").passes();
    assert_eq!(project.lib(), upgraded);
    assert_eq!(project.read("src/start.expected.txt"), "new");
}
