//! What becomes of the lines of one frame.

use std::string::String;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::{Frame, Span};

pub(super) enum Change {
    Kept,
    /// It has the same size: one new text for each of its parts.
    Respelled(Vec<Part>),
    /// All its lines are new, and each has the index of the old part that it takes over from.
    Resized(Vec<(String, Option<usize>)>),
}

/// The new text of a fence or a row, and by how many columns its start moves to the right.
pub(super) struct Part {
    pub text: String,
    pub shift: isize,
}

/// The fences and rows of a frame, from the top.
pub(super) fn parts(frame: &Frame) -> Vec<Span> {
    let fences = frame.fences.as_ref();
    let (open, close) = (fences.map(|fences| &fences[0]), fences.map(|fences| &fences[1]));
    open.into_iter().chain(&frame.rows).chain(close).cloned().list()
}
