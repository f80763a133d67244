//! `Adapter::search`, and the searches that make no moves.

use std::boxed::Box;
use std::fmt::{self, Debug};
use std::string::String;
use std::vec::Vec;

use grid_syntax::Size;

use super::boards::{BoardLaw, BoardSearch, DEFAULT_CASES};
use super::failure::{SearchFailure, SetupError};
use super::laws::{Agree, AlwaysOnBoards, SymmetricBoards};
use super::palette::{Choices, Palette};
use super::report::conclude;
use super::settings::{Requested, Settings};
use super::starts::{Goal, Skips, Start, Starts};
use crate::pending::Pending;
use crate::{Adapter, Grid};

/// A search that is being set up, from [`Adapter::search`].
///
/// Say where its cases start, and then what to check. To play whole games, call [`play`](Self::play)
/// in between. `'a` is the lifetime of whatever its closures borrow.
///
/// A mistake in the setup, such as two starts or `cases(0)`, makes the final assertion panic. A search
/// that is dropped before an assertion has run panics too.
#[must_use = "a search checks nothing until you call an assertion, such as `assert_always`"]
pub struct Search<'a, B, T> {
    pub(super) adapter: Adapter<B, T>,
    choices: Choices<T>,
    /// More than one is an error.
    starts: Vec<Start<T>>,
    skips: Skips<'a, B>,
    goals: Vec<Goal<'a, B>>,
    pub(super) requested: Requested,
    pub(super) pending: Pending,
}

impl<B, T: PartialEq + Debug + Clone> Adapter<B, T> {
    /// Begins a search for a board or a game on which your code goes wrong.
    ///
    /// `cells` is a legend, an array of values that have glyphs, or `(Legend, [values])` for part of a
    /// legend. Random boards are made of these cells, and the first one counts as empty. If no cell is
    /// chosen at random, `cells` only gives the glyphs, so `[]` will do for a type that has its own.
    ///
    /// ```
    /// use grid::{Adapter, Grid};
    ///
    /// let new = || Grid::<Option<char>>::new(3, 4);
    /// let rack = Adapter::cells((3, 4), new, |b, x: usize, y| b[(x, y)], |b, x, y, c| b[(x, y)] = c);
    /// rack.search([])
    ///     .play(
    ///         |rack| (0..3).filter(|&x| rack[(x, 0)].is_none()).collect::<Vec<_>>(),
    ///         |rack, x| {
    ///             rack[(x, 0)] = Some('o');
    ///             rack.settle();
    ///         },
    ///     )
    ///     .assert_always(|rack| assert!(!rack.clone().fall()));
    /// ```
    ///
    /// Games start from the new board of [`cells`](Self::cells) or [`read_only`](Self::read_only), or the empty board of
    /// [`sparse`](Self::sparse), unless you choose another start. A search that plays no games must
    /// choose one.
    #[doc(alias("assert_always", "assert_agree"))]
    #[track_caller]
    pub fn search<'a>(&self, cells: impl Palette<T>) -> Search<'a, B, T> {
        Search {
            adapter: self.clone(),
            choices: cells.__choices().without_repeats(),
            starts: Vec::new(),
            skips: Skips { filters: Vec::new(), unloadable: false },
            goals: Vec::new(),
            requested: Requested::default(),
            pending: Pending::new("assert_always"),
        }
    }
}

impl<'a, B, T: PartialEq + Debug + Clone> Search<'a, B, T> {
    /// Starts every case from this picture.
    pub fn starting_from(mut self, picture: Grid<T>) -> Self {
        self.starts.push(Start::Picture(picture));
        self
    }

    /// Starts each case from a random board of this size. The boards range from empty to full.
    pub fn random(mut self, cols: usize, rows: usize) -> Self {
        self.starts.push(Start::Random(Size { cols, rows }));
        self
    }

    /// Starts each case from this picture, with its empty cells filled at random. The empty cell is
    /// the first of the search's cells.
    ///
    /// ```
    /// use grid::{Adapter, Grid, grid};
    ///
    /// Adapter::new(|picture: Grid<char>| picture, Grid::clone)
    ///     .search(['.', '$'])
    ///     .random_in(grid! { "#@...#" })
    ///     .only_if(|room| room.contains(&'$'))
    ///     .assert_always(|room| assert!(room.index_of(&'$') > room.index_of(&'@')));
    /// ```
    pub fn random_in(mut self, picture: Grid<T>) -> Self {
        self.starts.push(Start::RandomIn(picture));
        self
    }

    /// Skips the starts for which `test` returns false. [`random_in`](Self::random_in) has an example.
    pub fn only_if(mut self, test: impl FnMut(&B) -> bool + 'a) -> Self {
        self.skips.filters.push(Box::new(test));
        self
    }

    /// Skips the starts that do not load, for a game that refuses some boards on purpose. Without this,
    /// the search fails if an adapter panics on a start, or does not show it once it is loaded.
    ///
    /// ```
    /// use grid::Adapter;
    /// use grid::connect4::{Board, Disc, SizedGame};
    ///
    /// Adapter::new(
    ///     |picture: Board| SizedGame::<3, 2>::try_from(picture).unwrap(),
    ///     SizedGame::visible,
    /// )
    /// .search([None, Some(Disc::Yellow), Some(Disc::Red)])
    /// .random(3, 2)
    /// .skip_unloadable()
    /// .assert_always(|game| assert!(!game.visible().fall()));
    /// ```
    pub fn skip_unloadable(mut self) -> Self {
        self.skips.unloadable = true;
        self
    }

