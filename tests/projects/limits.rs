//! Pictures at and past the limits of a macro.

use crate::project::{Project, Run, failures};

#[test]
fn a_picture_of_the_most_cells_builds_and_one_more_row_is_refused() {
    let picture = |rows| format!("{}\n", "x".repeat(1024)).repeat(rows);
    let test = |rows| {
        format!(
            "#[test] fn size() {{ assert_eq!(grid::grid!({:?}).len(), 1 << 20); }}",
            picture(rows)
        )
    };
    Project::new("most_cells", &test(1024)).cargo("test --lib").passes();
    let output = Project::new("too_many_cells", &test(1025))
        .cargo("test --no-run --message-format=short")
        .fails();
    assert!(output.contains("error: the picture is over the limit of 1048576 cells"), "{output}");
}

/// A picture of the numbers from 1000, each of which is a glyph of its own, and then `last`.
fn numbers(header: &str, last: &str) -> String {
    let rows = String::from_iter((1000..2100).map(|n| format!("{n}\n")));
    format!("grid::grid! {{ {header}:\n=\n{rows}{last}\n=\n}}")
}

#[test]
fn any_number_of_distinct_integers_is_checked_at_compile_time() {
    let lib = format!("pub fn board() {{ let _ = {}; }}", numbers("u16", "70000"));
    let output = Project::new("many_integers", &lib).cargo("build --message-format=short").fails();
    assert!(output.contains("70000 is out of range for `u16`"), "{output}");
}

#[test]
fn a_glyph_past_the_distinct_ones_that_are_checked_is_still_refused() {
    let entries = String::from_iter((1000..2100).map(|n| format!("\"{n}\" => {n},")));
    let lib = format!(
        "grid::legend! {{ Codes: u16 {{ {entries} }} }}\n#[test] fn late() {{ let _ = {}; }}",
        numbers("Codes", "2100")
    );
    let output = Project::new("many_glyphs", &lib).cargo("test --lib").fails();
    assert_eq!(failures(&output), [("late", "the cell type has no glyph \"2100\"")], "{output}");

    let array =
        Project::new("many_glyphs_in_array", &lib.replace("grid::grid!", "grid::grid_array!"));
    let output = array.cargo("test --no-run --message-format=short").fails();
    assert!(output.contains("`Codes` has no glyph \"2100\""), "{output}");
}

#[test]
fn a_ragged_picture_is_refused_before_it_is_filled() {
    let picture = "x".repeat(15_000) + &"\nx".repeat(7_500);
    let lib = format!("pub fn f() {{ grid::assert_picture!(1, {picture:?}); }}");
    let output =
        Project::new("too_much_filling", &lib).cargo("build --message-format=short").fails();
    assert!(output.contains("error: the picture is over the limit of 1048576 cells"), "{output}");
}
