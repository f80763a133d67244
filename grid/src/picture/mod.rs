//! Between grids and pictures: from macros, from text, and back to text.

mod drawing;
pub mod embedded;
mod error;
mod frames;
mod parse;
mod pictures;
mod places;
mod snapshot;

pub use drawing::{Drawing, draw};
pub use error::ParseError;
pub use frames::{Frames, frames};
pub(crate) use parse::cells_of;
pub use parse::parse;
pub(crate) use pictures::Expect;
pub use pictures::Pictures;
pub(crate) use places::{grid_size, places};
pub(crate) use snapshot::Snapshot;
