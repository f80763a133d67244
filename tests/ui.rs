//! Each mistake that the compiler catches. `TRYBUILD=overwrite cargo test --test ui` records the errors.

#[path = "projects/project.rs"]
#[expect(dead_code, reason = "only one project is checked here")]
mod project;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use project::{CHECKOUT, Project, Run};

/// There is no passing case, so trybuild runs only `cargo check`. The notes around a message are the
/// compiler's, and were recorded with this version.
#[rustversion::attr(not(stable(1.95)), ignore = "other compilers word their notes differently")]
#[test]
fn each_mistake_gives_its_error() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}

/// The name and the recorded error of each case.
fn cases() -> impl Iterator<Item = (String, PathBuf, String)> {
    let paths =
        fs::read_dir(format!("{CHECKOUT}/tests/ui")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "rs").map(|path| {
        let recorded = fs::read_to_string(path.with_extension("stderr")).unwrap();
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), path, recorded)
    })
}

/// The compiler words these itself, so only their lines are compared.
fn headline(message: &str) -> &str {
    let is_the_compilers =
        ["mismatched types", "unused "].iter().any(|start| message.starts_with(start));
    if is_the_compilers { "" } else { message.lines().next().unwrap() }
}

#[rustversion::attr(stable(1.95), ignore = "on this compiler, trybuild compares the whole errors")]
#[test]
fn on_any_compiler_each_mistake_gives_one_error_with_its_headline_on_its_line() {
    let project = Project::new("ui", "");
    let mut expected = BTreeMap::new();
    for (name, path, recorded) in cases() {
        project.write(&format!("src/bin/{name}.rs"), &fs::read_to_string(path).unwrap());
        let error = &recorded[recorded
            .lines()
            .take_while(|line| !line.starts_with("error"))
            .map(|line| line.len() + 1)
            .sum()..];
        let line = error
            .split_once(&format!("--> tests/ui/{name}.rs:"))
            .expect(&name)
            .1
            .split(':')
            .next()
            .unwrap();
        expected.insert(
            name,
            vec![(
                headline(error.split_once(": ").unwrap().1).to_owned(),
                line.parse::<u64>().unwrap(),
            )],
        );
    }

    let mut found = BTreeMap::<_, Vec<_>>::new();
    let output = project.cargo("check --bins --keep-going --message-format=json").fails();
    for record in
        output.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
    {
        let message = &record["message"];
        let mut spans = message["spans"].as_array().into_iter().flatten();
        if let Some(mut span) =
            spans.find(|span| span["is_primary"] == true).filter(|_| message["level"] == "error")
        {
            while !Path::new(span["file_name"].as_str().unwrap()).starts_with("src/bin") {
                span = &span["expansion"]["span"];
            }
            let error = (
                headline(message["message"].as_str().unwrap()).to_owned(),
                span["line_start"].as_u64().unwrap(),
            );
            found
                .entry(record["target"]["name"].as_str().unwrap().to_owned())
                .or_default()
                .push(error);
        }
    }
    assert!(!expected.is_empty());
    assert_eq!(found, expected);
}

#[test]
fn an_error_about_a_glyph_fits_in_fourteen_lines() {
    for (name, _, recorded) in cases()
        .filter(|case| ["glyph_", "integer_", "type_"].iter().any(|kind| case.0.starts_with(kind)))
    {
        assert!(recorded.lines().count() <= 14, "{name}:\n{recorded}");
        assert!(
            !name.starts_with("glyph_") || recorded.contains("note: it has "),
            "{name}:\n{recorded}"
        );
    }
}

/// The compiler adds an error of its own about the step, so this is not among the recorded cases.
#[test]
fn the_first_error_for_a_move_of_two_values_mentions_the_tuple() {
    let steps = ["|_, _: usize, _: usize| ()", "|_, (x, y)| Ok::<usize, ()>(x + y)"];
    for step in steps {
        let lib = format!(
            "pub fn f() {{ grid::frames! {{ \"ab\" =[3, 0 -> Ok(2)]=> \"ab\" }}.assert_moves({step}); }}"
        );
        let output = Project::new("two_values", &lib).cargo("check").fails();
        assert!(
            output.split("error[").nth(1).unwrap().contains("as in `=[(3, 0) -> Ok(_)]=>`"),
            "{output}"
        );
    }
}
