//! Arrows, and bands: the frames that open on one line, and so stand side by side.

mod arrow;
mod fenced;
mod lane;
mod quoted;

pub(super) use arrow::{Assumptions, broken_arrow};
pub(super) use lane::Lane;
