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
pub(crate) use parse::BadGlyph;
pub use parse::parse;
pub(crate) use pictures::Expect;
pub use pictures::Pictures;
pub(crate) use snapshot::Snapshot;

/// A cell that is set once. It is `Sync` wherever there can be threads, so `Frames` and `Marks` are too.
#[cfg(feature = "std")]
pub(crate) type OnceBox<T> = std::sync::OnceLock<alloc::boxed::Box<T>>;
#[cfg(all(not(feature = "std"), target_has_atomic = "ptr"))]
pub(crate) type OnceBox<T> = once_cell::race::OnceBox<T>;
#[cfg(all(not(feature = "std"), not(target_has_atomic = "ptr")))]
pub(crate) type OnceBox<T> = core::cell::OnceCell<alloc::boxed::Box<T>>;
