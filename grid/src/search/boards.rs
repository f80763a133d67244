//! A search without moves: trying boards until one fails, and reporting the simplest one like it.

use std::collections::HashSet;
use std::fmt::Debug;
use std::format;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::string::String;

use super::counts::Counts;
use super::outcome::{self, Bug, DID_NOT_REPEAT, Function, ShowedNothing, Stop, Unit, plural};
use super::paste::{self, Next, Paste};
use super::random::{Rng, Sample};
use super::settings::Settings;
use super::shrink::{Attempt, BoardShrinker, Budget};
use super::starts::{MAX_SAMPLES_PER_CASE, Starts, view_or_panic};
use crate::Grid;
use crate::diff::{Expected, Fit, Seen, Snapshot, grid_size};
use crate::picture::Drawing;
use crate::quiet::catch;

pub(super) const DEFAULT_CASES: u64 = 256;

/// Shrinking tries boards of this many cells in all.
const SHRINK_BUDGET: usize = 4_000_000;

/// What a search does with each board.
pub(super) trait BoardCheck<B, T> {
    fn run(&mut self, starts: &mut Starts<'_, B, T>, picture: &Grid<T>) -> Result<(), Stop>;

    /// Whether the boards so far have shown anything.
    fn has_had_effect(&self) -> bool {
        true
    }

    /// Takes the board that the last failing run should have left, if that is known.
    fn take_expected(&mut self) -> Option<Snapshot>;

    /// The pattern that a pasted story needs for a result that is not the bug.
    fn pattern(&self) -> Option<&'static str> {
        None
    }
}

/// `assert_always`.
pub(super) struct Always<'f, B> {
    check: &'f mut dyn FnMut(&mut B),
    /// The board that the check has left, if its `derived` values are the bug.
    after: Option<Snapshot>,
}

impl<'f, B> Always<'f, B> {
    pub fn new(check: &'f mut dyn FnMut(&mut B)) -> Self {
        Self { check, after: None }
    }
}

impl<B, T: PartialEq + Debug + Clone> BoardCheck<B, T> for Always<'_, B> {
    fn run(&mut self, starts: &mut Starts<'_, B, T>, picture: &Grid<T>) -> Result<(), Stop> {
        self.after = None;
        let mut board = starts.filter(starts.load(picture)?)?;
        catch(|| (self.check)(&mut board))
            .map_err(|panic| Bug::Panicked(Function::Check, panic))?;
        starts.check_derived(&board, picture).map_err(|bug| {
            let size = grid_size(picture);
            let view = starts.adapter.try_view(&board).ok();
            self.after = view.and_then(|view| {
                paste::frame(&view.see(Fit::first_frame(size)), starts.choices.legend)
            });
            bug.into()
        })
    }

    fn take_expected(&mut self) -> Option<Snapshot> {
        self.after.take()
    }
}

/// `assert_agree`.
pub(super) struct Agree<'f, B, R> {
    step: &'f mut dyn FnMut(&mut B) -> R,
    reference: &'f mut dyn FnMut(&mut B) -> R,
    first_result: Option<R>,
    has_had_effect: bool,
    expected: Option<Snapshot>,
}

impl<'f, B, R> Agree<'f, B, R> {
    pub fn new(
        step: &'f mut dyn FnMut(&mut B) -> R,
        reference: &'f mut dyn FnMut(&mut B) -> R,
    ) -> Self {
        Self { step, reference, first_result: None, has_had_effect: false, expected: None }
    }
}

