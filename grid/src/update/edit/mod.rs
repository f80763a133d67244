//! The new text of a macro's pictures, or of a file of them. It knows no file system.
//!
//! An update changes as little as it can: single cells where the size is the same, else rows, and
//! only then the form of the picture. Whatever it writes is read back first.
//!
//! `call` and `file` each make an `attempt`, and then a bolder one. That finds the `change` of each
//! frame, and puts it in place with `rows`, or with `band` where frames stand side by side.

mod attempt;
mod band;
mod band_map;
mod call;
mod change;
mod file;
mod realign;
mod rematch;
mod respell;
mod rewriter;
mod rows;
mod string;
#[cfg(test)]
mod tests;
mod text;

pub(super) use rewriter::Rewriter;
pub(super) use text::{Edit, apply};
