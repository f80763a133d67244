//! The text of a recording, which `docs/recordings.md` describes.
//!
//! This module uses nothing else of the crate, so that the fuzzer can build it alone.

mod data;
mod read;
mod write;

pub use data::{Cells, Change, Game, MadeMove, OwnedSymbol, Position, Recording, VERSION};
pub use read::{Flaw, ReadError, read};
pub use write::write;
