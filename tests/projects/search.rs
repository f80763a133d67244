//! What a search prints, and what it does not.

use crate::project::{Project, Run, failures};

const GAME: &str = r#"#![cfg(test)]
#![allow(unused)]
use grid::*;
type Well = [[Option<u8>; 3]; 4];
legend! { Kinds: Option<u8> { '.' => None, '$' => Some(1), 'P' matches Some(2..) => Some(2) } }
fn well() -> Adapter<Well, Option<u8>> {
    Adapter::cells((3, 4), Well::default, |w, x, y| w[y][x], |w, x, y, cell| w[y][x] = cell).bottom_aligned()
}
fn right(well: &mut Well) { let mut rows = Grid::from(*well); rows.clear_full_rows(); *well = rows.try_into().unwrap(); }
fn wrong(well: &mut Well) { if well[3][0] != Some(2) { right(well) } }
"#;

#[test]
fn the_printed_test_compiles_fails_on_the_wrong_engine_and_passes_on_the_right_one() {
    let searches = "#[test] fn legend() { well().search(Kinds).random(3, 4).assert_agree(wrong, right) }\n\
                    #[test] fn values() { well().search([None, Some(2)]).random(3, 4).assert_agree(wrong, right) }";
    let project = Project::new("search_paste", &format!("{GAME}{searches}"));
    let output = project.cargo("test --lib").fails();
    let mut tests = String::from(GAME);
    for (name, report) in failures(&output) {
        let paste = &report[report.find("frames! {").expect(report)..];
        tests.extend(["right", "wrong"].map(|step| {
            format!("#[test] fn {name}_{step}() {{\n{paste}.on(well()).assert_steps({step}); }}\n")
        }));
    }
    project.write("src/lib.rs", &tests);
    let output = project.cargo("test --lib").fails();
    assert_eq!(
        failures(&output).iter().map(|failure| failure.0).collect::<Vec<_>>(),
        ["legend_wrong", "values_wrong"],
        "{output}"
    );
    assert!(output.contains("2 passed"), "{output}");
}

const NOISY: &str = r#"
#[test]
fn search() {
    let mut tried = 0;
    well().search(Kinds).random(3, 4).assert_always(|well| {
        tried += 1;
        println!("tried {tried}: {well:?}");
        if tried == 1 { let _ = std::thread::spawn(|| panic!("another thread")).join(); }
    });
    let loud = |well: &mut Well| { assert!(well[3][0].is_none(), "on the way"); right(well); well[0][0] = Some(1) };
    let _ = std::panic::catch_unwind(|| well().search(Kinds).random(3, 4).assert_agree(loud, loud));
    let _ = std::panic::catch_unwind(|| panic!("after the search"));
}
#[test]
fn pictures() { well().search(Kinds).random(1, 1).assert_always(|well| assert_picture!(well[3][0].is_some(), "false")); }
"#;

#[test]
fn only_the_panics_of_shrinking_are_silent_and_the_environment_picks_the_boards() {
    let project = Project::new("search_noise", &format!("{GAME}{NOISY}"));
    let tests = project.built_tests();
    let search = |variables: &[(&str, &str)]| {
        let mut search = tests();
        search.args(["search", "--nocapture"]).envs(variables.iter().copied());
        search
    };
    let output = search(&[]).passes();
    assert!(
        output.contains("another thread")
            && output.contains("after the search")
            && output.matches("on the way").count() == 3,
        "{output}"
    );
    let boards = |output: &str| {
        String::from_iter(output.split("tried ").skip(1).filter_map(|rest| rest.lines().next()))
    };
    assert_eq!(boards(&output), boards(&search(&[("GRID_SEED", "")]).passes()));
    assert_ne!(boards(&output), boards(&search(&[("GRID_SEED", "7")]).passes()));
    assert_eq!(search(&[("GRID_CASES", "40")]).passes().matches("tried ").count(), 40);
    assert_eq!(search(&[("GRID_CASES", "40 ")]).passes().matches("tried ").count(), 40);
    for (name, value) in
        [("GRID_SEED", "x"), ("GRID_SEED", "-1"), ("GRID_CASES", "0"), ("GRID_CASES", "1e3")]
    {
        assert!(
            search(&[(name, value)])
                .fails()
                .contains(&format!("{name} is {value:?}, but it must be a whole number"))
        );
    }

    let before = project.lib();
    assert!(!tests().arg("pictures").env("GRID_UPDATE", "1").fails().contains("grid: updated"));
    assert_eq!(project.lib(), before);
}
