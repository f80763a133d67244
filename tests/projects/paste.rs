//! What a report offers for pasting compiles and passes.

use crate::project::{Project, Run, failures};

/// Boards of two rows with awkward glyphs, as rows of strings.
const BOARDS: [[[&str; 3]; 2]; 6] = [
    [[" ", "'", "\""], ["\\", "[", " "]],
    [["█", "🧱", "👨‍👩‍👧"], ["`", ")", "{"]],
    [[" ", "a", " "], [" ", " ", " "]],
    [["=", "=", "="], ["#", "$", "/"]],
    [["\t", "\u{202e}", "\0"], ["é", "e\u{301}", "\u{a0}"]],
    [["//", "=>", "0x"], ["a b", "", "r#"]],
];

/// A wrong picture in each form.
const FORMS: [(&str, &str); 5] = [
    ("tokens", "===\nx x\n==="),
    ("fenced_string", "\"\n===\nx x\n===\n\""),
    ("block", "\"\nxx\nxx\n\""),
    ("rows", "\"xx\",\n\"xx\","),
    ("list", "[\"xx\", \"xx\"]"),
];

/// Each assertion, with `BOARD` and `PICTURE` to fill in.
const ASSERTIONS: [(&str, &str); 3] = [
    ("cells", "assert_grid_eq!(BOARD, grid! {\nPICTURE\n});"),
    ("printed", "assert_picture!(Grid::from(BOARD), {\nPICTURE\n});"),
    ("steps", "frames! { \"a\" =>\nPICTURE\n}.assert_steps(|b| *b = Grid::from(BOARD));"),
];

/// A test of each assertion, form and board. `picture` gets its name and the wrong picture.
fn tests(picture: impl Fn(&str, &str) -> String) -> String {
    let mut lib = String::from("#![cfg(test)]\n#![deny(warnings)]\nuse grid::*;\n");
    for (assertion, code) in ASSERTIONS {
        for (form, wrong) in FORMS {
            for (n, board) in BOARDS.iter().enumerate() {
                let name = format!("{assertion}_{form}_{n}");
                let code = code.replace("BOARD", &format!("{board:?}"));
                lib += &format!(
                    "#[test]\nfn {name}() {{\n{}\n}}\n",
                    code.replace("PICTURE", &picture(&name, wrong))
                );
            }
        }
    }
    lib
}

#[test]
fn every_offer_compiles_and_passes() {
    let project = Project::new("paste", &tests(|_, wrong| wrong.into()));
    let output = project.cargo("test --lib").env("CI", "true").fails();
    let reports = failures(&output);
    assert_eq!(reports.len(), ASSERTIONS.len() * FORMS.len() * BOARDS.len(), "{output}");
    let offer = |name: &str| {
        let report = reports.iter().find(|report| report.0 == name).unwrap().1;
        report.split_once("actual, ready to paste:\n").expect(report).1
    };

    assert_eq!(
        offer("cells_tokens_0"),
        "=============\n' '  '\\'' '\"'\n'\\\\' '['  ' '\n============="
    );
    assert_eq!(offer("cells_block_0"), "\"\n     '\\\"\n    \\\\[ \n\"");
    assert_eq!(offer("cells_rows_1"), "\"█🧱👨‍👩‍👧\",\n\"`){\",");
    assert_eq!(offer("cells_list_3"), "[\"===\", \"#$/\"]");

    project.write("src/lib.rs", &tests(|name, _| offer(name).into()));
    project.cargo("test --lib").passes();
}

#[test]
fn the_updater_writes_the_same_boards() {
    let project = Project::new("paste_by_update", &tests(|_, wrong| wrong.into()));
    project.updating("test --lib").passes();
    project.cargo("test --lib").passes();
    project.cargo("fmt").passes();
    project.cargo("test --lib").passes();
}
