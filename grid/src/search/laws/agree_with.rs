//! `assert_agree_with`: a second engine plays the same games.

use std::fmt::Debug;
use std::vec::Vec;

use grid_syntax::Size;

use crate::adapter::View;
use crate::diff::grid_size;
use crate::quiet::{catch, silently};
use crate::search::bug::{Bug, Function, ListDiff, LoadError, Stop, texts};
use crate::search::failure::SetupError;
use crate::search::games::{Engine, GameLaw, Turn};
use crate::search::random::seed_of_case;
use crate::search::report::any_result;
use crate::search::starts::{check_derived, load, read};
use crate::{Adapter, Grid};

/// `Other` is the type of the second engine's board.
pub struct AgreeWith<'f, Other, T, M, R> {
    adapter: Adapter<Other, T>,
    moves: &'f mut dyn FnMut(&Other) -> Vec<M>,
    step: &'f mut dyn FnMut(&mut Other, M) -> R,
    board: Option<Other>,
    last_result: Option<R>,
}

impl<'f, Other, T, M, R> AgreeWith<'f, Other, T, M, R> {
    pub fn new(
        adapter: Adapter<Other, T>,
        moves: &'f mut dyn FnMut(&Other) -> Vec<M>,
        step: &'f mut dyn FnMut(&mut Other, M) -> R,
    ) -> Self {
        Self { adapter, moves, step, board: None, last_result: None }
    }
}

impl<B, Other, T, M, R> GameLaw<B, T, M, R> for AgreeWith<'_, Other, T, M, R>
where
    T: PartialEq + Debug + Clone,
    M: Debug + Clone,
    R: PartialEq + Debug,
{
    /// Each start is loaded into the second engine, which would hide a new board that is wrong.
    fn check_setup(&mut self, engine: &mut Engine<'_, B, T, M, R>) -> Result<(), SetupError> {
        let starts = &mut engine.starts;
        if !starts.is_new_board {
            return Ok(());
        }
        let games = if starts.needs_seeds { engine.settings.cases } else { 1 };
        for number in 0..games {
            starts.reseed(seed_of_case(engine.settings.seed, number));
            let seed = starts.adapter.seed();
            let other = self.adapter.reseeded(seed.unwrap_or_default());
            if let Some((first, size)) = new_view(&starts.adapter)
                && let Some((second, _)) = new_view(&other)
                && let Some(diff) = second.diff(&first, size, starts.choices.legend)
            {
                return Err(SetupError::NewBoardsDiffer { diff: diff.into(), seed });
            }
        }
        Ok(())
    }

    fn start(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &B,
        picture: &Grid<T>,
    ) -> Result<(), Stop> {
        let caption = engine.starts.adapter.caption_of(board);
        if let Some(seed) = engine.starts.adapter.seed() {
            self.adapter = self.adapter.reseeded(seed);
        }
        let legend = engine.starts.choices.legend;
        let other = engine
            .starts
            .while_loading(|| load(&self.adapter, picture, caption.as_deref(), legend));
        self.board = Some(other.map_err(|error| LoadError::InSecondEngine(error.into()))?);
        Ok(())
    }

    fn check_position(
        &mut self,
        _: &mut Engine<'_, B, T, M, R>,
        _: &mut B,
        turn: Turn<'_, M>,
    ) -> Result<(), Bug> {
        let other = self.board.as_ref().expect("the game has started");
        let expected = catch(|| (self.moves)(other))
            .map_err(|panic| in_second(Bug::Panicked(Function::Moves, panic)))?;
        match ListDiff::new(&texts(turn.legal), &texts(&expected)) {
            Some(diff) => Err(Bug::Lists(diff)),
            None => Ok(()),
        }
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug> {
        let other = self.board.as_mut().expect("the game has started");
        // The second engine moves even if the first panics, to draw the board that was expected.
        let result = engine.step(board, played.clone(), Function::FirstStep);
        let expected_result = catch(|| (self.step)(other, played));
        let result = result?;
        let expected_result =
            expected_result.map_err(|panic| Bug::Panicked(Function::SecondStep, panic))?;
        let view = engine.read(board)?;
        let legend = engine.starts.choices.legend;
        let diff =
            read(&self.adapter, other).map_err(in_second)?.diff(&view, engine.start_size, legend);
        if let Some(bug) =
            Bug::disagreement(diff, &result, self.last_result.insert(expected_result))
        {
            return Err(bug);
        }
        check_derived(&self.adapter, other, engine.start_size, legend).map_err(in_second)
    }

    fn expected(&self) -> Option<View<T>> {
        read(&self.adapter, self.board.as_ref()?).ok()
    }

    fn any_result(&self) -> Option<&'static str> {
        match &self.last_result {
            Some(result) => any_result(result),
            None => Some("_"),
        }
    }
}

fn in_second(bug: Bug) -> Bug {
    Bug::InSecondEngine(bug.into())
}

/// A new board and its size, if the adapter has a `new`. If that fails, so will a game, with a better report.
fn new_view<B, T: PartialEq + Debug + Clone>(adapter: &Adapter<B, T>) -> Option<(View<T>, Size)> {
    let (board, picture) = silently(|| catch(|| adapter.new_board())).ok()?.ok()??;
    Some((read(adapter, &board).ok()?, grid_size(&picture)))
}
