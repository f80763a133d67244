//! Comparing two lists of legal moves, in any order.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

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
    pub fn new(first: &[String], second: &[String]) -> Option<Self> {
        if first == second {
            return None;
        }
        let mut moves = BTreeMap::<String, Times>::new();
        for text in first {
            moves.entry(text.clone()).or_default().first += 1;
        }
        for text in second {
            moves.entry(text.clone()).or_default().second += 1;
        }
        moves.retain(|_, times| times.first != times.second);
        (!moves.is_empty()).then_some(Self(moves))
    }
}

/// A move is known by its `Debug` text, because move types often have no other trait.
pub fn texts<M: Debug>(moves: &[M]) -> Vec<String> {
    moves.iter().map(|listed| format!("{listed:?}")).collect()
}
