//! A search without moves: trying boards until one fails, and finding the simplest one like it.

mod law;
mod run;

pub(super) use law::BoardLaw;
pub(super) use run::{BoardSearch, DEFAULT_CASES};
