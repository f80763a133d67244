//! Choosing moves, and remembering them.

use std::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use crate::search::random::{Rng, Strategy};

/// A move that was made. Move types are often neither `Clone` nor `PartialEq`, so it is remembered by
/// its `Debug` text.
#[derive(Clone)]
pub struct Played {
    /// Its position in the list of legal moves.
    pub index: usize,
    pub text: String,
}

impl Played {
    pub fn nth<M: Debug>(legal: &[M], index: usize) -> Option<Self> {
        Some(Self { index, text: format!("{:?}", legal.get(index)?) })
    }

    /// The same move in another list, if it is legal there. Its old position is the likeliest.
    pub fn find_in<M: Debug>(&self, legal: &[M]) -> Option<Self> {
        let indices = [self.index].into_iter().chain(0..legal.len());
        indices.filter_map(|index| Self::nth(legal, index)).find(|played| played.text == self.text)
    }
}

/// A move to replay.
#[derive(Clone, Copy)]
pub enum Planned<'a> {
    Same(&'a Played),
    /// Whichever move is at this position in the list.
    Nth(usize),
}

pub fn choose_at_random<M: Debug>(
    legal: &[M],
    last: Option<&Played>,
    strategy: Strategy,
    rng: &mut Rng,
) -> Played {
    if strategy.repeats(rng)
        && let Some(again) = last.and_then(|last| last.find_in(legal))
    {
        return again;
    }
    loop {
        let played = Played::nth(legal, rng.below(legal.len())).expect("the index is in the list");
        if strategy.keeps(&played.text, rng) {
            return played;
        }
    }
}

pub fn same(moves: &[Played]) -> Vec<Planned<'_>> {
    moves.iter().map(Planned::Same).collect()
}
