//! What becomes of the parts of one frame: its fences and its rows.

use std::string::String;
use std::vec::Vec;

pub(super) enum Change {
    Kept,
    /// It has the same size, and one new text for each of its parts.
    Respelled(Vec<NewPart>),
    /// All its lines are new.
    Resized(Vec<NewLine>),
}

pub(super) struct NewPart {
    pub text: String,
    /// The screen columns by which its start moves to the right.
    pub shift: isize,
}

pub(super) struct NewLine {
    pub text: String,
    /// The index of the old part whose comments it takes over.
    pub from: Option<usize>,
}
