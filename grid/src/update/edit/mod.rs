//! Working out the new text of a macro's pictures, or of a file of pictures. Nothing here touches the
//! file system.
//!
//! A wrong frame is redrawn whole, in its own style if that can hold the new board. Every result is
//! parsed again before it is used.
//!
//! `call.rs` and `file.rs` start on the two kinds of text. `frames.rs` writes the new lines of each
//! frame, which `rows.rs` puts in place for a frame on its own, and `band.rs` for frames that are side
//! by side. `captions.rs` then edits the captions.

mod band;
mod call;
mod captions;
mod file;
mod frames;
mod rewriter;
mod rows;
mod string;
#[cfg(test)]
mod tests;
mod text;

pub(super) use rewriter::Rewriter;
