//! The ways to write rows of cells. Each has its reader and its writer side by side.

mod cut;
pub mod fenced;
pub mod source;
mod tally;
pub mod unfenced;
