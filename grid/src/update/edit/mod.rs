//! The new text of a macro's pictures, or of a file of them. It knows no file system.
//!
//! An update changes as little as it can: single cells where the size is the same, else rows, and
//! only then the form of the picture. Whatever it writes is read back first.

mod band;
mod change;
mod frames;
mod rematch;
mod respell;
mod rewriter;
mod rows;
mod sheet;
mod string;
#[cfg(test)]
mod tests;

pub(super) use rewriter::Rewriter;
