//! Why `assert_recording` has failed, as data.

use std::boxed::Box;
use std::io;
use std::string::String;

use super::text::ReadError;
use crate::diff::Snapshot;
use crate::search::bug::{Bug, Skip, Story};
use crate::search::failure::{PasteStyle, SearchFailure};
use crate::update::Refusal;

pub struct RecordingFailure {
    pub problem: Box<Problem>,
    pub no_update: NoUpdate,
}

pub enum Problem {
    Search(SearchFailure),
    MissingOrEmpty,
    Unreadable(io::Error),
    TooLarge,
    Malformed(ReadError),
    TooFewGames {
        found: usize,
        needed: u64,
    },
    /// `number` counts from 1. There is no `line` for a game that is being recorded.
    Game {
        number: usize,
        line: Option<usize>,
        problem: GameProblem,
    },
}

impl From<SearchFailure> for Problem {
    fn from(failure: SearchFailure) -> Self {
        Self::Search(failure)
    }
}

pub enum GameProblem {
    Failed(Box<FailedGame>),
    Skipped(Skip),
    Seed {
        recorded: Option<u64>,
        actual: Option<u64>,
    },
    /// The search could not have made its random start.
    OtherStart,
    /// It was cut short before `max_moves`.
    TooShort {
        moves: usize,
        max_moves: usize,
    },
}

pub struct FailedGame {
    pub bug: Bug,
    /// The number of moves that were made, and the text of the last.
    pub moves: usize,
    pub last_move: Option<String>,
    /// The board before the last move.
    pub before: Option<Snapshot>,
    /// This is `None` if no picture can show the first board.
    pub story: Option<Story>,
    pub style: PasteStyle,
}

/// Why no update has mended the problem.
pub enum NoUpdate {
    NotRequested,
    /// An update cannot help.
    Impossible,
    Refused(Refusal),
    /// The file belongs to the test with this name.
    OtherTest(String),
    /// This process has already accepted the file for other games.
    Conflict,
    /// The problem came up while the games were being recorded.
    NotRecorded,
    /// The problem came up when the new recording was replayed.
    DidNotRepeat,
}

impl NoUpdate {
    pub fn with(self, problem: Problem) -> RecordingFailure {
        RecordingFailure { problem: Box::new(problem), no_update: self }
    }
}
