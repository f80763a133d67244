//! A `collect` that is cheap to compile.

use alloc::vec::Vec;

/// `collect` compiles a dozen functions for each type of iterator, and every user's first build
/// pays for them. This compiles one.
pub trait CollectVec: Iterator + Sized {
    /// The items, in a `Vec`.
    fn collect_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }
}

impl<I: Iterator> CollectVec for I {}
