//! The text of a search that has failed, and the lines that one prints as it runs.

mod bug;
mod failure;
mod mismatch;
mod paste;
pub(super) mod progress;
pub(super) mod recording;
mod setup;
mod statements;
mod test;
mod words;

pub(super) use failure::conclude;
pub(super) use paste::any_result;
pub(super) use words::MAX_LINE_LEN;
