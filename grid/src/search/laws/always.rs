//! `assert_always`: the user's own check.

use std::fmt::Debug;

use crate::Grid;
use crate::diff::{Fit, Snapshot, grid_size};
use crate::quiet::catch;
use crate::search::boards::BoardLaw;
use crate::search::bug::{Bug, Function, Stop};
use crate::search::games::{Engine, GameLaw};
use crate::search::starts::{Starts, read};
use crate::story::Accepted;

pub struct AlwaysOnBoards<'f, B> {
    check: &'f mut dyn FnMut(&mut B),
    /// The board that the check has left, if its `derived` values are the bug.
    after: Option<Snapshot>,
}

impl<'f, B> AlwaysOnBoards<'f, B> {
    pub fn new(check: &'f mut dyn FnMut(&mut B)) -> Self {
        Self { check, after: None }
    }
}

impl<B, T: PartialEq + Debug + Clone> BoardLaw<B, T> for AlwaysOnBoards<'_, B> {
    fn check(&mut self, starts: &mut Starts<'_, B, T>, picture: &Grid<T>) -> Result<(), Stop> {
        self.after = None;
        let mut board = starts.load_if_wanted(picture)?;
        catch(|| (self.check)(&mut board))
            .map_err(|panic| Bug::Panicked(Function::Check, panic))?;
        starts.note(&board)?;
        if let Err(bug) = starts.check_derived(&board, picture) {
            let view = read(&starts.adapter, &board)?;
            self.after =
                view.see(Fit::first_frame(grid_size(picture))).frame(starts.choices.legend);
            return Err(bug.into());
        }
        Ok(())
    }

    fn take_expected(&mut self) -> Option<Snapshot> {
        self.after.take()
    }
}

pub struct AlwaysInGames<'f, B>(pub &'f mut dyn FnMut(&B));

impl<B> AlwaysInGames<'_, B> {
    fn check(&mut self, board: &B) -> Result<(), Bug> {
        catch(|| (self.0)(board)).map_err(|panic| Bug::Panicked(Function::Check, panic))
    }
}

impl<B, T: PartialEq + Debug + Clone, M: Debug, R: Accepted> GameLaw<B, T, M, R>
    for AlwaysInGames<'_, B>
{
    fn start(
        &mut self,
        _: &mut Engine<'_, B, T, M, R>,
        board: &B,
        _: &Grid<T>,
    ) -> Result<(), Stop> {
        Ok(self.check(board)?)
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug> {
        engine.play(board, played)?;
        self.check(board)
    }
}
