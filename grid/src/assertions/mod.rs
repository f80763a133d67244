//! The assertions. Each one compares, and passes a `Result<(), Failure>` to `verdict.rs`.

mod accepted;
mod answer;
mod board;
mod grids;
mod marks;
mod moves;
mod omits;
mod output;
mod printed;
mod steps;
mod story;
mod subject;
mod verdict;

pub use accepted::Accepted;
pub use answer::CellOrLine;
pub use grids::{assert_against_grid, assert_against_picture};
pub use marks::{Marks, MarksOn, marks};
pub use moves::{Matcher, Moves, MovesOn, moves};
pub use printed::assert_printed;
pub use steps::FramesOn;
