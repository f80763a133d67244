//! The `serde` feature.

use grid::{Grid, assert_grid_eq, grid};
use pretty_assertions::assert_eq;

fn error(json: &str) -> String {
    let error = serde_json::from_str::<Grid<u8>>(json).unwrap_err().to_string();
    error.split(" at line").next().unwrap().to_owned()
}

/// The fixture is what users have stored. It never changes.
#[test]
fn data_of_the_first_release_is_read_and_written_alike() {
    let stored = include_str!("../fixtures/v1/grid.json");
    let board: Grid<Option<i32>> = serde_json::from_str(stored).unwrap();
    assert_grid_eq!(
        board,
        grid! {
            =======
             1 . -3
            40 5  .
            =======
        }
    );
    assert_eq!(serde_json::to_string(&board).unwrap(), stored.trim_end());
}

#[test]
fn fields_come_in_any_order_or_as_a_sequence() {
    for json in [r#"{"cells":[1,2],"note":0,"rows":1,"cols":2}"#, "[2,1,[1,2]]"] {
        assert_grid_eq!(serde_json::from_str::<Grid<u8>>(json).unwrap(), grid!["12"]);
    }
}

#[test]
fn a_grid_without_cells_keeps_its_size() {
    for board in [Grid::<u8>::new(3, 0), Grid::new(0, 3)] {
        let json = serde_json::to_string(&board).unwrap();
        assert_eq!(serde_json::from_str::<Grid<u8>>(&json).unwrap(), board);
    }
}

#[test]
fn a_size_that_disagrees_with_the_cells_is_refused() {
    let few = "found 3 cells, but the grid holds 4";
    assert_eq!(error(r#"{"cols":2,"rows":2,"cells":[1,2,3]}"#), few);
    assert_eq!(error("[2,2,[1,2,3]]"), few);
    assert_eq!(
        error(r#"{"cells":[1,2],"cols":1,"rows":1}"#),
        "found 2 cells, but the grid holds 1"
    );
    assert_eq!(
        error(r#"{"cols":2,"rows":1,"cells":[1,2,3]}"#),
        "found 3 cells, but the grid holds 2"
    );
}

#[test]
fn a_size_past_the_limit_is_refused() {
    for (cols, rows) in [(8193, 8192), (1_usize << (usize::BITS - 1), 2), (0, usize::MAX)] {
        assert_eq!(
            error(&format!(r#"{{"cols":{cols},"rows":{rows},"cells":[]}}"#)),
            format!("a {cols} by {rows} grid is over the limit of 67108864 cells")
        );
    }
}

#[test]
fn a_missing_or_repeated_field_is_named() {
    assert_eq!(error(r#"{"cols":1,"cells":[1]}"#), "missing field `rows`");
    assert_eq!(error(r#"{"cols":1,"cols":1,"rows":1,"cells":[1]}"#), "duplicate field `cols`");
}
