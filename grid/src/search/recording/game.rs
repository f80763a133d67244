//! Playing one game under the recorder, and collecting the boards for its report.

use std::boxed::Box;
use std::fmt::Debug;
use std::string::String;
use std::vec::Vec;

use super::boards::{Painter, whole};
use super::failure::{FailedGame, GameProblem};
use super::recorder::Recorder;
use super::text::Game;
use crate::Grid;
use crate::adapter::View;
use crate::diff::{Fit, grid_size};
use crate::quiet::silently;
use crate::search::bug::{Bug, Function, Mismatch, Stop, Story};
use crate::search::games::{Choose, Engine, Played, Player};
use crate::search::random::Sample;
use crate::search::starts::Starts;

/// Plays from this sample, and compares every position with the `recorded` game if there is one.
pub fn play<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug>(
    engine: &mut Engine<'_, B, T, M, R>,
    sample: &Sample,
    recorded: Option<&Game>,
    choose: &mut Choose<'_, M>,
) -> Result<Game, GameProblem> {
    let (start, board) = engine.starts.open(sample);
    let painter = Painter { legend: engine.starts.choices.legend, start: grid_size(&start) };
    let mut recorder = Recorder::new(recorded, painter);
    let mut moves = Vec::new();
    let (stop, after) = match board {
        Ok(mut board) => {
            let mut player = Player { engine, law: &mut recorder };
            let Err(stop) = player.play(&mut board, &start, choose, &mut |_, _| (), &mut moves)
            else {
                let Recorder { positions, end, .. } = recorder;
                let seed = engine.starts.adapter.seed();
                return Ok(Game { seed, positions, end, lines: Vec::new() });
            };
            (stop, silently(|| engine.read(&board).ok()))
        }
        Err(stop) => (stop, None),
    };
    Err(match engine.starts.skip_if_asked(stop) {
        Stop::Skipped(skip) => GameProblem::Skipped(skip),
        Stop::Failed(bug) => {
            let boards = Boards { start, after, recorder };
            GameProblem::Failed(Box::new(boards.report(&engine.starts, bug, moves)))
        }
    })
}

/// The recorded move that follows the `moves` so far, if it is legal.
pub fn next_move<M: Debug>(game: &Game, legal: &[M], moves: &[Played]) -> Option<Played> {
    let next = game.positions.get(moves.len() + 1)?.after.as_ref()?;
    Played { index: 0, text: next.text.clone() }.find_in(legal)
}

/// What is known of a game that has failed.
struct Boards<'a, T> {
    start: Grid<T>,
    after: Option<View<T>>,
    recorder: Recorder<'a, T>,
}

impl<T: PartialEq + Debug + Clone> Boards<'_, T> {
    fn report<B>(self, starts: &Starts<'_, B, T>, bug: Bug, moves: Vec<Played>) -> FailedGame {
        let Self { start, after, recorder } = self;
        let legend = starts.choices.legend;
        let size = grid_size(&start);
        let frame = |view: &View<T>| view.see(Fit::first_frame(size)).frame(legend);
        let after_last = match &bug {
            Bug::Recording(Mismatch::Board(diff, _) | Mismatch::End(diff)) => {
                diff.out_of_reach.is_empty().then(|| diff.expected.clone())
            }
            Bug::Panicked(Function::Step, _) => None,
            _ => after.as_ref().and_then(frame),
        };
        let caption = recorder.positions.first().and_then(|start| start.caption.as_deref());
        let moves: Vec<String> = moves.into_iter().map(|played| played.text).collect();
        let mut results = recorder.positions.iter().filter_map(|position| position.after.as_ref());
        let has_results = results.next().is_none_or(|made| made.result != "()");
        let before = recorder.before.as_ref();
        FailedGame {
            bug,
            moves: moves.len(),
            last_move: moves.last().cloned(),
            before: before.map(|view| view.see(whole(view, size)).snapshot(legend)),
            story: starts.first_frame(&start, size).with_caption(caption).if_drawable().map(
                |start| Story { start, moves, before_last: before.and_then(frame), after_last },
            ),
            style: starts.paste_style(has_results.then_some("_")),
        }
    }
}
