//! How a position differs from a recorded one, or why it cannot be recorded.

use std::boxed::Box;
use std::string::String;
use std::vec::Vec;

use super::results::Results;
use crate::diff::{Diff, Point};

/// The recording is the expected side of each `Diff`, and the second of the `Results`.
pub enum Mismatch {
    Board(Box<Diff>, Option<Results>),
    Result(Results),
    Count {
        recorded: usize,
        listed: Vec<String>,
    },
    /// The next recorded move has this text.
    NotListed(String),
    /// Only one of the recording and the adapter has a caption.
    OneCaption,
    /// The recording disagrees with itself, in its last picture or in the point of a changed cell.
    End(Box<Diff>),
    OffTheBoard(Point),
    /// With the `Debug` text of the cell.
    NoGlyph(String),
    NoColumns,
}
