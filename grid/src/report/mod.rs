//! From a [`Failure`](crate::failure::Failure) to its text.
//!
//! `failure.rs` has the words for each kind, and `differences.rs` the sections about two boards.
//! `boards.rs` and `panels.rs` draw those, `cells.rs` lists the cells, and `hints.rs` finds the hints.

mod boards;
mod cells;
mod colour;
mod context;
pub(crate) mod derived;
mod differences;
mod failure;
mod hints;
mod panels;
mod scene;
mod sets;

#[cfg(feature = "std")]
pub(crate) use context::Context;
#[cfg(feature = "std")]
pub(crate) use differences::differences;
pub(crate) use failure::{fail, or_panic, render};
