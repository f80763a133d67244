//! The bit trick that boards and games share.

use core::ops::{BitAnd, Shr};

/// The bits that start a run of four set bits, `stride` apart. Twice `stride` must be less than
/// the width of the word.
#[inline]
pub(super) fn fours<W>(bits: W, stride: usize) -> W
where
    W: Copy + BitAnd<Output = W> + Shr<usize, Output = W>,
{
    let pairs = bits & (bits >> stride);
    pairs & (pairs >> (2 * stride))
}
