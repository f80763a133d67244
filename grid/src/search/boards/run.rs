//! Trying the boards, and shrinking the first that fails.

use std::collections::HashSet;
use std::fmt::Debug;
use std::format;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::law::BoardLaw;
use crate::diff::{Snapshot, grid_size};
use crate::quiet::{catch, silently};
use crate::search::bug::{Bug, Stop};
use crate::search::failure::{BoardFailure, SearchFailure, ShowedNothing, Shrinking, Unit};
use crate::search::random::{Rng, Sample, seed_of_case};
use crate::search::report::progress;
use crate::search::settings::Settings;
use crate::search::starts::{Attempt, BoardShrinker, Budget, Counts, MAX_SAMPLES_PER_CASE, Starts};

pub const DEFAULT_CASES: u64 = 256;

/// Shrinking tries boards of this many cells in all.
const SHRINK_BUDGET: usize = 4_000_000;

pub struct BoardSearch<'a, 'f, B, T> {
    pub starts: Starts<'a, B, T>,
    pub settings: Settings,
    pub law: &'f mut dyn BoardLaw<B, T>,
}

/// A board that fails.
struct Found {
    sample: Sample,
    bug: Bug,
    expected: Option<Snapshot>,
}

impl<B, T: PartialEq + Debug + Clone> BoardSearch<'_, '_, B, T> {
    pub fn run(mut self) -> Result<(), SearchFailure> {
        let cases = self.settings.cases;
        let max_samples = cases.saturating_mul(MAX_SAMPLES_PER_CASE);
        // If there are few possible boards, those that the random samples have missed are tried in order.
        // With seeds, equal boards are different cases.
        let has_seeds = self.starts.needs_seeds;
        let all_boards = self.starts.count().filter(|&count| count <= max_samples && !has_seeds);
        let random_samples =
            if all_boards.is_some_and(|count| count <= cases) { 0 } else { max_samples };

        let mut rng = Rng::new(self.settings.seed);
        let mut counts = Counts::new(&self.starts, Unit::Board);
        let mut seen = HashSet::new();
        for number in 0..random_samples.saturating_add(all_boards.unwrap_or(0)) {
            if counts.tally.tried == cases {
                break;
            }
            let sample = match number.checked_sub(random_samples) {
                Some(number) => self.starts.nth_sample(number),
                None => self.starts.sample(&mut rng),
            };
            let hasher = BuildHasherDefault::<DefaultHasher>::new();
            if !has_seeds && !seen.insert(hasher.hash_one(sample.as_slice())) {
                continue;
            }
            self.starts.reseed(seed_of_case(self.settings.seed, number));
            match self.try_board(&sample).map_err(|stop| self.starts.skip_if_asked(stop)) {
                Ok(()) => counts.add(&self.starts, &sample, None),
                Err(Stop::Skipped(skip)) => counts.add(&self.starts, &sample, Some(skip)),
                Err(Stop::Failed(bug)) => {
                    let expected = self.law.take_expected();
                    let start = self.starts.describe(&self.starts.picture(&sample));
                    progress::found(
                        Unit::Board,
                        counts.tally.tried + 1,
                        &bug,
                        &start,
                        self.starts.adapter.seed(),
                        &[],
                    );
                    let failure = silently(|| {
                        self.failure(counts.tally.tried + 1, Found { sample, bug, expected })
                    });
                    return Err(SearchFailure::Board(failure.into()));
                }
            }
        }
        let is_exhaustive = all_boards == Some(counts.tally.tried + counts.tally.skipped);
        let shown = self.check_counts(&counts, is_exhaustive);
        let tally = counts.finish(&self.starts, shown)?;
        progress::boards_passed(&tally, is_exhaustive && self.starts.is_random());
        Ok(())
    }

    fn check_counts(&self, counts: &Counts, is_exhaustive: bool) -> Result<(), ShowedNothing> {
        // A small game may have few legal boards. A setter that misses some cells is no such game.
        let min_tried = if is_exhaustive && counts.has_filled_every_cell() {
            1
        } else {
            self.settings.cases.min(counts.tally.tried + counts.tally.skipped).div_ceil(4)
        };
        counts.check(min_tried, &self.starts.choices)?;
        self.law.check_shown()
    }

    fn try_board(&mut self, sample: &Sample) -> Result<(), Stop> {
        let picture = self.starts.picture(sample);
        self.settings.log(|| format!("trying the board{}", self.starts.describe(&picture)));
        self.law.check(&mut self.starts, &picture)
    }

    fn shrink(&mut self, first: &Found, budget: &mut Budget) -> Sample {
        let anchor = self.starts.adapter.anchor();
        // A board of another size may fail to load for that reason alone. A smaller window would uncover the
        // pieces that a seed has placed.
        let keeps_size = self.starts.has_fixed_cells()
            || self.starts.adapter.is_seeded()
            || matches!(first.bug, Bug::NotLoaded(_));
        // An `only_if` test may panic on a board that is smaller than any that it was written for.
        let mut attempt = |sample: &Sample| match catch(|| self.try_board(sample)) {
            Ok(Err(Stop::Failed(bug))) if bug.is_like(&first.bug) => Attempt::Fails,
            Ok(Err(Stop::Failed(Bug::NotLoaded(_)))) | Err(_) => Attempt::Refused,
            _ => Attempt::Passes,
        };
        // Each attempt has some cost of its own, however small the board is.
        let cost = first.sample.len().max(200);
        let shrinker = BoardShrinker::new(first.sample.clone(), anchor, budget, cost, &mut attempt);
        if keeps_size { shrinker.shrink() } else { shrinker.resizing().shrink() }
    }

    fn failure(&mut self, number: u64, first: Found) -> BoardFailure {
        let mut budget = Budget::new(SHRINK_BUDGET);
        let sample = self.shrink(&first, &mut budget);

        // These may load a board, so they come before the last run and its logs.
        let first_board = self.starts.snapshot(&first.sample);
        let board = self.starts.snapshot(&sample);
        // A window stands for the same board whatever its size. Any other board may fail for another
        // reason when it is small.
        let is_resized =
            grid_size(&first.sample) != grid_size(&sample) && !self.starts.adapter.has_windows();
        progress::rerun(Unit::Board);
        let rerun = self.try_board(&sample);
        let style = self.starts.paste_style(self.law.any_result());
        match rerun {
            Err(Stop::Failed(bug)) if bug.is_like(&first.bug) => {
                let case = self.settings.case(number, budget.outcome());
                let expected = self.law.take_expected();
                BoardFailure {
                    case,
                    bug,
                    board,
                    expected,
                    original: is_resized.then_some(first_board),
                    style,
                }
            }
            _ => {
                let case = self.settings.case(number, Shrinking::DidNotRepeat);
                let Found { bug, expected, .. } = first;
                BoardFailure { case, bug, board: first_board, expected, original: None, style }
            }
        }
    }
}
