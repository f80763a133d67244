//! The assertions. They know the container and pictures, and no game.

mod board;
mod cells;
mod output;
mod printed;
mod step_result;
mod steps;
mod verdict;

use alloc::string::String;

pub use cells::{assert_against_grid, assert_against_picture};
pub use printed::assert_printed;
#[cfg(feature = "std")]
pub(crate) use verdict::{Failure, Verdict};

/// Formats the message that the user gave an assertion.
type Message<'a> = Option<&'a mut dyn FnMut() -> String>;
