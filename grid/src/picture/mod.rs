//! Between grids and pictures: from macros, from text, and back to text.

mod coords;
mod drawing;
pub mod embedded;
mod error;
mod frames;
mod omission;
mod parse;
mod pictures;
mod snapshot;

pub(crate) use coords::{coords, grid_size};
pub use drawing::{Drawing, draw};
pub use error::ParseError;
pub use frames::{Frames, frames};
pub(crate) use omission::Omission;
pub(crate) use parse::no_cell;
pub use parse::parse;
pub(crate) use pictures::Expect;
pub use pictures::Pictures;
pub(crate) use snapshot::Snapshot;

// With `std` there can be threads, so `Frames` and `Marks` are `Sync`.
#[cfg(not(feature = "std"))]
pub(crate) use core::cell::OnceCell;
#[cfg(feature = "std")]
pub(crate) use std::sync::OnceLock as OnceCell;
