//! Boards in a notation of their own: level files, FEN, and what a game prints.

mod board;
mod line_kind;
mod lines;
mod parse;
mod picture;
mod write;

pub use parse::Format;
pub use picture::{Legend, Picture};
pub use write::WriteError;
