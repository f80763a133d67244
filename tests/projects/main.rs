//! Whole Cargo projects that use `grid`. They are built under `target/tmp`, and left there to inspect.

mod homes;
mod installs;
mod limits;
mod paste;
mod planted;
mod project;
mod terminal;
mod update;
