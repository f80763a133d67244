//! Making a failing game shorter, while it stays legal.

use std::fmt::Debug;
use std::mem;
use std::vec::Vec;

use super::moves::{Planned, Played, same};
use super::player::{Found, Player};
use crate::Grid;
use crate::quiet::catch;
use crate::search::bug::Bug;
use crate::search::random::Sample;
use crate::search::starts::{Attempt, BoardShrinker, Budget, halving_ranges};

/// To the budget, listing this many moves costs as much as making one.
const LISTED_PER_MOVE: usize = 16;

impl<B, T: PartialEq + Debug + Clone, M: Debug, R> Player<'_, '_, B, T, M, R> {
    pub(super) fn try_plan(
        &mut self,
        picture: &Grid<T>,
        plan: &[Planned<'_>],
        bug: &Bug,
    ) -> Option<Found> {
        // An `only_if` test may panic on a simpler board.
        match catch(|| self.engine.starts.load_if_wanted(picture)).ok()? {
            Ok(mut board) => self.replay(&mut board, picture, plan, bug, &mut |_, _| ()),
            Err(stop) => Found::if_like(bug, stop, Vec::new()),
        }
    }

    /// The number of moves that are listed in the course of a game.
    fn listed_in(&mut self, picture: &Grid<T>, moves: &[Played], bug: &Bug) -> usize {
        self.engine.listed = 0;
        self.try_plan(picture, &same(moves), bug);
        mem::take(&mut self.engine.listed)
    }

    /// Shrinks the moves and any random start in turn, until neither gets simpler.
    pub(super) fn shrink(
        &mut self,
        mut sample: Sample,
        first: &Found,
        budget: &mut Budget,
    ) -> (Sample, Vec<Played>) {
        let mut moves = first.moves.clone();
        self.engine.listed = 0;
        loop {
            let picture = self.engine.starts.picture(&sample);
            while let Some(simpler) = self.simpler_game(&picture, &moves, &first.bug, budget) {
                moves = simpler;
            }
            let anchor = self.engine.starts.adapter.anchor();
            let cost =
                moves.len() + 1 + self.listed_in(&picture, &moves, &first.bug) / LISTED_PER_MOVE;
            let mut attempt = |sample: &Sample| {
                let found =
                    self.try_plan(&self.engine.starts.picture(sample), &same(&moves), &first.bug);
                found.map_or(Attempt::Passes, |found| {
                    moves = found.moves;
                    Attempt::Fails
                })
            };
            let simpler =
                BoardShrinker::new(sample.clone(), anchor, budget, cost, &mut attempt).shrink();
            if simpler == sample {
                return (sample, moves);
            }
            sample = simpler;
        }
    }

    /// The first failing game that is shorter than this one, or that makes earlier moves of the list.
    fn simpler_game(
        &mut self,
        picture: &Grid<T>,
        moves: &[Played],
        bug: &Bug,
        budget: &mut Budget,
    ) -> Option<Vec<Played>> {
        let rank = |moves: &[Played]| {
            (moves.len(), moves.iter().map(|played| played.index).collect::<Vec<_>>())
        };
        for plan in simpler_plans(moves) {
            // The cost of the lists is known only afterwards, so each plan pays for those of the last.
            if !budget.spend(plan.len() + 1 + mem::take(&mut self.engine.listed) / LISTED_PER_MOVE)
            {
                break;
            }
            if let Some(found) = self.try_plan(picture, &plan, bug)
                && rank(&found.moves) < rank(moves)
            {
                return Some(found.moves);
            }
        }
        None
    }
}

/// The changes that may make a game simpler, the most promising first.
fn simpler_plans(moves: &[Played]) -> impl Iterator<Item = Vec<Planned<'_>>> {
    let len = moves.len();
    let pairs = move || (0..len).flat_map(move |a| (a + 1..len).map(move |b| (a, b)));
    // In a game of two players, removing one move gives all later ones to the other player. So every
    // two neighbours are removed together too.
    let neighbours = (1..len).map(|second| second - 1..second + 1);
    let without_a_run = halving_ranges(len)
        .chain(neighbours)
        .map(move |run| [same(&moves[..run.start]), same(&moves[run.end..])].concat());
    let swapped =
        pairs().filter(move |&(a, b)| moves[a].text != moves[b].text).map(move |(a, b)| {
            let mut plan = same(moves);
            plan.swap(a, b);
            plan
        });
    let with_earlier_move = (0..len).flat_map(move |at| {
        (0..moves[at].index).map(move |index| {
            let mut plan = same(moves);
            plan[at] = Planned::Nth(index);
            plan
        })
    });
    without_a_run.chain(with_earlier_move).chain(swapped)
}
