//! Pictures in files of their own.

use std::fs;
use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::project::{Project, Run, failures};

const SCREEN: &str = r#"#![cfg(test)]
#[test]
fn start() {
    let mut rows = vec![String::new(); 24];
    rows[0] = format!("┌{}┐", "─".repeat(78));
    rows[2] = "=".repeat(80);
    rows[23] = format!("{:70}Score: {}", "", std::env::var("SCORE").unwrap());
    grid::assert_picture!(rows.join("\n"), include_str!("screens/start.expected.txt"));
}
"#;

#[test]
fn a_screen_is_drawn_into_an_empty_file_and_one_wrong_character_is_shown_on_all_of_it() {
    let project = Project::new("screen", SCREEN);
    project.write("src/screens/start.expected.txt", "");
    project.updating("test --lib").env("SCORE", "10").passes();
    let screen = project.read("src/screens/start.expected.txt");
    assert_eq!(
        (
            screen.lines().count(),
            screen.lines().last().unwrap().trim_start(),
            project.lib().as_str()
        ),
        (24, "Score: 10", SCREEN)
    );
    project.cargo("test --lib").env("SCORE", "10").passes();

    let output = project.cargo("test --lib").env("SCORE", "11").fails();
    let report = failures(&output)[0].1;
    assert!(
        report.starts_with("1 of 1920 cells differs") && !report.contains("cropped"),
        "{report}"
    );
    assert!(report.contains(&format!("Score: 11\n{}^\n", " ".repeat(6 + 78))), "{report}");
    assert_eq!(report.matches(&format!("  0   ┌{}┐\n", "─".repeat(78))).count(), 2, "{report}");
}

#[test]
fn a_mistake_in_a_file_is_a_compile_error_that_says_where() {
    let project = Project::new(
        "bad_files",
        "pub fn f() { let _ = grid::grid! { u8: include_str!(\"a.txt\") }; }",
    );
    let cases: [(&[u8], &str); 6] = [
        (b"12\r\n345\r\n67", "--> a.txt:2:3"),
        (b"12\n3x", "it is at a.txt:2:2"),
        (b"===\n1 256\n===", "it is at a.txt:2:3"),
        (b"1 2\n3 4", "put `#[spaced]` before the picture"),
        (b"12\n3\xff", "it is not UTF-8, at line 2, column 2"),
        (b"", "the picture is empty"),
    ];
    assert!(project.cargo("build").fails().contains("error: cannot read \"a.txt\": "));
    project.write("src/a.txt", "12");
    project.cargo("build").passes();
    for (bytes, message) in cases {
        fs::write(project.root.join("src/a.txt"), bytes).unwrap();
        let output = project.cargo("build").fails();
        assert!(output.contains(message) && output.contains("due to 1 previous error"), "{output}");
    }
}

fn shows(name: &str, text: &str, file: &str) -> String {
    format!(
        "#[test] fn {name}() {{ grid::assert_picture!({text:?}, include_str!(\"{file}.expected\")); }}\n"
    )
}

#[test]
fn a_shared_file_is_rewritten_only_if_its_assertions_agree() {
    let tests = [
        ("a", "new", "same"),
        ("b", "new", "same"),
        ("c", "old", "kept"),
        ("d", "new", "kept"),
        ("e", "one", "fought"),
        ("f", "two", "fought"),
    ];
    let story = "#[test] fn g() { grid::frames! { include_str!(\"loop.expected\") => include_str!(\"loop.expected\") }.assert_steps(|b| b[0] = 'x'); }";
    let project = Project::new(
        "shared_pictures",
        &(String::from_iter(tests.map(|(name, text, file)| shows(name, text, file))) + story),
    );
    let files = ["same", "kept", "fought", "loop"].map(|file| format!("src/{file}.expected"));
    files.iter().for_each(|file| project.write(file, "old\n"));
    let output = project.updating("test --lib").fails();
    assert_eq!(files.map(|file| project.read(&file)), ["new\n", "old\n", "old\n", "old\n"]);
    assert_eq!(
        output.matches("its file is shared by assertions that disagree").count(),
        3,
        "{output}"
    );
}

#[test]
fn frames_in_files_and_in_source_are_updated_together() {
    let test = |last| {
        format!(
            "#[test] fn t() {{ grid::frames! {{ u8: include_str!(\"a.expected\") => include_str!(\"b\") => {last:?} }}.assert_steps(|b| b[0] += 1); }}"
        )
    };
    let project = Project::new("frames_in_files", &test("0"));
    project.write("src/a.expected", "\u{feff}1\r\n=>\r\n0\r\n");
    project.write("src/b", "");
    let output = project.updating("test --lib").passes();
    assert_eq!(
        output.matches("to let later updates redraw it, put `.expected`").count(),
        1,
        "{output}"
    );
    assert_eq!(
        [project.read("src/a.expected"), project.read("src/b"), project.lib()],
        ["\u{feff}1\r\n=>\r\n2\r\n", "3\n", &test("4")]
    );
    project.cargo("test --lib").passes();
}

