//! The boards that the cases of a search start from.

use std::boxed::Box;
use std::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::Size;

use crate::adapter::View;
use crate::cells::DynLegend;
use crate::diff::{Placement, Snapshot, grid_size};
use crate::picture::Drawing;
use crate::quiet::{catch, silently};
use crate::search::bug::{Bug, Function, LoadError, Skip, Stop};
use crate::search::failure::{PasteStyle, SetupError};
use crate::search::palette::Choices;
use crate::search::random::{Rng, Sample};
use crate::search::settings::MAX_CELLS;
use crate::{Adapter, Grid};

/// A search gives up after this many random boards for each case that it wants.
pub const MAX_SAMPLES_PER_CASE: u64 = 40;

/// What the builder was asked for.
pub enum Start<T> {
    Picture(Grid<T>),
    Random(Size),
    RandomIn(Grid<T>),
}

type Filter<'a, B> = Box<dyn FnMut(&B) -> bool + 'a>;

/// The starts that the user has asked to leave out. No other is ever skipped.
pub struct Skips<'a, B> {
    /// The tests of `only_if`.
    pub filters: Vec<Filter<'a, B>>,
    pub unloadable: bool,
}

/// A position that the search must reach.
pub struct Goal<'a, B> {
    pub name: String,
    pub test: Filter<'a, B>,
    pub count: u64,
}

/// Turns each [`Sample`] into a picture, and loads it.
pub struct Starts<'a, B, T> {
    pub adapter: Adapter<B, T>,
    pub choices: Choices<T>,
    pub goals: Vec<Goal<'a, B>>,
    skips: Skips<'a, B>,
    /// Whether each case gets a seed of its own.
    pub needs_seeds: bool,
    size: Size,
    /// The cells that are the same in every case, with `None` for those that are random. If there are no
    /// fixed cells at all, this is `None`, and a sample can have any size.
    fixed: Option<Grid<Option<T>>>,
    /// The flat indices of the cells that are random.
    pub random_cells: Vec<usize>,
    /// Whether every case starts from the adapter's new board.
    pub is_new_board: bool,
}

impl<'a, B, T: PartialEq + Debug + Clone> Starts<'a, B, T> {
    pub fn new(
        adapter: Adapter<B, T>,
        choices: Choices<T>,
        skips: Skips<'a, B>,
        goals: Vec<Goal<'a, B>>,
        mut requested: Vec<Start<T>>,
    ) -> Result<Self, SetupError> {
        if requested.len() > 1 {
            return Err(SetupError::TwoStarts);
        }
        let is_new_board = requested.is_empty();
        let start = match requested.pop() {
            Some(start) => start,
            None => Start::Picture(
                adapter.new_picture().ok_or(SetupError::NoStart)?.map_err(SetupError::NewBoard)?,
            ),
        };
        if adapter.is_read_only() && !matches!(start, Start::Picture(_)) {
            return Err(SetupError::ReadOnly("a random start"));
        }
        if adapter.is_read_only() && adapter.has_derived() {
            return Err(SetupError::ReadOnly("`derived`"));
        }
        if !matches!(start, Start::Picture(_)) && choices.cells.is_empty() {
            return Err(SetupError::NoCells);
        }
        let (size, fixed) = match start {
            Start::Random(size) => (size, None),
            Start::Picture(picture) => (grid_size(&picture), Some(picture.map(Some))),
            Start::RandomIn(picture) => {
                let empty = choices.value(0);
                if !picture.contains(&empty) {
                    return Err(SetupError::NoEmptyCell);
                }
                (grid_size(&picture), Some(picture.map(|cell| (cell != empty).then_some(cell))))
            }
        };
        if !(1..=MAX_CELLS).contains(&size.area()) {
            return Err(SetupError::BadSize(size));
        }
        let is_random = |&index: &usize| fixed.as_ref().is_none_or(|fixed| fixed[index].is_none());
        let random_cells = (0..size.area()).filter(is_random).collect();
        let needs_seeds = adapter.is_seeded() && adapter.seed().is_none();
        Ok(Self {
            adapter,
            choices,
            goals,
            skips,
            needs_seeds,
            size,
            fixed,
            random_cells,
            is_new_board,
        })
    }

