//! Between grids and pictures: from macros, from text, and back to text.

mod drawing;
mod error;
mod frames;
mod parse;
mod print;
mod written;

pub use drawing::{Drawing, draw};
pub use error::ParseError;
pub use frames::{Frames, frames};
pub use parse::parse;
pub(crate) use written::{Call, decode};
pub use written::{Written, grid, no_positions, written};
