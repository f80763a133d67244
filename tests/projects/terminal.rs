//! Where a failure points, and when it has colour.

use crate::project::{Project, Run};

const LIB: &str = r#"#![cfg(test)]
use grid::{assert_grid_eq, assert_picture, frames, grid};
#[test] fn picture() { assert_grid_eq!([['a']], grid!["b"]); }
#[test] fn boards() { assert_grid_eq!([['a']], [['b']]); }
#[test] fn printed() { assert_picture!("a", "b"); }
#[test] fn step() { frames! { "a" => "b" }.assert_steps(|_| ()); }
#[test] fn adapter() { frames! { "a" => "b" }.assert_steps_on(|_| 0, |_| (), |_| grid!["c"]); }
"#;

#[test]
fn a_failure_is_at_the_line_of_the_assertion() {
    let output = Project::new("lines", LIB).cargo("test --lib").fails();
    for line in 3..=7 {
        assert_eq!(
            output.matches(&format!("panicked at src/lib.rs:{line}:")).count(),
            1,
            "{output}"
        );
    }
}

#[test]
fn a_pipe_gets_colour_only_if_it_is_forced() {
    let project = Project::new("colour", LIB);
    let tests = project.built_tests();
    let is_coloured = |variables: &[(&str, &str)]| {
        let output = tests().envs(variables.iter().copied()).fails();
        assert_eq!(output.contains('\x1b'), output.contains("\x1b[32m[b]\x1b[0m"));
        output.contains("\x1b[31m[a]\x1b[0m")
    };
    assert!(!is_coloured(&[]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "0")]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