impl<B, T: PartialEq + Debug + Clone, R: PartialEq + Debug> BoardCheck<B, T> for Agree<'_, B, R> {
    fn run(&mut self, starts: &mut Starts<'_, B, T>, picture: &Grid<T>) -> Result<(), Stop> {
        self.expected = None;
        let mut first = starts.filter(starts.load(picture)?)?;
        let caption = starts.adapter.caption_of(&first);
        let legend = starts.choices.legend;
        let size = grid_size(picture);
        let actual = catch(|| ((self.step)(&mut first), view_or_panic(&starts.adapter, &first)));
        // Boards may share their cells, so the second is loaded only after the first has been read.
        let mut second = starts.load(picture)?;
        let expected =
            catch(|| ((self.reference)(&mut second), view_or_panic(&starts.adapter, &second)));
        let (expected_result, expected_view) = match (expected, &actual) {
            (Ok(expected), _) => expected,
            (Err(panic), Ok(_)) => return Err(Bug::Panicked(Function::SecondStep, panic).into()),
            (Err(_), Err(panic)) => {
                return Err(Bug::Panicked(Function::BothSteps, panic.clone()).into());
            }
        };
        let after = expected_view.see(Fit::first_frame(size));
        let bug = match actual {
            Err(panic) => Some(Bug::Panicked(Function::FirstStep, panic)),
            Ok((result, view)) => {
                let diff = Expected::of_board(after.clone(), legend)
                    .diff(&view.see(Fit::frame(after.size(), size)));
                Bug::disagreement(diff, &result, &expected_result)
            }
        };
        // The reference may change only the cells, so its `derived` values are not checked.
        if let Some(bug) = bug.or_else(|| starts.check_derived(&first, picture).err()) {
            self.expected = paste::frame(&after, legend);
            self.first_result.get_or_insert(expected_result);
            return Err(bug.into());
        }
        if !self.has_had_effect {
            let has_changed = Expected::of_board(Seen::of_grid(picture), legend)
                .with_caption(caption.as_deref())
                .diff(&after)
                .is_some();
            let is_new_result =
                self.first_result.as_ref().is_some_and(|first| *first != expected_result);
            self.has_had_effect = has_changed || is_new_result;
            self.first_result.get_or_insert(expected_result);
        }
        Ok(())
    }

    fn has_had_effect(&self) -> bool {
        self.has_had_effect
    }

    fn take_expected(&mut self) -> Option<Snapshot> {
        self.expected.take()
    }

    fn pattern(&self) -> Option<&'static str> {
        paste::any_result(self.first_result.as_ref()?)
    }
}

pub(super) struct BoardSearch<'a, 'f, B, T> {
    pub starts: Starts<'a, B, T>,
    pub settings: Settings,
    pub check: &'f mut dyn BoardCheck<B, T>,
}

/// A board that fails.
struct Found {
    sample: Sample,
    bug: Bug,
    expected: Option<Snapshot>,
}

impl<B, T: PartialEq + Debug + Clone> BoardSearch<'_, '_, B, T> {
    /// Returns the report if the search fails.
    pub fn run(mut self) -> Result<(), String> {
        let cases = self.settings.cases;
        let max_samples = cases.saturating_mul(MAX_SAMPLES_PER_CASE);
        // If there are few possible boards, those that the random samples have missed are tried in order.
        let all_boards = self.starts.count().filter(|&count| count <= max_samples);
        let random_samples =
            if all_boards.is_some_and(|count| count <= cases) { 0 } else { max_samples };

        let mut rng = Rng::new(self.settings.seed);
        let mut counts = Counts::new(&self.starts);
        let mut seen = HashSet::new();
        for number in 0..random_samples.saturating_add(all_boards.unwrap_or(0)) {
            if counts.tried == cases {
                break;
            }
            let sample = match number.checked_sub(random_samples) {
                Some(number) => self.starts.nth_sample(number),
                None => self.starts.sample(&mut rng),
            };
            let hasher = BuildHasherDefault::<DefaultHasher>::new();
            if !seen.insert(hasher.hash_one(sample.as_slice())) {
                continue;
            }
            match self.try_board(&sample).map_err(|stop| self.starts.skip_if_asked(stop)) {
                Ok(()) => counts.add(&self.starts, &sample, None),
                Err(Stop::Skipped(skip)) => counts.add(&self.starts, &sample, Some(skip)),
                Err(Stop::Failed(bug)) => {
                    let expected = self.check.take_expected();
                    return Err(self.report(counts.tried + 1, Found { sample, bug, expected }));
                }
            }
        }
        let is_exhaustive = all_boards == Some(counts.tried + counts.skipped);
        self.check_counts(&counts, is_exhaustive)
            .map_err(|why| why.report(&counts, Unit::Board))?;
        let boards = plural(counts.tried, "board");
        let checked =
            if is_exhaustive && self.starts.is_random() { format!("all {boards}") } else { boards };
        outcome::print_pass(&checked, &counts);
        Ok(())
    }

