//! Whole Cargo projects that use `grid`. They are built under `target/tmp`, and left there to inspect.

mod games;
mod homes;
mod installs;
mod laws;
mod limits;
mod manual;
mod paste;
mod planted;
mod project;
mod recordings;
mod search;
mod serde;
#[path = "../support/mod.rs"]
#[expect(dead_code, reason = "these tests read the output of other programs")]
mod support;
mod terminal;
mod together;
mod update;
mod upgrade;
