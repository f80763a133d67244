//! The assertions. Each one compares, and passes a `Result<(), Failure>` to `verdict.rs`.

mod answer;
mod board;
mod grids;
mod marks;
mod omits;
mod output;
mod printed;
pub(crate) mod verdict;

pub use answer::CellOrLine;
pub(crate) use grids::wrong_picture;
pub use grids::{assert_against_grid, assert_against_picture};
pub use marks::{Marks, MarksOn, marks};
pub use printed::assert_printed;