    /// Gives the next case's new board this seed, if the adapter is `seeded` and has none of its own.
    pub fn reseed(&mut self, seed: u64) {
        if self.needs_seeds {
            self.adapter = self.adapter.reseeded(seed);
        }
    }

    /// Makes every later case start from this picture, which a new board has shown.
    pub fn keep_new_board(&mut self, picture: &Grid<T>) {
        if self.is_new_board {
            self.fixed = Some(picture.clone().map(Some));
        }
    }

    /// The picture that a game starts from, and its board. Nothing is loaded over a new board.
    pub fn open(&mut self, sample: &Sample) -> (Grid<T>, Result<B, Stop>) {
        let new = if self.is_new_board {
            self.while_loading(|| catch(|| self.adapter.new_board()))
        } else {
            Ok(Ok(None))
        };
        let error = match new {
            Ok(Ok(Some((board, picture)))) => {
                return (picture, self.filter(board).map_err(Stop::from));
            }
            Ok(Ok(None)) => {
                let picture = self.picture(sample);
                let board = self.load(&picture).map_err(Stop::from);
                return (picture, board.and_then(|board| Ok(self.filter(board)?)));
            }
            Ok(Err(error)) => LoadError::Failed(Box::new(error.into())),
            Err(panic) => LoadError::Panicked(panic),
        };
        (self.picture(sample), Err(error.into()))
    }

    /// Runs `work`, which loads a board. Its panics are expected if such boards are to be skipped.
    pub fn while_loading<R>(&self, work: impl FnOnce() -> R) -> R {
        if self.skips.unloadable { silently(work) } else { work() }
    }

    pub fn is_random(&self) -> bool {
        !self.random_cells.is_empty()
    }

    /// Whether a start that was skipped may be followed by one that is not.
    pub fn can_vary(&self) -> bool {
        self.is_random() || self.needs_seeds || self.is_new_board
    }

    pub fn has_fixed_cells(&self) -> bool {
        self.fixed.is_some()
    }

    pub fn kinds(&self) -> usize {
        self.choices.cells.len()
    }

    pub fn sample(&self, rng: &mut Rng) -> Sample {
        if !self.is_random() {
            return self.nth_sample(0);
        }
        let mut sample = rng.board(self.size, self.kinds());
        if let Some(fixed) = &self.fixed {
            // Equal pictures must have equal samples.
            fixed.filter_coords(Option::is_some).for_each(|at| sample[at] = 0);
        }
        sample
    }

    /// The number of different samples, if it fits in a `u64`.
    pub fn count(&self) -> Option<u64> {
        (self.kinds() as u64).checked_pow(self.random_cells.len().try_into().ok()?)
    }

    /// The sample whose cells are the digits of `number`, which is less than the [`count`](Self::count).
    pub fn nth_sample(&self, mut number: u64) -> Sample {
        let mut sample = Grid::new(self.size.cols, self.size.rows);
        for &index in &self.random_cells {
            sample[index] = (number % self.kinds() as u64) as usize;
            number /= self.kinds() as u64;
        }
        sample
    }

    pub fn picture(&self, sample: &Sample) -> Grid<T> {
        match &self.fixed {
            Some(fixed) => Grid::from_fn(fixed.num_cols(), fixed.num_rows(), |at| {
                fixed[at].clone().unwrap_or_else(|| self.choices.value(sample[at]))
            }),
            None => sample.clone().map(|index| self.choices.value(index)),
        }
    }

    /// The glyphs of a sample, with the caption of its board. A cell that was built from a pattern keeps
    /// that pattern's glyph.
    pub fn snapshot(&self, sample: &Sample) -> Snapshot {
        let loaded =
            self.adapter.has_caption().then(|| self.load(&self.picture(sample)).ok()).flatten();
        let caption = loaded.and_then(|board| self.adapter.caption_of(&board));
        Snapshot::new(grid_size(sample), |at, out| {
            match self.fixed.as_ref().and_then(|fixed| fixed[at].as_ref()) {
                Some(cell) => (self.choices.legend.draw)(cell, out),
                None => self.choices.draw(sample[at], out),
            }
        })
        .with_caption(caption.as_deref())
    }

    /// Whether a pasted story may leave out part of this start. Nothing but empty cells is hidden.
    pub fn may_crop(&self, picture: &Grid<T>) -> bool {
        self.is_new_board && picture.iter().all(|cell| *cell == picture[0])
    }

