//! `GRID_UPDATE=1`.

mod crowds;
mod files;
mod forms;
mod output;
mod places;
mod planted;
mod random;
mod refusals;
mod surroundings;

/// A test with a wrong picture, and the same test with the right one.
const STALE: &str = "#[test]\nfn stale() {\n    grid::assert_picture!(\"new\", \"old\");\n}\n";
const FRESH: &str = "#[test]\nfn stale() {\n    grid::assert_picture!(\"new\", \"new\");\n}\n";
