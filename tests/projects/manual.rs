//! What the README and the tutorial say that a test prints is what it prints.

use crate::project::{Project, Run, failures};

/// The page's blocks of code in this language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| Some(block.strip_prefix(language)?.split_once('\n')?.1)).collect()
}

#[track_caller]
fn assert_shows(output: &str, block: &str) {
    assert!(output.contains(block), "the manual has\n{block}\nbut the output is\n{output}");
}

#[test]
fn the_readme_shows_a_real_failure_and_a_whole_error() {
    let page = include_str!("../../README.md");
    let (test, shown) = (blocks(page, "rust")[0], blocks(page, "text"));
    let project = Project::new("readme", &test.replace("board.settle();", ""));
    assert_shows(&project.cargo("test --lib").fails(), shown[0]);

    project.write("src/lib.rs", &test.replacen("r y .", "R y .", 1));
    let output = project.cargo("test --lib").fails();
    if rustversion::cfg!(stable(1.95)) {
        assert_shows(&output, &format!("{}\n", shown[1]));
    }
    assert_shows(&output, shown[1].lines().next().unwrap());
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
