//! The `serde` feature. It is tested in a project of its own because Cargo gives all the packages of
//! a workspace the same features, so the examples would have to build serde too.

use crate::project::{Project, Run, manifest, path_to_grid};

#[test]
#[ignore = "needs a cold build of its own"]
fn a_grid_is_stored_and_read_back() {
    let grid = format!("grid = {{ {}, features = [\"serde\"] }}", path_to_grid());
    let dependencies = format!("{grid}\npretty_assertions = \"1\"\nserde_json = \"1\"");
    let project = Project::with_manifest("stored", &manifest("stored", "2024", &dependencies));
    project.write("src/lib.rs", include_str!("samples/stored.rs"));
    project.write("fixtures/v1/grid.json", include_str!("../fixtures/v1/grid.json"));
    let output = project.cargo("test --lib").passes();
    assert!(output.contains("data_of_the_first_release_is_read_and_written_alike ... ok"));
}
