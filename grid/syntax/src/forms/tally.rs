//! Which length most rows have, so that the odd one out is blamed.

use alloc::vec::Vec;

/// How many rows have each length. Rows of `n` distinct lengths take `n * n / 2` cells, so the
/// list stays short.
#[derive(Default)]
pub(super) struct Tally(Vec<(usize, usize)>);

impl Tally {
    pub fn add(&mut self, length: usize) {
        match self.0.iter_mut().find(|entry| entry.0 == length) {
            Some((_, times)) => *times += 1,
            None => self.0.push((length, 1)),
        }
    }

    /// The length that occurs most. Of several it is `preferred`, or else the first.
    pub fn commonest(&self, preferred: Option<usize>) -> usize {
        let (mut best, mut most) = (0, 0);
        for &(length, times) in &self.0 {
            if times > most || (times == most && Some(length) == preferred) {
                (best, most) = (length, times);
            }
        }
        best
    }
}
