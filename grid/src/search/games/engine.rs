//! The user's game, whose functions return a [`Bug`] in place of a panic.

use std::boxed::Box;
use std::fmt::Debug;
use std::format;
use std::vec::Vec;

use grid_syntax::Size;

use crate::adapter::View;
use crate::quiet::catch;
use crate::search::bug::{Bug, Function};
use crate::search::failure::SetupError;
use crate::search::random::{Rng, Stream};
use crate::search::settings::Settings;
use crate::search::starts::{Starts, check_derived, read};
use crate::story::Accepted;

/// Fills a list with the legal moves.
pub type ListMoves<'a, B, M> = Box<dyn FnMut(&B, &mut Vec<M>) + 'a>;
pub type Step<'a, B, M, R> = Box<dyn FnMut(&mut B, M) -> R + 'a>;

pub struct Engine<'a, B, T, M, R> {
    pub starts: Starts<'a, B, T>,
    pub settings: Settings,
    /// The size of the picture that the current game started from.
    pub start_size: Size,
    /// Whether each list is sorted, because the game gives its moves in no fixed order.
    pub sorts_moves: bool,
    /// The number of moves that have been listed so far.
    pub listed: usize,
    /// For the choices that a law makes.
    pub rng: Rng,
    list_moves: ListMoves<'a, B, M>,
    step: Step<'a, B, M, R>,
}

impl<'a, B, T: PartialEq + Debug + Clone, M: Debug, R> Engine<'a, B, T, M, R> {
    pub fn new(
        starts: Starts<'a, B, T>,
        list_moves: ListMoves<'a, B, M>,
        step: Step<'a, B, M, R>,
        settings: Settings,
    ) -> Self {
        let rng = Rng::apart(settings.seed, Stream::Laws);
        Self {
            starts,
            settings,
            start_size: Size::default(),
            sorts_moves: false,
            listed: 0,
            rng,
            list_moves,
            step,
        }
    }

    /// Lets `GRID_SEED` and `GRID_CASES` override the builder.
    pub fn apply_environment(&mut self) -> Result<(), SetupError> {
        self.settings = self.settings.with_environment()?;
        self.rng = Rng::apart(self.settings.seed, Stream::Laws);
        Ok(())
    }

    /// Puts the legal moves into `legal`, whose memory is used again.
    pub fn list_moves(&mut self, board: &B, legal: &mut Vec<M>) -> Result<(), Bug> {
        legal.clear();
        catch(|| (self.list_moves)(board, legal))
            .map_err(|panic| Bug::Panicked(Function::Moves, panic))?;
        self.listed += legal.len();
        if self.sorts_moves {
            legal.sort_by_cached_key(|listed| format!("{listed:?}"));
        }
        Ok(())
    }

    pub fn moves(&mut self, board: &B) -> Result<Vec<M>, Bug> {
        let mut legal = Vec::new();
        self.list_moves(board, &mut legal)?;
        Ok(legal)
    }

    /// `name` is what a report calls the step.
    pub fn step(&mut self, board: &mut B, played: M, name: Function) -> Result<R, Bug> {
        catch(|| (self.step)(board, played)).map_err(|panic| Bug::Panicked(name, panic))
    }

    /// Makes a listed move, which the step must accept.
    pub fn play(&mut self, board: &mut B, played: M) -> Result<(), Bug>
    where
        R: Accepted,
    {
        let result = self.step(board, played, Function::Step)?;
        if R::__is_accepted(&result) { Ok(()) } else { Err(Bug::Refused(R::__describe(&result))) }
    }

    pub fn read(&self, board: &B) -> Result<View<T>, Bug> {
        read(&self.starts.adapter, board)
    }

    pub fn check_derived(&self, board: &B) -> Result<(), Bug> {
        check_derived(&self.starts.adapter, board, self.start_size, self.starts.choices.legend)
    }
}