    /// Makes the search fail unless some position passes `test`, so that it cannot pass without having
    /// tried what matters. You can call it several times, and the search prints the count for each `name`.
    ///
    /// ```
    /// use grid::{Adapter, Grid};
    ///
    /// Adapter::new(|picture: Grid<Option<char>>| picture, Grid::clone)
    ///     .search([None, Some('x')])
    ///     .random(4, 3)
    ///     .must_reach("a full board", |board| board.iter().all(Option::is_some))
    ///     .assert_always(|board| assert!(board.clear_full_rows() <= 3));
    /// ```
    pub fn must_reach(
        mut self,
        name: impl Into<String>,
        test: impl FnMut(&B) -> bool + 'a,
    ) -> Self {
        self.goals.push(Goal { name: name.into(), test: Box::new(test), count: 0 });
        self
    }

    /// Sets the number of boards or games to check. The default is 256 different boards, and [`Play::cases`](super::Play::cases) has that for games.
    /// `GRID_CASES` overrides it.
    pub fn cases(mut self, cases: u64) -> Self {
        self.requested.cases = Some(cases);
        self
    }

    /// Sets the seed of the random choices. The default is 0, and `GRID_SEED` overrides it.
    pub fn seed(mut self, seed: u64) -> Self {
        self.requested.seed = Some(seed);
        self
    }

    /// Asserts that `check` does not panic on any start.
    ///
    /// # Panics
    ///
    /// Panics if it does or a start does not load, with the simplest such board as a test to paste. It
    /// also panics if too many boards were skipped to show anything.
    #[track_caller]
    pub fn assert_always<Unit: NoResult>(self, mut check: impl FnMut(&mut B) -> Unit) {
        conclude(self.check_boards(&mut AlwaysOnBoards::new(&mut |board| drop(check(board)))));
    }

    /// Asserts that your `step` and a simple `reference` that you trust leave the same board, and
    /// return equal results.
    ///
    /// ```
    /// use grid::{Adapter, Grid};
    ///
    /// Adapter::new(|picture: Grid<Option<char>>| picture, Grid::clone)
    ///     .search([None, Some('a'), Some('b')])
    ///     .random(3, 4)
    ///     .assert_agree(|board| _ = board.settle(), |board| while board.fall() {});
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if they disagree, either panics or a start does not load, with the simplest such board as a
    /// test to paste. It also panics if too many boards were skipped, or if `reference` changed none and
    /// always returned the same result.
    #[track_caller]
    pub fn assert_agree<R: PartialEq + Debug>(
        self,
        mut step: impl FnMut(&mut B) -> R,
        mut reference: impl FnMut(&mut B) -> R,
    ) {
        conclude(self.check_boards(&mut Agree::new(&mut step, &mut reference)));
    }

    /// Asserts that `step` does the same to a board and to its image under `transform`.
    ///
    /// A twin is loaded from the image of each whole board. After the step it must show the image of the
    /// first board and the same caption, and the two results must be equal.
    ///
    /// ```
    /// use grid::{Adapter, Grid};
    ///
    /// Adapter::new(|picture: Grid<Option<char>>| picture, Grid::clone)
    ///     .search([None, Some('a'), Some('b')])
    ///     .random(3, 4)
    ///     .assert_symmetric(Grid::flip_horizontal, Grid::fall);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics as [`assert_agree`](Self::assert_agree) does. It also panics if the board is sparse, if
    /// `transform` changed none, or if the adapter cannot load an image, as a `read_only` one cannot.
    #[track_caller]
    pub fn assert_symmetric<R: PartialEq + Debug>(
        self,
        mut transform: impl FnMut(Grid<T>) -> Grid<T>,
        mut step: impl FnMut(&mut B) -> R,
    ) {
        if self.adapter.is_sparse() {
            conclude(Err(SetupError::SparseSymmetry.into()));
        }
        conclude(self.check_boards(&mut SymmetricBoards::new(&mut transform, &mut step)));
    }

    fn check_boards(self, law: &mut dyn BoardLaw<B, T>) -> Result<(), SearchFailure> {
        self.pending.mark_as_run();
        if self.starts.is_empty() {
            return Err(SetupError::OnlyNewBoard.into());
        }
        let settings = Settings::new(self.requested, DEFAULT_CASES)?.with_environment()?;
        BoardSearch { starts: self.finish()?, settings, law }.run()
    }

    pub(super) fn finish(self) -> Result<Starts<'a, B, T>, SetupError> {
        let starts = Starts::new(self.adapter, self.choices, self.skips, self.goals, self.starts)?;
        if starts.is_random() && starts.kinds() == 1 {
            return Err(SetupError::OneKindOfCell);
        }
        Ok(starts)
    }
}

impl<B, T> Debug for Search<'_, B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Requested { cases, seed } = self.requested;
        f.debug_struct("Search").field("cases", &cases).field("seed", &seed).finish_non_exhaustive()
    }
}

/// What the check of `assert_always` returns. This trait is sealed, and only `()` implements it.
///
/// This is a trait so that a check which returns `bool` gets a helpful error. The compiler's own would
/// suggest a semicolon, and the check would then pass whatever it found.
#[diagnostic::on_unimplemented(
    message = "the check returns `{Self}`, which nothing would look at",
    label = "a check fails by panicking",
    note = "wrap the condition in `assert!(…)`, or call `.unwrap()` on a `Result`"
)]
pub trait NoResult: sealed::Sealed {}

#[diagnostic::do_not_recommend]
impl<Unit: sealed::Sealed> NoResult for Unit {}

mod sealed {
    pub trait Sealed {}

    impl Sealed for () {}
}
