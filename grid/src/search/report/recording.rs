//! The report of a [`RecordingFailure`].

use std::format;
use std::path::Path;
use std::string::String;

use grid_syntax::text::printable;

use super::words::{MAX_LINE_LEN, MAX_TEXT_LEN, plural};
use super::{failure, test};
use crate::search::bug::{Bug, Mismatch};
use crate::search::recording::{
    FailedGame, Flaw, GameProblem, MAX_MEGABYTES, NoUpdate, Problem, ReadError, RecordingFailure,
    VERSION,
};
use crate::update::Refusal;

const RESTORE: &str = "help: restore the file from version control, or delete it and run only the test of the engine that you trust with GRID_UPDATE=1";

#[track_caller]
pub fn fail(path: &Path, RecordingFailure { problem, no_update }: RecordingFailure) -> ! {
    let path = printable(&path.to_string_lossy(), MAX_LINE_LEN);
    let offer = match *problem {
        Problem::MissingOrEmpty => "to record it, run the tests with GRID_UPDATE=1",
        _ => "if the engine is right, run the tests with GRID_UPDATE=1 to record the games again",
    };
    let report = describe(&path, &problem);
    let why = match no_update {
        NoUpdate::Impossible => panic!("{report}"),
        NoUpdate::NotRequested => panic!("{report}\n\n{offer}"),
        NoUpdate::OtherTest(test) => panic!(
            "{report}\n\nonly the test that recorded {path} can update it, which is {}\n\
             help: if that test has been renamed or removed, change the second line of the file",
            printable(&test, MAX_LINE_LEN)
        ),
        NoUpdate::Refused(Refusal::Changed) => "another program has changed it".into(),
        NoUpdate::Refused(refusal) => refusal.reason(),
        NoUpdate::Conflict => "it has just passed for other games; give each search a file of its own".into(),
        NoUpdate::NotRecorded => "the games could not be recorded".into(),
        NoUpdate::DidNotRepeat => "the game above went otherwise when it was replayed\n\
            help: make all chance follow from `.seeded(|seed| …)`, and keep addresses, times and the order of a \
            `HashSet` out of the moves, the results and the caption".into(),
    };
    panic!("{report}\n\nGRID_UPDATE left {path} as it was: {why}");
}

fn describe(path: &str, problem: &Problem) -> String {
    match problem {
        Problem::Search(failure) => failure::describe(failure),
        Problem::MissingOrEmpty => format!("the recording {path} is missing or empty"),
        Problem::Unreadable(error) => format!("the recording {path} cannot be read: {error}"),
        Problem::TooLarge => format!(
            "the recording {path} is over the limit of {MAX_MEGABYTES} MB\nhelp: record less, with `cases` or `max_moves`"
        ),
        Problem::Malformed(error) => malformed(path, error),
        Problem::TooFewGames { found, needed } => {
            format!(
                "the recording {path} has {}, but the search needs {needed}",
                plural(*found as u64, "game")
            )
        }
        Problem::Game { number, line, problem } => {
            let place = line.map_or_else(String::new, |line| format!("{path}:{line}: "));
            format!("{place}game {number}{}", describe_game(problem))
        }
    }
}

fn malformed(path: &str, ReadError { line, flaw }: &ReadError) -> String {
    let what = match flaw {
        Flaw::NotARecording => {
            "this file is not a recording\nhelp: give `assert_recording` a path of its own".into()
        }
        Flaw::OtherVersion(version) => format!(
            "the recording has version {version}, but this release of `grid` reads only version {VERSION}"
        ),
        Flaw::MergeConflict => format!("the recording has a merge conflict\n{RESTORE}"),
        Flaw::CutShort => format!("the recording is cut short\n{RESTORE}"),
        Flaw::Expected(what) => format!("the recording is damaged: expected {what}\n{RESTORE}"),
        Flaw::Picture(message) => format!(
            "the recording is damaged: {}\n{RESTORE}",
            message.lines().next().unwrap_or_default()
        ),
    };
    format!("{path}:{line}: {what}")
}

/// The text after the game's number.
fn describe_game(problem: &GameProblem) -> String {
    let seed =
        |seed: &Option<u64>| seed.map_or("no seed".into(), |seed| format!("the seed {seed}"));
    match problem {
        GameProblem::Failed(game) => failed_game(game),
        GameProblem::Skipped(skip) => format!(" has a start that is now skipped, because {skip}"),
        GameProblem::Seed { recorded, actual } => {
            format!(" was recorded with {}, but the adapter has {}", seed(recorded), seed(actual))
        }
        GameProblem::OtherStart => {
            " has a start that the search's cells and size cannot make".into()
        }
        GameProblem::TooShort { moves, max_moves } => {
            format!(
                " was cut short after {}, but `max_moves` is {max_moves}",
                plural(*moves as u64, "move")
            )
        }
    }
}

fn failed_game(FailedGame { bug, moves, last_move, before, story, style }: &FailedGame) -> String {
    let place = match last_move {
        Some(played) => format!("step {moves}, move {}", printable(played, MAX_TEXT_LEN)),
        None => "at the start".into(),
    };
    let report = format!(", {place}: {}", bug.describe(before.as_ref()));
    match bug {
        // No story shows a flaw of the file or the adapter, or a new board that is wrong.
        Bug::Recording(
            Mismatch::End(_)
            | Mismatch::OffTheBoard(_)
            | Mismatch::OneCaption
            | Mismatch::NoGlyph(_),
        ) => report,
        Bug::Recording(Mismatch::Board(..)) if *moves == 0 => report,
        _ => format!("{report}\n\n{}", test::for_game(bug, story.as_ref(), style)),
    }
}
