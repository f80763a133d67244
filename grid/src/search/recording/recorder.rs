//! The law that writes a game down as it is played, and compares each position with any that was recorded.

use std::fmt::Debug;
use std::format;
use std::vec::Vec;

use grid_syntax::GlyphGrid;

use super::boards::Painter;
use super::text::{Cells, Game, MadeMove, Position};
use crate::Grid;
use crate::adapter::View;
use crate::search::bug::{Bug, Function, Mismatch, Results, Stop, texts};
use crate::search::games::{Engine, GameLaw, Turn};

/// It plays one game.
pub struct Recorder<'a, T> {
    recorded: Option<&'a Game>,
    painter: Painter<T>,
    pub positions: Vec<Position>,
    pub end: GlyphGrid,
    /// The board before the last move, and the one after it once that has been read.
    pub before: Option<View<T>>,
    now: Option<View<T>>,
    last_move: Option<MadeMove>,
}

impl<'a, T: PartialEq + Debug> Recorder<'a, T> {
    pub fn new(recorded: Option<&'a Game>, painter: Painter<T>) -> Self {
        let end = GlyphGrid::default();
        Self {
            recorded,
            painter,
            positions: Vec::new(),
            end,
            before: None,
            now: None,
            last_move: None,
        }
    }

    fn note<M: Debug>(&mut self, view: View<T>, turn: &Turn<'_, M>) -> Result<(), Mismatch> {
        self.positions.push(Position {
            after: self.last_move.take(),
            cells: self.painter.cells(self.before.as_ref(), &view)?,
            legal: turn.legal.len(),
            caption: view.caption.clone(),
        });
        if turn.next.is_none() {
            self.end = self.painter.picture(&view)?;
        }
        if let Some(game) = self.recorded {
            self.check_last_move(&game.positions[turn.number], &view)?;
            check_legal_moves(game, turn)?;
            if turn.next.is_none()
                && let Some(diff) = self.painter.diff_picture(&game.end, None, &view)
            {
                return Err(Mismatch::End(diff.into()));
            }
        }
        self.now = Some(view);
        Ok(())
    }

    /// Compares the board, the caption and the result.
    fn check_last_move(&self, recorded: &Position, view: &View<T>) -> Result<(), Mismatch> {
        let actual = self.positions.last().expect("the position has been noted");
        let caption = recorded.caption.as_deref();
        if caption.is_some() != actual.caption.is_some() {
            return Err(Mismatch::OneCaption);
        }
        let diff = match &recorded.cells {
            cells if *cells == actual.cells && recorded.caption == actual.caption => None,
            Cells::Picture(picture) => self.painter.diff_picture(picture, caption, view),
            Cells::Changed(changes) => {
                let before = self.before.as_ref().expect("a start has a picture");
                self.painter.diff_changes(before, changes, caption, view)?
            }
        };
        let results = match (&actual.after, &recorded.after) {
            (Some(actual), Some(recorded)) if actual.result != recorded.result => {
                Some(Results { first: actual.result.clone(), second: recorded.result.clone() })
            }
            _ => None,
        };
        match (diff, results) {
            (Some(diff), results) => Err(Mismatch::Board(diff.into(), results)),
            (None, Some(results)) => Err(Mismatch::Result(results)),
            (None, None) => Ok(()),
        }
    }
}

fn check_legal_moves<M: Debug>(game: &Game, turn: &Turn<'_, M>) -> Result<(), Mismatch> {
    let next = game.positions.get(turn.number + 1).and_then(|position| position.after.as_ref());
    let recorded = game.positions[turn.number].legal;
    match next {
        Some(next) if turn.next.is_none() && (!turn.legal.is_empty() || recorded == 0) => {
            Err(Mismatch::NotListed(next.text.clone()))
        }
        _ if turn.legal.len() != recorded => {
            Err(Mismatch::Count { recorded, listed: texts(turn.legal) })
        }
        _ => Ok(()),
    }
}

impl<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug> GameLaw<B, T, M, R> for Recorder<'_, T> {
    fn start(&mut self, _: &mut Engine<'_, B, T, M, R>, _: &B, _: &Grid<T>) -> Result<(), Stop> {
        Ok(())
    }

    fn check_position(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        turn: Turn<'_, M>,
    ) -> Result<(), Bug> {
        self.note(engine.read(board)?, &turn).map_err(Bug::Recording)
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug> {
        self.before = self.now.take();
        let text = format!("{played:?}");
        let result = engine.step(board, played, Function::Step)?;
        self.last_move = Some(MadeMove { text, result: format!("{result:?}") });
        Ok(())
    }
}
