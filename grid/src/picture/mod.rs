//! Between grids and pictures: from macros, from text, and back to text.

mod drawing;
pub mod embedded;
mod error;
mod omission;
mod parse;
mod pictures;

pub use drawing::{Drawing, draw};
pub use error::ParseError;
pub(crate) use omission::Omission;
pub use parse::parse;
pub(crate) use parse::{cells_of, no_cell, parse_document};
pub use pictures::Pictures;

// With `std` there can be threads, so `Frames` and `Marks` are `Sync`.
#[cfg(not(feature = "std"))]
pub(crate) use core::cell::OnceCell;
#[cfg(feature = "std")]
pub(crate) use std::sync::OnceLock as OnceCell;
