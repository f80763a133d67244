//! Counting the starts that a search could use, to tell whether it has shown anything.

use std::fmt::Debug;
use std::string::String;
use std::vec;
use std::vec::Vec;

use super::source::Starts;
use crate::search::bug::Skip;
use crate::search::failure::{SearchFailure, ShowedNothing, Tally, Unit};
use crate::search::palette::Choices;
use crate::search::random::Sample;

/// How many starts were used and skipped.
pub struct Counts {
    pub tally: Tally,
    kinds: Vec<KindSeen>,
    /// The flat indices of the random cells that have been empty on every board that loaded.
    always_empty: Vec<usize>,
}

/// How far one kind of cell has got.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum KindSeen {
    Never,
    Sampled,
    Loaded,
}

impl Counts {
    pub fn new<B, T: PartialEq + Debug + Clone>(starts: &Starts<'_, B, T>, unit: Unit) -> Self {
        let kinds = vec![KindSeen::Never; if starts.is_random() { starts.kinds() } else { 0 }];
        let always_empty = starts.random_cells.clone();
        let tally = Tally { unit, ..Tally::default() };
        Self { tally, kinds, always_empty }
    }

    /// Records a start, with the reason if it was skipped.
    pub fn add<B, T>(&mut self, starts: &Starts<'_, B, T>, sample: &Sample, skip: Option<Skip>) {
        let is_loaded = matches!(skip, None | Some(Skip::Filtered));
        if self.kinds.iter().any(|&kind| kind != KindSeen::Loaded) {
            for &index in &starts.random_cells {
                let kind = &mut self.kinds[sample[index]];
                if is_loaded {
                    *kind = KindSeen::Loaded;
                } else if *kind == KindSeen::Never {
                    *kind = KindSeen::Sampled;
                }
            }
        }
        if is_loaded {
            self.always_empty.retain(|&index| sample[index] == 0);
        } else {
            self.tally.unloadable += 1;
        }
        match skip {
            Some(skip) => {
                self.tally.skipped += 1;
                self.tally.first_skip.get_or_insert(skip);
            }
            None => self.tally.tried += 1,
        }
    }

    /// Ends the count. It fails if the search has `shown` nothing, or has missed a `must_reach`.
    pub fn finish<B, T>(
        mut self,
        starts: &Starts<'_, B, T>,
        shown: Result<(), ShowedNothing>,
    ) -> Result<Tally, SearchFailure> {
        self.tally.goals =
            starts.goals.iter().map(|goal| (goal.name.clone(), goal.count)).collect();
        let has_reached_all = starts.goals.iter().all(|goal| goal.count > 0);
        match shown {
            Ok(()) if has_reached_all => Ok(self.tally),
            Ok(()) => {
                Err(SearchFailure::ShowedNothing(ShowedNothing::NotReached, self.tally.into()))
            }
            Err(why) => Err(SearchFailure::ShowedNothing(why, self.tally.into())),
        }
    }

    /// Fails if fewer than `min_tried` starts were used, or if some kind of cell never loaded.
    pub fn check<T: Clone>(
        &self,
        min_tried: u64,
        choices: &Choices<T>,
    ) -> Result<(), ShowedNothing> {
        if self.tally.tried < min_tried {
            return Err(ShowedNothing::TooFewTried { needed: min_tried });
        }
        match self.kinds.iter().position(|&kind| kind == KindSeen::Sampled) {
            Some(index) => {
                let mut glyph = String::new();
                choices.draw(index, &mut glyph);
                Err(ShowedNothing::NeverLoaded { glyph })
            }
            None => Ok(()),
        }
    }

    pub fn has_filled_every_cell(&self) -> bool {
        self.always_empty.is_empty()
    }
}
