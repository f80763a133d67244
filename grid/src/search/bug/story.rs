//! A game as it is pasted into a test.

use std::string::String;
use std::vec::Vec;

use crate::diff::Snapshot;

/// The frames and the moves of a test to paste. A frame is `None` if it is not known or cannot be drawn.
pub struct Story {
    pub start: Snapshot,
    /// All the moves of the game, or only its last.
    pub moves: Vec<String>,
    pub before_last: Option<Snapshot>,
    pub after_last: Option<Snapshot>,
}