    /// The glyphs of the picture that a game started from, cropped to `size` if it may be.
    pub fn first_frame(&self, picture: &Grid<T>, size: Size) -> Snapshot {
        let whole = grid_size(picture);
        let size = if self.may_crop(picture) { size.intersection(whole) } else { whole };
        let top = Placement::plain(self.adapter.anchor(), whole.rows).rows_above(size, whole);
        Snapshot::new(size, |at, out| (self.choices.legend.draw)(&picture[(at.x, at.y + top)], out))
    }

    pub fn paste_style(&self, any_result: Option<&'static str>) -> PasteStyle {
        PasteStyle {
            header: self.choices.header.clone(),
            is_pattern: self.choices.legend.is_pattern,
            any_result,
            seed: self.adapter.seed(),
        }
    }

    /// A picture as text, for `GRID_VERBOSE`.
    pub fn describe(&self, picture: &Grid<T>) -> String {
        format!("\n{:#}", Drawing::of(Snapshot::of_grid(picture, self.choices.legend.draw)))
    }

    /// Loads a picture, and checks that the board matches it.
    pub fn load(&self, picture: &Grid<T>) -> Result<B, LoadError> {
        self.while_loading(|| load(&self.adapter, picture, None, self.choices.legend))
    }

    /// Loads a start, applies the `only_if` tests, and counts it for `must_reach`.
    pub fn load_if_wanted(&mut self, picture: &Grid<T>) -> Result<B, Stop> {
        let board = self.load(picture)?;
        let board = self.filter(board)?;
        self.note(&board)?;
        Ok(board)
    }

    /// Counts a position for each `must_reach` whose test it passes.
    pub fn note(&mut self, board: &B) -> Result<(), Bug> {
        for goal in &mut self.goals {
            let is_reached = catch(|| (goal.test)(board))
                .map_err(|panic| Bug::Panicked(Function::Goal, panic))?;
            goal.count += u64::from(is_reached);
        }
        Ok(())
    }

    pub fn reset_goals(&mut self) {
        for goal in &mut self.goals {
            goal.count = 0;
        }
    }

    pub fn check_derived(&self, board: &B, picture: &Grid<T>) -> Result<(), Bug> {
        check_derived(&self.adapter, board, grid_size(picture), self.choices.legend)
    }

    /// Applies `skip_unloadable` to a case that has stopped. A board that loads while its image does not is
    /// an asymmetry, so that is never skipped.
    pub fn skip_if_asked(&self, stop: Stop) -> Stop {
        match stop {
            Stop::Failed(Bug::NotLoaded(LoadError::InTwin(_))) => stop,
            Stop::Failed(Bug::NotLoaded(error)) if self.skips.unloadable => {
                Stop::Skipped(Skip::Unloadable(error))
            }
            stop => stop,
        }
    }

    fn filter(&mut self, board: B) -> Result<B, Skip> {
        if !self.skips.filters.iter_mut().all(|filter| filter(&board)) {
            return Err(Skip::Filtered);
        }
        Ok(board)
    }
}

pub fn load<B, T: PartialEq + Debug + Clone>(
    adapter: &Adapter<B, T>,
    picture: &Grid<T>,
    caption: Option<&str>,
    legend: DynLegend<T>,
) -> Result<B, LoadError> {
    let loaded = catch(|| adapter.try_load(picture, caption, legend));
    loaded.map_err(LoadError::Panicked)?.map_err(|failure| LoadError::Failed(Box::new(failure)))
}

pub fn read<B, T: PartialEq + Debug>(adapter: &Adapter<B, T>, board: &B) -> Result<View<T>, Bug> {
    let view =
        catch(|| adapter.try_view(board)).map_err(|panic| Bug::Panicked(Function::View, panic))?;
    view.map_err(|error| Bug::Unreadable(error.into()))
}

/// Checks the `derived` values of a board that was first loaded from a picture of the size `start`.
pub fn check_derived<B, T: PartialEq + Debug>(
    adapter: &Adapter<B, T>,
    board: &B,
    start: Size,
    legend: DynLegend<T>,
) -> Result<(), Bug> {
    let checked = catch(|| adapter.check_derived(board, start, legend));
    checked.map_err(|panic| Bug::Panicked(Function::Derived, panic))?.map_err(Bug::Derived)
}
