//! Which length most rows have, so that the odd one out is blamed.

use alloc::vec::Vec;

/// The number that occurs most. Of several it is `preferred`, or else the one that comes first.
pub(super) fn commonest(numbers: impl Iterator<Item = usize>, preferred: Option<usize>) -> usize {
    // Rows of `n` distinct lengths take `n * n / 2` cells, so the tally stays short.
    let mut tally = Vec::<(usize, usize)>::new();
    for number in numbers {
        match tally.iter_mut().find(|entry| entry.0 == number) {
            Some(entry) => entry.1 += 1,
            None => tally.push((number, 1)),
        }
    }
    let best =
        tally.iter().rev().max_by_key(|&&(number, times)| (times, Some(number) == preferred));
    best.map_or(0, |entry| entry.0)
}
