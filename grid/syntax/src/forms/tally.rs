//! Which length most rows have, so that the odd one out is blamed.

use alloc::vec::Vec;
use core::cmp::Reverse;

/// In the order of their lengths. Rows of `n` distinct lengths take `n * n / 2` cells, so it stays short.
#[derive(Default)]
pub(super) struct Tally(Vec<RowsOfLength>);

struct RowsOfLength {
    length: usize,
    count: usize,
    /// How many other lengths came before the first of them.
    rank: usize,
}

impl Tally {
    pub fn add(&mut self, length: usize) {
        match self.0.binary_search_by_key(&length, |rows| rows.length) {
            Ok(at) => self.0[at].count += 1,
            Err(at) => self.0.insert(at, RowsOfLength { length, count: 1, rank: self.0.len() }),
        }
    }

    /// The length that occurs most. Of several it is `preferred`, or else the first.
    pub fn commonest(&self, preferred: Option<usize>) -> usize {
        let merit =
            |rows: &&RowsOfLength| (rows.count, Some(rows.length) == preferred, Reverse(rows.rank));
        self.0.iter().max_by_key(merit).map_or(0, |rows| rows.length)
    }
}
