//! `assert_refuses`: a move that is not listed is refused, and changes nothing.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use crate::Grid;
use crate::quiet::catch;
use crate::search::bug::{Bug, Function, Stop, Unlisted};
use crate::search::failure::ShowedNothing;
use crate::search::games::{Engine, GameLaw, Position, Turn};
use crate::search::random::Rng;
use crate::story::Accepted;

/// The candidates that are tried in most positions.
const FEW: usize = 3;

pub struct Refuses<'f, B, M> {
    candidates: &'f mut dyn FnMut(&B) -> Vec<M>,
    scope: Scope,
    /// The number of the position in this game at which every candidate is tried.
    thorough_turn: usize,
    last_game_len: usize,
    has_tried_any: bool,
}

/// Which candidates are tried.
enum Scope {
    Sample,
    /// The one with this text, after the last move.
    OneAtTheEnd(String),
    Nothing,
    Everything,
}

impl<'f, B, M: Debug> Refuses<'f, B, M> {
    pub fn new(candidates: &'f mut dyn FnMut(&B) -> Vec<M>) -> Self {
        Self {
            candidates,
            scope: Scope::Sample,
            thorough_turn: 0,
            last_game_len: 0,
            has_tried_any: false,
        }
    }

    /// The candidates to try in a position, with their texts.
    fn choose(
        &mut self,
        board: &B,
        listed: &[String],
        turn: &Turn<'_, M>,
        rng: &mut Rng,
    ) -> Result<Vec<(String, M)>, Bug> {
        let candidates = catch(|| (self.candidates)(board))
            .map_err(|panic| Bug::Panicked(Function::Candidates, panic))?;
        let listed: BTreeSet<&String> = listed.iter().collect();
        let mut unlisted: Vec<(String, M)> =
            candidates.into_iter().map(|candidate| (format!("{candidate:?}"), candidate)).collect();
        unlisted.retain(|(text, _)| !listed.contains(text));
        // The candidates may come in any order, and a seed must still try the same ones.
        unlisted.sort_by(|(a, _), (b, _)| a.cmp(b));
        match &self.scope {
            Scope::Sample if turn.next.is_some() && turn.number != self.thorough_turn => {
                let count = FEW.min(unlisted.len());
                return Ok((0..count)
                    .map(|_| unlisted.swap_remove(rng.below(unlisted.len())))
                    .collect());
            }
            Scope::OneAtTheEnd(wanted) => unlisted.retain(|(text, _)| text == wanted),
            _ => {}
        }
        Ok(unlisted)
    }
}

impl<B, T: PartialEq + Debug + Clone, M: Debug, R: Accepted> GameLaw<B, T, M, R>
    for Refuses<'_, B, M>
{
    fn start(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        _: &B,
        _: &Grid<T>,
    ) -> Result<(), Stop> {
        // The length of this game is not known yet.
        self.thorough_turn = engine.rng.below(self.last_game_len.max(1));
        Ok(())
    }

    fn check_position(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        turn: Turn<'_, M>,
    ) -> Result<(), Bug> {
        self.last_game_len = turn.number;
        match self.scope {
            Scope::Nothing => return Ok(()),
            Scope::OneAtTheEnd(_) if turn.next.is_some() => return Ok(()),
            _ => {}
        }
        let position = Position::read(engine, board, turn.legal)?;
        for (text, candidate) in self.choose(board, &position.moves, &turn, &mut engine.rng)? {
            self.has_tried_any = true;
            if let Err(bug) = check_refused(engine, board, candidate, &position) {
                return Err(Bug::Unlisted(
                    Unlisted { candidate: text, refusal: R::__refusal(), bug }.into(),
                ));
            }
        }
        Ok(())
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug> {
        engine.play(board, played)
    }

    fn check_shown(&self) -> Result<(), ShowedNothing> {
        if self.has_tried_any { Ok(()) } else { Err(ShowedNothing::NoUnlistedMove) }
    }

    fn narrow_to(&mut self, bug: &Bug) -> bool {
        self.scope = match bug {
            Bug::Unlisted(unlisted) => Scope::OneAtTheEnd(unlisted.candidate.clone()),
            Bug::Panicked(Function::Candidates, _) => Scope::OneAtTheEnd(String::new()),
            _ => Scope::Nothing,
        };
        true
    }

    fn widen(&mut self) {
        self.scope = Scope::Everything;
    }
}

fn check_refused<B, T: PartialEq + Debug + Clone, M: Debug, R: Accepted>(
    engine: &mut Engine<'_, B, T, M, R>,
    board: &mut B,
    candidate: M,
    position: &Position<T>,
) -> Result<(), Bug> {
    let result = engine.step(board, candidate, Function::Step)?;
    if R::__is_accepted(&result) && R::__refusal().is_some() {
        return Err(Bug::Accepted(R::__describe(&result)));
    }
    position.check(engine, board)
}
