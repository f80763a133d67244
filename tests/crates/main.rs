//! Boards of other people's crates, through adapters.

mod arrays;
mod chess;
mod screens;
#[path = "../support/mod.rs"]
mod support;
