//! `assert_agree_with`: a second engine plays the same games.

use std::fmt::Debug;
use std::vec::Vec;

use crate::adapter::View;
use crate::quiet::catch;
use crate::search::bug::{Bug, Function, ListDiff, LoadError, Stop, texts};
use crate::search::games::{Engine, GameLaw, Turn};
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
