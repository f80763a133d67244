//! The container.

mod adjacency;
mod basics;
mod conversions;
mod edits;
mod faults;
mod model;
mod stored;
#[path = "../support/mod.rs"]
mod support;
mod traits;
