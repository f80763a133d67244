//! `Search::play`: the searches that play whole games.

use std::borrow::Borrow;
use std::boxed::Box;
use std::fmt::{self, Debug};

use super::builder::{NoResult, Search};
use super::failure::{SearchFailure, SetupError};
use super::games::{self, DEFAULT_GAMES, Engine, GameLaw, ListMoves, Player, Step};
use super::laws::{AgreeWith, AlwaysInGames};
use super::report::conclude;
use crate::story::Accepted;
use crate::{Adapter, Grid};

/// A search that plays games, from [`Search::play`]. `M` is the type of a move, and `R` of its result.
#[must_use = "a search checks nothing until you call `assert_always` or `assert_agree_with`"]
pub struct Play<'a, B, T, M, R> {
    search: Search<'a, B, T>,
    list_moves: ListMoves<'a, B, M>,
    step: Step<'a, B, M, R>,
    max_moves: usize,
}

impl<'a, B, T: PartialEq + Debug + Clone> Search<'a, B, T> {
    /// Plays a random game from each start.
    ///
    /// `moves` lists the legal moves, and a game ends when there are none. `step` makes one of them.
    /// The list cannot borrow the board, so end an iterator that does with `.collect::<Vec<_>>()`.
    pub fn play<I: IntoIterator, R>(
        self,
        mut moves: impl FnMut(&B) -> I + 'a,
        step: impl FnMut(&mut B, I::Item) -> R + 'a,
    ) -> Play<'a, B, T, I::Item, R> {
        let list_moves: ListMoves<'a, B, I::Item> =
            Box::new(move |board, list| list.extend(moves(board)));
        Play { search: self, list_moves, step: Box::new(step), max_moves: 64 }
    }
}

impl<'a, B, T: PartialEq + Debug + Clone, M, R> Play<'a, B, T, M, R> {
    /// Does what [`Search::starting_from`] does.
    pub fn starting_from(self, picture: Grid<T>) -> Self {
        Self { search: self.search.starting_from(picture), ..self }
    }

    /// Does what [`Search::random`] does.
    pub fn random(self, cols: usize, rows: usize) -> Self {
        Self { search: self.search.random(cols, rows), ..self }
    }

    /// Does what [`Search::random_in`] does.
    pub fn random_in(self, picture: Grid<T>) -> Self {
        Self { search: self.search.random_in(picture), ..self }
    }

    /// Does what [`Search::only_if`] does.
    pub fn only_if(self, test: impl FnMut(&B) -> bool + 'a) -> Self {
        Self { search: self.search.only_if(test), ..self }
    }

    /// Ends each game after this many moves. The default is 64.
    pub fn max_moves(mut self, max_moves: usize) -> Self {
        self.max_moves = max_moves;
        self
    }

    /// Does what [`Search::skip_unloadable`] does. A start is also skipped if only the second engine of
    /// [`assert_agree_with`](Self::assert_agree_with) refuses it.
    pub fn skip_unloadable(self) -> Self {
        Self { search: self.search.skip_unloadable(), ..self }
    }

    /// Sets the number of games. The default is 1,024, and `GRID_CASES` overrides it.
    pub fn cases(self, cases: u64) -> Self {
        Self { search: self.search.cases(cases), ..self }
    }

    /// Sets the seed of the random choices. The default is 0, and `GRID_SEED` overrides it.
    pub fn seed(self, seed: u64) -> Self {
        Self { search: self.search.seed(seed), ..self }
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
    pub fn assert_always<Unit: NoResult>(self, mut check: impl FnMut(&B) -> Unit)
    where
        M: Debug,
        R: Accepted,
    {
        conclude(self.run(&mut AlwaysInGames(&mut |board| drop(check(board)))));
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
        self,
        adapter: impl Borrow<Adapter<Other, T>>,
        mut moves: impl FnMut(&Other) -> I, // Pass the second engine's legal moves before its step.
        mut step: impl FnMut(&mut Other, M) -> R,
    ) where
        M: Debug + Clone,
        R: PartialEq + Debug,
    {
        let adapter = adapter.borrow().clone();
        if self.search.adapter.has_caption() != adapter.has_caption() {
            conclude(Err(SetupError::OneCaption.into()));
        }
        let mut moves = |other: &Other| moves(other).into_iter().collect();
        conclude(self.run(&mut AgreeWith::new(adapter, &mut moves, &mut step)));
    }

    fn run(self, law: &mut dyn GameLaw<B, T, M, R>) -> Result<(), SearchFailure>
    where
        M: Debug,
    {
        self.search.pending.mark_as_run();
        if self.max_moves == 0 {
            return Err(SetupError::Zero("max_moves").into());
        }
        let (starts, settings) = self.search.finish(DEFAULT_GAMES)?;
        let engine = Engine::new(starts, self.list_moves, self.step);
        games::run(Player { engine, law, settings }, self.max_moves)
    }
}

impl<B, T, M, R> Debug for Play<'_, B, T, M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { search, max_moves, .. } = self;
        f.debug_struct("Play")
            .field("search", search)
            .field("max_moves", max_moves)
            .finish_non_exhaustive()
    }
}
