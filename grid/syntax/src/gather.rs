//! A `collect` that is cheap to compile.

use alloc::vec::Vec;

/// `collect` compiles a dozen functions for each type of iterator, and every user's first build
/// pays for them. These compile one.
pub trait Gather: Iterator + Sized {
    /// The items, in a collection.
    fn gather<C: FromIterator<Self::Item>>(mut self) -> C {
        C::from_iter(core::iter::from_fn::<_, &mut dyn FnMut() -> Option<Self::Item>>(&mut || {
            self.next()
        }))
    }

    /// The items, in a `Vec`.
    fn list(self) -> Vec<Self::Item> {
        let mut list = Vec::new();
        for item in self {
            list.push(item);
        }
        list
    }

    /// The largest of these numbers, or 0.
    fn most(self) -> usize
    where
        Self: Iterator<Item = usize>,
    {
        let mut most = 0;
        for number in self {
            most = number.max(most);
        }
        most
    }
}

impl<I: Iterator> Gather for I {}
