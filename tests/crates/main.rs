//! Boards of other people's crates, through adapters.

#[cfg(feature = "large-crates")]
mod arrays;
mod chess;
#[cfg(feature = "large-crates")]
mod screens;
#[path = "../support/mod.rs"]
mod support;
