//! Rows between fences: blanks part the cells, and a cell may be quoted.

mod read;
mod write;

pub(crate) use read::FencedLines;
pub use read::shortest_fence;
pub use write::{spell, write};
