//! `Search::play`: the searches that play whole games.

use std::borrow::Borrow;
use std::boxed::Box;
use std::fmt::{self, Debug};
use std::string::{String, ToString};

use super::builder::{NoResult, Search, conclude};
use super::game_check::{AgreeWith, Always, GameCheck};
use super::games::{DEFAULT_GAMES, GameSearch, ListMoves};
use super::settings::SetupError;
use crate::Adapter;
use crate::story::Accepted;

type Step<'a, B, M, R> = dyn FnMut(&mut B, M) -> R + 'a;

/// A search that plays games, from [`Search::play`]. `M` is the type of a move, and `R` of its result.
#[must_use = "a search checks nothing until you call `assert_always` or `assert_agree_with`"]
pub struct Play<'a, B, T, M, R> {
    games: Games<'a, B, T, M>,
    step: Box<Step<'a, B, M, R>>,
}

/// All of a [`Play`] but its step, which the `GameCheck` calls.
struct Games<'a, B, T, M> {
    search: Search<'a, B, T>,
    list_moves: Box<ListMoves<'a, B, M>>,
    max_moves: usize,
}

impl<'a, B, T: PartialEq + Debug + Clone, M, R> Play<'a, B, T, M, R> {
    pub(super) fn new(
        search: Search<'a, B, T>,
        list_moves: Box<ListMoves<'a, B, M>>,
        step: Box<Step<'a, B, M, R>>,
    ) -> Self {
        Self { games: Games { search, list_moves, max_moves: 64 }, step }
    }

    /// Ends each game after this many moves. The default is 64.
    pub fn max_moves(mut self, max_moves: usize) -> Self {
        self.games.max_moves = max_moves;
        self
    }

    /// Does what [`Search::skip_unloadable`] does. A start is also skipped if only the second engine of
    /// [`assert_agree_with`](Self::assert_agree_with) refuses it.
    pub fn skip_unloadable(mut self) -> Self {
        self.games.search = self.games.search.skip_unloadable();
        self
    }

    /// Sets the number of games. The default is 1,024, and `GRID_CASES` overrides it.
    pub fn cases(mut self, cases: u64) -> Self {
        self.games.search = self.games.search.cases(cases);
        self
    }

    /// Sets the seed of the random choices. The default is 0, and `GRID_SEED` overrides it.
    pub fn seed(mut self, seed: u64) -> Self {
        self.games.search = self.games.search.seed(seed);
        self
    }

    /// Asserts that `check` does not panic, at the start of each game or after any move.
    ///
    /// The step must accept every move that was listed, so its result must be [`Accepted`].
    ///
    /// # Panics
    ///
    /// Panics at the first game that goes wrong, with that game shrunk to a story to paste. It also
    /// panics if a start does not load, if too many were skipped, or if no move changed the picture.
    #[track_caller]
    pub fn assert_always<Unit: NoResult>(mut self, mut check: impl FnMut(&B) -> Unit)
    where
        M: Debug,
        R: Accepted,
    {
        conclude(
            self.games
                .run(&mut Always { step: &mut self.step, check: &mut |board| drop(check(board)) }),
        );
    }

    /// Asserts that a second engine lists the same moves, in any order, and that after every move it
    /// shows the same picture and caption and returns an equal result.
    ///
    /// The second engine can have any type with the same cells. `adapter` loads it from the picture
    /// that each game starts with, `moves` lists its legal moves, and `step` makes one. A report treats
    /// it as the one that is right.
    ///
    /// ```
    /// use grid::Adapter;
    ///
    /// let bits = Adapter::cells((4, 1), || 0_u8, |bits, x, _| bits >> x & 1 == 1, |_, _, _, _| ());
    /// let lamps = Adapter::cells((4, 1), || [false; 4], |lamps, x: usize, _| lamps[x], |_, _, _, _| ());
    /// bits.search([])
    ///     .play(|_| 0..4_usize, |bits, x| *bits ^= 1 << x)
    ///     .cases(16)
    ///     .assert_agree_with(lamps, |_| 0..4, |lamps, x| lamps[x] = !lamps[x]);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics as [`assert_always`](Self::assert_always) does, and if only one adapter has a caption.
    #[track_caller]
    pub fn assert_agree_with<Other, I: IntoIterator<Item = M>>(
        mut self,
        adapter: impl Borrow<Adapter<Other, T>>,
        mut moves: impl FnMut(&Other) -> I, // Pass the second engine's legal moves before its step.
        mut step: impl FnMut(&mut Other, M) -> R,
    ) where
        M: Debug + Clone,
        R: PartialEq + Debug,
    {
        let other_adapter = adapter.borrow();
        if self.games.search.adapter.has_caption() != other_adapter.has_caption() {
            panic!("{}", SetupError::OneCaption);
        }
        let mut game_check = AgreeWith {
            adapter: self.games.search.adapter.clone(),
            step: &mut self.step,
            other_adapter,
            other_moves: &mut |other| moves(other).into_iter().collect(),
            other_step: &mut step,
            legend: self.games.search.choices.legend,
            other: None,
            last_result: None,
        };
        conclude(self.games.run(&mut game_check));
    }
}

impl<B, T: PartialEq + Debug + Clone, M: Debug> Games<'_, B, T, M> {
    fn run(self, game_check: &mut dyn GameCheck<B, T, M>) -> Result<(), String> {
        let Self { search, mut list_moves, max_moves } = self;
        search.pending.mark_as_run();
        let setup = if max_moves == 0 {
            Err(SetupError::Zero("max_moves"))
        } else {
            search.finish(DEFAULT_GAMES)
        };
        let (starts, settings) = setup.map_err(|error| error.to_string())?;
        GameSearch { starts, settings, max_moves, list_moves: &mut list_moves, game_check }.run()
    }
}

impl<B, T, M, R> Debug for Play<'_, B, T, M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Games { search, max_moves, .. } = &self.games;
        f.debug_struct("Play")
            .field("search", search)
            .field("max_moves", max_moves)
            .finish_non_exhaustive()
    }
}