    fn check_counts(&self, counts: &Counts, is_exhaustive: bool) -> Result<(), ShowedNothing> {
        // A small game may have few legal boards. A setter that misses some cells is no such game.
        let min_tried = if is_exhaustive && counts.has_filled_every_cell() {
            1
        } else {
            self.settings.cases.min(counts.tried + counts.skipped).div_ceil(4)
        };
        counts.check(min_tried, &self.starts.choices)?;
        if self.check.has_had_effect() { Ok(()) } else { Err(ShowedNothing::StepChangedNothing) }
    }

    fn try_board(&mut self, sample: &Sample) -> Result<(), Stop> {
        let picture = self.starts.picture(sample);
        self.settings.log(|| format!("trying the board{}", self.starts.describe(&picture)));
        self.check.run(&mut self.starts, &picture)
    }

    fn shrink(&mut self, first: &Found, budget: &mut Budget) -> Sample {
        let anchor = self.starts.adapter.anchor();
        // A board of another size may fail to load for that reason alone.
        let keeps_size = self.starts.has_fixed_cells() || matches!(first.bug, Bug::NotLoaded(_));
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

    fn report(&mut self, case: u64, first: Found) -> String {
        let Settings { cases, seed, .. } = self.settings;
        let heading = format!("board {case} of {cases} failed (GRID_SEED={seed}),");
        let mut budget = Budget::new(SHRINK_BUDGET);
        let sample = self.shrink(&first, &mut budget);

        // These may load a board, so they come before the last run and its logs.
        let first_board = self.starts.snapshot(&first.sample);
        let simplest_board = self.starts.snapshot(&sample);
        outcome::print_rerun(Unit::Board);
        let simplest = match self.try_board(&sample) {
            Err(Stop::Failed(bug)) if bug.is_like(&first.bug) => {
                Found { sample, bug, expected: self.check.take_expected() }
            }
            _ => {
                return format!(
                    "{heading} {DID_NOT_REPEAT}\n{}",
                    self.explain(&first, &first_board, "")
                );
            }
        };
        let how_simple = if budget.has_run_out {
            "and was made simpler until the budget for that ran out"
        } else {
            "and was made as simple as it can be"
        };
        // A window stands for the same board whatever its size. Any other board may fail for another
        // reason when it is small.
        let is_resized = grid_size(&first.sample) != grid_size(&simplest.sample)
            && !self.starts.adapter.has_windows();
        let mut original = String::new();
        if is_resized {
            let board = Drawing::of(first_board);
            original = format!(
                "the first board that failed had another size, so its bug may be another:\n{board:#}\n\n"
            );
        }
        format!("{heading} {how_simple}\n{}", self.explain(&simplest, &simplest_board, &original))
    }

    /// The bug, then any `remark`, and then the test to paste.
    fn explain(&self, found: &Found, before: &Snapshot, remark: &str) -> String {
        let paste = Paste { header: self.starts.choices.header.as_deref() };
        let expected_result = found.bug.expected_result();
        let test = match &found.bug {
            _ if found.expected.is_some() || expected_result.is_some() => {
                let pattern = expected_result.or(self.check.pattern());
                let moves = pattern.iter().map(|pattern| format!("-> {pattern}")).collect();
                format!(
                    "ready to paste, before `.on(adapter).assert_steps(step)`:\n{}",
                    paste.story(before, &[Next { moves, frame: found.expected.as_ref() }])
                )
            }
            Bug::Panicked(Function::Check, _) => format!(
                "ready to paste, with your own adapter and check:\nlet mut board = adapter.load({});\ncheck(&mut board);",
                paste.grid(before)
            ),
            _ => {
                format!("ready to paste, into the adapter's `load`:\n{}", paste.grid(before))
            }
        };
        let warning = match (&found.bug, &found.expected) {
            (Bug::Boards(diff, _), Some(_)) => {
                paste::pattern_warning(diff, self.starts.choices.legend.is_pattern)
            }
            _ => "",
        };
        format!("{}\n\n{remark}{test}{warning}", found.bug.describe(before))
    }
}
