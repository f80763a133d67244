//! Hashes by which a text is known again.

use crate::Span;

/// The 64-bit FNV-1a hash, which is the same in every build and on every machine.
pub fn hash(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
        bytes = rest;
    }
    hash
}

/// The hash of a call's pictures at `span` with the text around them, by which the updater knows
/// their place. That of the whole file would make every edit recompile every assertion in it.
pub fn surroundings_hash(source: &str, span: &Span) -> u64 {
    const REACH: usize = 160;
    hash(&source.as_bytes()[span.start.saturating_sub(REACH)..source.len().min(span.end + REACH)])
}