const FILES: usize = 24;

fn many_files(name: &str) -> (Project, impl Fn(&Project)) {
    let project = Project::new(
        name,
        &String::from_iter(
            (0..FILES).map(|n| shows(&format!("t{n:02}"), &format!("{n}\nx"), &n.to_string())),
        ),
    );
    let reset = |project: &Project| {
        (0..FILES).for_each(|n| project.write(&format!("src/{n}.expected"), "old\r\n"))
    };
    reset(&project);
    (project, reset)
}

fn updated_files(project: &Project) -> usize {
    let texts = (0..FILES).map(|n| (n, project.read(&format!("src/{n}.expected"))));
    texts
        .filter(|(_, text)| text != "old\r\n")
        .inspect(|(n, text)| assert_eq!(*text, format!("{n}\r\nx\r\n")))
        .count()
}

#[test]
fn a_killed_process_leaves_whole_files() {
    let (project, reset) = many_files("killed_files");
    let tests = project.built_tests();
    for target in 1..10 {
        reset(&project);
        let mut child = tests()
            .env("GRID_UPDATE", "1")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while updated_files(&project) < target && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        tests().env("GRID_UPDATE", "1").passes();
        assert_eq!(
            (updated_files(&project), fs::read_dir(project.root.join("src")).unwrap().count()),
            (FILES, FILES + 1)
        );
    }
}

#[test]
#[ignore = "needs cargo-nextest"]
fn nextest_updates_files_and_says_how_to_see_that() {
    let (project, _) = many_files("nextest_files");
    assert!(project.cargo("nextest run").fails().contains("add `--success-output final`"));
    let output = project.updating("nextest run --test-threads 8 --success-output final").passes();
    assert_eq!(
        (updated_files(&project), output.matches("grid: updated the picture at src/").count()),
        (FILES, FILES)
    );
}

#[test]
fn a_first_frame_is_not_overwritten_under_another_spelling_of_its_path() {
    let story = |name, path| {
        format!(
            "#[test] fn {name}() {{ grid::frames! {{ include_str!(\"{name}.expected\") => include_str!(\"{path}{name}.expected\") }}.assert_steps(|b| b[0] = 'x'); }}\n"
        )
    };
    let project = Project::new("spelt_twice", &(story("a", "./") + &story("b", "../src/")));
    project.write("src/a.expected", "old\n");
    project.write("src/b.expected", "old\n");
    let output = project.updating("test --lib").fails();
    assert_eq!(output.matches("its file is shared").count(), 2, "{output}");
    assert_eq!([project.read("src/a.expected"), project.read("src/b.expected")], ["old\n"; 2]);
}

#[test]
fn a_level_is_never_overwritten() {
    let tests = r##"
        #[test] fn printed() { grid::assert_picture!(include_str!("level.txt").replace('$', " "), include_str!("level.txt")); }
        #[test] fn cells() { grid::assert_grid_eq!([['#', '@', ' ']], grid::grid! { include_str!("level.txt") }); }
        #[test] fn story() { grid::frames! { "@#$" => include_str!("level.txt") }.assert_steps(|_| ()); }"##;
    let project = Project::new("level_file", tests);
    project.write("src/level.txt", "#@$\n");
    assert!(!project.cargo("test --lib").fails().contains("GRID_UPDATE=1"));
    let output = project.updating("test --lib").fails();
    assert_eq!(output.matches("put `.expected` in its name").count(), 3, "{output}");
    assert_eq!(project.read("src/level.txt"), "#@$\n");
}

#[cfg(unix)]
#[test]
fn a_level_is_not_overwritten_through_a_link_with_another_name() {
    let project = Project::new("linked_level", &shows("t", "new", "link"));
    project.write("src/level.txt", "old\n");
    std::os::unix::fs::symlink("level.txt", project.root.join("src/link.expected")).unwrap();
    assert!(project.updating("test --lib").fails().contains("may be an input"));
    assert_eq!(project.read("src/level.txt"), "old\n");
}

#[test]
fn a_story_changes_all_its_files_or_none() {
    let story = r#"#[test] fn t() {
        grid::frames! { u8: "0" => include_str!("a.expected") => include_str!("b.expected") => "0" }.assert_steps(|b| b[0] += 1);
    }"#;
    let project = Project::new("all_or_none", story);
    let files = ["src/a.expected", "src/b.expected"];
    files.iter().for_each(|file| project.write(file, "9\n"));
    let last = project.root.join(files[1]);
    let writable = fs::metadata(&last).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&last, read_only).unwrap();
    let output = project.updating("test --lib").fails();
    fs::set_permissions(&last, writable).unwrap();
    assert!(
        output.contains("left the picture as it was") && !output.contains("grid: updated"),
        "{output}"
    );
    assert_eq!(
        (files.map(|file| project.read(file)), project.lib()),
        (["9\n", "9\n"].map(String::from), story.into())
    );
    assert_eq!(fs::read_dir(project.root.join("src")).unwrap().count(), 3);
}
