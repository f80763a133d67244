//! `Search::play`: the searches that play whole games.

use std::borrow::Borrow;
use std::boxed::Box;
use std::fmt::{self, Debug};
use std::path::Path;
use std::string::String;

use super::builder::{NoResult, Search};
use super::failure::{SearchFailure, SetupError};
use super::games::{self, Engine, GameLaw, ListMoves, Player, Step};
use super::laws::{AgreeWith, AlwaysInGames, Refuses, SymmetricGames, Undoes};
use super::recording;
use super::report::{self, conclude, progress};
use super::settings::Settings;
use crate::story::Accepted;
use crate::{Adapter, Grid};

const DEFAULT_GAMES: u64 = 1024;
/// A law does several times as much in each game, and more games barely help it.
const GAMES_FOR_A_LAW: u64 = 256;

/// A search that plays games, from [`Search::play`]. `M` is the type of a move, and `R` of its result.
#[must_use = "a search checks nothing until you call an assertion, such as `assert_always`"]
pub struct Play<'a, B, T, M, R> {
    search: Search<'a, B, T>,
    list_moves: ListMoves<'a, B, M>,
    step: Step<'a, B, M, R>,
    max_moves: Option<usize>,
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
        Play { search: self, list_moves, step: Box::new(step), max_moves: None }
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

    /// Does what [`Search::must_reach`] does, for the start of each game and the position after each move.
    pub fn must_reach(self, name: impl Into<String>, test: impl FnMut(&B) -> bool + 'a) -> Self {
        Self { search: self.search.must_reach(name, test), ..self }
    }

    /// Ends each game after this many moves. Without it most games stop at 64, and some go on to 1,024.
    pub fn max_moves(mut self, max_moves: usize) -> Self {
        self.max_moves = Some(max_moves);
        self
    }

    /// Does what [`Search::skip_unloadable`] does. A start is also skipped if only the second engine of
    /// [`assert_agree_with`](Self::assert_agree_with) refuses it.
    pub fn skip_unloadable(self) -> Self {
        Self { search: self.search.skip_unloadable(), ..self }
    }

    /// Sets the number of games. The default is 1,024 for [`assert_always`](Self::assert_always) and
    /// [`assert_agree_with`](Self::assert_agree_with), 256 for a law and 20 for a recording. `GRID_CASES`
    /// overrides it, except for a recording.
    pub fn cases(self, cases: u64) -> Self {
        Self { search: self.search.cases(cases), ..self }
    }

    /// Sets the seed of the random choices. The default is 0, and `GRID_SEED` overrides it, except for a recording.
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
        conclude(self.run(DEFAULT_GAMES, &mut AlwaysInGames(&mut |board| drop(check(board)))));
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
    /// let bits = Adapter::read_only((4, 1), || 0_u8, |bits, x, _| bits >> x & 1 == 1);
    /// let lamps = Adapter::read_only((4, 1), || [false; 4], |lamps, x: usize, _| lamps[x]);
    /// bits.search([]).play(|_| 0..4_usize, |bits, x| *bits ^= 1 << x).cases(16).assert_agree_with(
    ///     lamps,
    ///     |_| 0..4,
    ///     |lamps, x| lamps[x] = !lamps[x],
    /// );
    /// ```
    ///
    /// # Panics
    ///
    /// Panics as [`assert_always`](Self::assert_always) does, and if only one adapter has a caption or
    /// is [`seeded`](Adapter::seeded). If the search names no start and both adapters have a `new`, it panics if their
    /// new boards differ.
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
        if self.search.adapter.is_seeded() != adapter.is_seeded() {
            conclude(Err(SetupError::OneSeeded.into()));
        }
        let mut moves = |other: &Other| moves(other).into_iter().collect();
        conclude(self.run(DEFAULT_GAMES, &mut AgreeWith::new(adapter, &mut moves, &mut step)));
    }

    /// Asserts that a move which is not listed is refused.
    ///
    /// `candidates` gives moves that someone could try, legal or not. For each that is not listed, the step
    /// must return `false`, `None`, `Err` or `()`, must not panic, and must leave the board, the caption and
    /// the legal moves as they were. All are tried at the end of each game and at one random position of
    /// most, and three elsewhere.
    ///
    /// ```
    /// use grid::connect4::Game;
    ///
    /// grid::Adapter::read_only((7, 6), Game::new, |game, x: usize, y| game.visible()[(x, y)])
    ///     .search([])
    ///     .play(Game::legal_moves, Game::play)
    ///     .cases(8)
    ///     .assert_refuses(|_| 0..=7);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics as [`assert_always`](Self::assert_always) does, and if every candidate was always listed.
    #[track_caller]
    pub fn assert_refuses<I: IntoIterator<Item = M>>(self, mut candidates: impl FnMut(&B) -> I)
    where
        M: Debug,
        R: Accepted,
    {
        let mut candidates = |board: &B| candidates(board).into_iter().collect();
        conclude(self.run(GAMES_FOR_A_LAW, &mut Refuses::new(&mut candidates)));
    }

    /// Asserts that `undo` takes back a move.
    ///
    /// It must restore the board, the caption, the legal moves and any [`derived`](Adapter::derived) values,
    /// after each move and over a whole game. A move that is made again must give the same position, so
    /// `undo` has to rewind any chance. Its result must be [`Accepted`].
    ///
    /// ```
    /// grid::Adapter::read_only((4, 1), || 0_u8, |bits, x, _| bits >> x & 1 == 1)
    ///     .search([])
    ///     .play(|&bits| (0..4).filter(move |x| bits >> x & 1 == 0), |bits, x: u8| *bits |= 1 << x)
    ///     .assert_undoes(|bits, x| *bits &= !(1 << x));
    /// ```
    ///
    /// # Panics
    ///
    /// Panics as [`assert_always`](Self::assert_always) does.
    #[track_caller]
    pub fn assert_undoes<U: Accepted>(self, mut undo: impl FnMut(&mut B, M) -> U)
    where
        M: Debug + Clone,
        R: Accepted,
    {
        conclude(self.run(GAMES_FOR_A_LAW, &mut Undoes::new(&mut undo)));
    }

    /// Asserts that the rules treat a game and its mirror image, or another transform of it, alike.
    ///
    /// A twin starts from the `transform` of the whole board, and plays the `transform_move` of each move.
    /// It must always show the transformed board, list the transformed moves, and have the same caption.
    /// The twin needs a setter only if the start is not its own image.
    ///
    /// ```
    /// grid::Adapter::read_only((4, 1), || 0_u8, |bits, x, _| bits >> x & 1 == 1)
    ///     .search([])
    ///     .play(|&bits| (0..4).filter(move |x| bits >> x & 1 == 0), |bits, x: u8| *bits |= 1 << x)
    ///     .assert_symmetric(grid::Grid::flip_horizontal, |x| 3 - x);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics as [`assert_always`](Self::assert_always) does. It also panics if the board is sparse, if
    /// `transform` changed none, or if the adapter cannot load an image, as a `read_only` one cannot.
    #[track_caller]
    pub fn assert_symmetric(
        self,
        mut transform: impl FnMut(Grid<T>) -> Grid<T>,
        mut transform_move: impl FnMut(M) -> M,
    ) where
        M: Debug,
        R: Accepted,
    {
        if self.search.adapter.is_sparse() {
            conclude(Err(SetupError::SparseSymmetry.into()));
        }
        conclude(
            self.run(
                GAMES_FOR_A_LAW,
                &mut SymmetricGames::new(&mut transform, &mut transform_move),
            ),
        );
    }

    /// Replays the games in a text file, and asserts that they go as they did when they were recorded.
    ///
    /// After each move it compares the glyphs, the caption, the number of legal moves and the `Debug` text of the
    /// result. `path` starts at the root of the package. With `GRID_UPDATE=1`, a recording that fails is made
    /// again: 20 games unless [`cases`](Self::cases) says otherwise, with the old moves as far as they are legal.
    /// It keeps every old game and its start, so delete the file to record fewer games or other starts.
    ///
    /// ```no_run
    /// use grid::connect4::Game;
    ///
    /// grid::Adapter::read_only((7, 6), Game::new, |game, x: usize, y| game.visible()[(x, y)])
    ///     .search([])
    ///     .play(Game::legal_moves, Game::play)
    ///     .assert_recording("tests/games.txt");
    /// ```
    ///
    /// # Panics
    ///
    /// Panics at the first difference, with the line of the file and a story to paste. It also panics if the
    /// file is missing, empty or damaged, or if its games are fewer or shorter than the search asks for, have other
    /// seeds, change nothing or miss a `must_reach`. Every cell needs a glyph that is not a pattern.
    #[track_caller]
    pub fn assert_recording(self, path: impl AsRef<Path>)
    where
        M: Debug,
        R: Debug,
    {
        let max_moves = self.max_moves;
        let mut engine = match self.finish(recording::DEFAULT_GAMES) {
            Ok(engine) => engine,
            Err(error) => return conclude(Err(error.into())),
        };
        match recording::run(&mut engine, path.as_ref(), max_moves) {
            Ok(tally) => progress::games_passed(&tally),
            Err(failure) => report::recording::fail(path.as_ref(), failure),
        }
    }

    fn run(self, default_games: u64, law: &mut dyn GameLaw<B, T, M, R>) -> Result<(), SearchFailure>
    where
        M: Debug,
    {
        let max_moves = self.max_moves;
        let mut engine = self.finish(default_games)?;
        engine.apply_environment()?;
        games::run(Player { engine: &mut engine, law }, max_moves)
    }

    fn finish(self, default_games: u64) -> Result<Engine<'a, B, T, M, R>, SetupError>
    where
        M: Debug,
    {
        self.search.pending.mark_as_run();
        if self.max_moves == Some(0) {
            return Err(SetupError::Zero("max_moves"));
        }
        let settings = Settings::new(self.search.requested, default_games)?;
        Ok(Engine::new(self.search.finish()?, self.list_moves, self.step, settings))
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
