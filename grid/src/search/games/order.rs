//! Finding out whether a game lists its moves in a fixed order. One that keeps them in a `HashSet` does not.
//!
//! Sorting every list would slow a search down up to ten times, so a few games are played twice first.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::vec::Vec;

use super::engine::Engine;
use super::evidence::FailingGame;
use super::law::GameLaw;
use super::lengths::USUAL;
use super::moves::Played;
use super::player::{Found, Player};
use crate::Grid;
use crate::quiet::silently;
use crate::search::bug::{Bug, Function, Stop, texts};
use crate::search::random::{Rng, Stream, seed_of_case};

const GAMES: u64 = 4;

/// Makes the engine sort its moves if it has to. Returns any game that has failed on the way.
pub fn fix_order<B, T: PartialEq + Debug + Clone, M: Debug, R>(
    engine: &mut Engine<'_, B, T, M, R>,
    max_moves: usize,
) -> Option<FailingGame<T>> {
    let mut player = Player { engine, law: &mut OnlyMoves };
    let (first, failing) = probe(&mut player, max_moves.min(USUAL));
    let (second, failing_again) = silently(|| probe(&mut player, max_moves.min(USUAL)));
    engine.sorts_moves = first != second;
    engine.starts.reset_goals();
    failing.or(failing_again)
}

/// Returns the hash of all the lists, up to any game that fails.
fn probe<B, T: PartialEq + Debug + Clone, M: Debug, R>(
    player: &mut Player<'_, '_, B, T, M, R>,
    max_moves: usize,
) -> (u64, Option<FailingGame<T>>) {
    let mut rng = Rng::apart(player.engine.settings.seed, Stream::Probes);
    let mut lists = DefaultHasher::new();
    for number in 0..GAMES.min(player.engine.settings.cases) {
        let seed = seed_of_case(player.engine.settings.seed, number);
        let starts = &mut player.engine.starts;
        starts.reseed(seed);
        let sample = starts.sample(&mut rng);
        let (picture, Ok(mut board)) = starts.open(&sample) else { continue };
        let mut choose = |legal: &[M], moves: &[Played]| {
            let mut texts = texts(legal);
            texts.hash(&mut lists);
            // The choice must not depend on the order, or a failure here would come and go.
            texts.sort_unstable();
            let choice = rng.below(texts.len());
            let played = Played { index: 0, text: texts.swap_remove(choice) };
            played.find_in(legal).filter(|_| moves.len() < max_moves)
        };
        let mut moves = Vec::new();
        if let Err(Stop::Failed(bug)) =
            player.play(&mut board, &picture, &mut choose, &mut |_, _| (), &mut moves)
        {
            let found = Found { moves, bug };
            return (
                lists.finish(),
                Some(FailingGame { number: number + 1, seed, sample, picture, found }),
            );
        }
    }
    (lists.finish(), None)
}

/// Makes the moves, and leaves their results to the real search.
struct OnlyMoves;

impl<B, T: PartialEq + Debug + Clone, M: Debug, R> GameLaw<B, T, M, R> for OnlyMoves {
    fn start(&mut self, _: &mut Engine<'_, B, T, M, R>, _: &B, _: &Grid<T>) -> Result<(), Stop> {
        Ok(())
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug> {
        engine.step(board, played, Function::Step).map(drop)
    }
}
