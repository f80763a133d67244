//! What a search checks while it plays a game.

use std::fmt::Debug;
use std::vec::Vec;

use grid_syntax::Size;

use super::lists::ListDiff;
use super::outcome::{Bug, Function, LoadError, Stop};
use super::paste;
use super::starts::{check_derived, load, view_or_panic};
use crate::adapter::View;
use crate::cells::DynLegend;
use crate::diff::grid_size;
use crate::quiet::catch;
use crate::story::Accepted;
use crate::{Adapter, Grid};

/// Makes the moves of a game on a board of type `B`, and looks for a bug.
pub(super) trait GameCheck<B, T, M> {
    /// Begins a game on a board that was loaded from `picture`.
    fn start(&mut self, board: &B, picture: &Grid<T>) -> Result<(), Stop>;

    fn play(&mut self, board: &mut B, played: M) -> Result<(), Bug>;

    /// Checks the moves that the game lists in this position.
    fn check_moves(&mut self, _legal: &[M]) -> Result<(), Bug> {
        Ok(())
    }

    /// The board that the last move should have left, if there is a second engine to say.
    fn expected(&self) -> Option<View<T>> {
        None
    }

    /// The pattern that a pasted story needs for a result that is not the bug.
    fn pattern(&self) -> Option<&'static str> {
        None
    }
}

/// `Play::assert_always`.
pub(super) struct Always<'f, B, M, R> {
    pub step: &'f mut dyn FnMut(&mut B, M) -> R,
    pub check: &'f mut dyn FnMut(&B),
}

impl<B, M, R> Always<'_, B, M, R> {
    fn check(&mut self, board: &B) -> Result<(), Bug> {
        catch(|| (self.check)(board)).map_err(|panic| Bug::Panicked(Function::Check, panic))
    }
}

impl<B, T, M, R: Accepted> GameCheck<B, T, M> for Always<'_, B, M, R> {
    fn start(&mut self, board: &B, _: &Grid<T>) -> Result<(), Stop> {
        Ok(self.check(board)?)
    }

    fn play(&mut self, board: &mut B, played: M) -> Result<(), Bug> {
        let result = catch(|| (self.step)(board, played))
            .map_err(|panic| Bug::Panicked(Function::Step, panic))?;
        if !R::__is_accepted(&result) {
            return Err(Bug::Refused(R::__describe(&result)));
        }
        self.check(board)
    }
}

/// `Play::assert_agree_with`.
pub(super) struct AgreeWith<'f, B, Other, T, M, R> {
    pub adapter: Adapter<B, T>,
    pub step: &'f mut dyn FnMut(&mut B, M) -> R,
    pub other_adapter: &'f Adapter<Other, T>,
    pub other_moves: &'f mut dyn FnMut(&Other) -> Vec<M>,
    pub other_step: &'f mut dyn FnMut(&mut Other, M) -> R,
    pub legend: DynLegend<T>,
    /// The second engine's board, and the size of the picture that both started from.
    pub other: Option<(Other, Size)>,
    pub last_result: Option<R>,
}

impl<B, Other, T, M, R> GameCheck<B, T, M> for AgreeWith<'_, B, Other, T, M, R>
where
    T: PartialEq + Debug + Clone,
    M: Debug + Clone,
    R: PartialEq + Debug,
{
    fn start(&mut self, board: &B, picture: &Grid<T>) -> Result<(), Stop> {
        let caption = self.adapter.caption_of(board);
        let other = load(self.other_adapter, picture, caption.as_deref(), self.legend);
        let other = other.map_err(|error| LoadError::InSecondEngine(error.into()))?;
        self.other = Some((other, grid_size(picture)));
        Ok(())
    }

    fn play(&mut self, board: &mut B, played: M) -> Result<(), Bug> {
        let (other, start) = self.other.as_mut().expect("the game has started");
        let actual =
            catch(|| ((self.step)(board, played.clone()), view_or_panic(&self.adapter, board)));
        let expected =
            catch(|| ((self.other_step)(other, played), view_or_panic(self.other_adapter, other)));
        let (result, view) = actual.map_err(|panic| Bug::Panicked(Function::FirstStep, panic))?;
        let (expected_result, expected_view) =
            expected.map_err(|panic| Bug::Panicked(Function::SecondStep, panic))?;
        let diff = expected_view.diff(&view, *start, self.legend);
        if let Some(bug) =
            Bug::disagreement(diff, &result, self.last_result.insert(expected_result))
        {
            return Err(bug);
        }
        check_derived(self.other_adapter, other, *start, self.legend)
            .map_err(|bug| Bug::InSecondEngine(bug.into()))
    }

    fn check_moves(&mut self, legal: &[M]) -> Result<(), Bug> {
        let (other, _) = self.other.as_ref().expect("the game has started");
        let expected = catch(|| (self.other_moves)(other))
            .map_err(|panic| Bug::InSecondEngine(Bug::Panicked(Function::Moves, panic).into()))?;
        match ListDiff::new(legal, &expected) {
            Some(diff) => Err(Bug::Lists(diff)),
            None => Ok(()),
        }
    }

    fn expected(&self) -> Option<View<T>> {
        let (other, _) = self.other.as_ref()?;
        catch(|| self.other_adapter.view(other)).ok()
    }

    fn pattern(&self) -> Option<&'static str> {
        match &self.last_result {
            Some(result) => paste::any_result(result),
            None => Some("_"),
        }
    }
}
