//! Comparing two lists of legal moves, in any order.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::format;
use std::string::String;

/// The moves that two lists do not hold equally often, by their `Debug` texts. It is never empty.
#[derive(PartialEq)]
pub struct ListDiff(pub BTreeMap<String, Times>);

/// How often each list holds a move.
#[derive(Default, PartialEq)]
pub struct Times {
    pub first: usize,
    pub second: usize,
}

impl ListDiff {
    pub fn new<M: Debug>(first: &[M], second: &[M]) -> Option<Self> {
        let mut moves = BTreeMap::<String, Times>::new();
        for listed in first {
            moves.entry(format!("{listed:?}")).or_default().first += 1;
        }
        for listed in second {
            moves.entry(format!("{listed:?}")).or_default().second += 1;
        }
        moves.retain(|_, times| times.first != times.second);
        (!moves.is_empty()).then_some(Self(moves))
    }
}
