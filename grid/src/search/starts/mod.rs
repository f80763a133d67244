//! The boards that the cases of a search start from: making them, counting them and shrinking them.

mod counts;
mod shrink;
mod source;

pub(super) use counts::Counts;
pub(super) use shrink::{Attempt, BoardShrinker, Budget, halving_ranges};
pub(super) use source::{
    Goal, MAX_SAMPLES_PER_CASE, Skips, Start, Starts, check_derived, load, read,
};
