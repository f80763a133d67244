//! Where a failure points, and when it has colour.

use crate::project::{Project, Run, with_native_paths};

const LIB: &str = r#"#![cfg(test)]
use grid::{assert_grid_eq, assert_picture, frames, grid};
#[test] fn picture() { assert_grid_eq!([['a']], grid!["b"]); }
#[test] fn boards() { assert_grid_eq!([['a']], [['b']]); }
#[test] fn printed() { assert_picture!("a", "b"); }
#[test] fn step() { frames! { "a" => "b" }.assert_steps(|_| ()); }
#[test] fn adapter() { frames! { "a" => "b" }.on(grid::Adapter::new(|_| 0, |_| grid!["c"])).assert_steps(|_| ()); }
"#;

#[test]
fn a_failure_is_at_the_line_of_the_assertion() {
    let output = Project::new("lines", LIB).cargo("test --lib").fails();
    for line in 3..=7 {
        let place = with_native_paths(&format!("panicked at src/lib.rs:{line}:"));
        assert_eq!(output.matches(&place).count(), 1, "{output}");
    }
}

#[test]
fn a_pipe_gets_colour_only_if_it_is_forced() {
    let project = Project::new("colour", LIB);
    let tests = project.built_tests();
    let is_coloured = |variables: &[(&str, &str)]| {
        let output = tests().envs(variables.iter().copied()).fails();
        assert_eq!(output.contains('\x1b'), output.contains("\x1b[32mb\x1b[0m"));
        output.contains("\x1b[31ma\x1b[0m")
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_unless_it_or_the_user_says_otherwise() {
    let project = Project::new("terminal", LIB);
    let program = project.built_tests()().get_program().to_owned();
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut terminal = project.command("script");
        terminal
            .arg("-qec")
            .arg(&program)
            .arg("/dev/null")
            .env_remove("TERM")
            .env_remove("CARGO_TERM_COLOR");
        terminal.envs(variables.iter().copied()).fails().contains("\x1b[31ma")
    };
    assert!(is_coloured(&[("TERM", "xterm")]) && is_coloured(&[("CLICOLOR", "1")]));
    assert!(!is_coloured(&[]) && !is_coloured(&[("TERM", "dumb")]));
    assert!(is_coloured(&[("TERM", "dumb"), ("CI", "true")]));
    assert!(!is_coloured(&[("TERM", "xterm"), ("CLICOLOR", "0")]));
}

#[test]
fn a_step_that_panics_is_printed_with_the_board_before_it() {
    let lib = r#"
        #[test] fn moves() { grid::frames! { "a" =[0, 5]=> "b" }.assert_moves(|b, x| b[x] = 'q'); }
        #[test] fn steps() { grid::frames! { "c" => "d" }.assert_steps(|b| b[7] = 'x'); }
    "#;
    let output = Project::new("panicking_step", lib).cargo("test --lib").fails();
    assert!(
        output.contains("step 1 of 1, move 5 (2 of 2): the step panicked\n\n     before\n 0   q\n"),
        "{output}"
    );
    assert!(output.contains("step 1 of 1: the step panicked\n\n     before\n 0   c\n"), "{output}");
}
