//! Replaying a file, and recording it again if that fails under `GRID_UPDATE=1`.

use std::fmt::Debug;
use std::panic::Location;
use std::path::Path;
use std::string::String;
use std::{format, thread};

use super::failure::{GameProblem, NoUpdate, Problem, RecordingFailure};
use super::file;
use super::record::record;
use super::replay::replay;
use super::starts::has_distinct_glyphs;
use super::text::{self, Game, Recording};
use crate::assertions::verdict::is_updating;
use crate::search::bug::Bug;
use crate::search::failure::{SearchFailure, SetupError, Tally};
use crate::search::games::Engine;
use crate::update::{WholeFile, in_package};

pub const DEFAULT_GAMES: u64 = 20;

#[track_caller]
pub fn run<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug>(
    engine: &mut Engine<'_, B, T, M, R>,
    path: &Path,
    max_moves: Option<usize>,
) -> Result<Tally, RecordingFailure> {
    if !has_distinct_glyphs(&engine.starts) {
        return Err(NoUpdate::Impossible.with(SearchFailure::from(SetupError::SameGlyphs).into()));
    }
    // The lock is taken first, so that the file stays as it is read.
    let update = is_updating().then(|| WholeFile::lock(path));
    let text =
        file::read(&in_package(path)).map_err(|problem| NoUpdate::Impossible.with(problem))?;
    let old = file::parse(text.as_deref().unwrap_or_default());
    let old = old.map_err(|problem| NoUpdate::Impossible.with(problem))?;
    let replayed = match &old {
        Some(recording) => replay(engine, &recording.games, max_moves),
        None => Err(Problem::MissingOrEmpty),
    };
    let test = name_of_test();
    let problem = match replayed {
        Ok(tally) => {
            // A test with two searches must not record one of them over the other.
            if let Some(Ok(file)) = update
                && old.is_some_and(|old| old.test == test)
            {
                file.keep();
            }
            return Ok(tally);
        }
        Err(problem) => problem,
    };
    let old_games = match old {
        _ if is_bug_of_engine(&problem) => return Err(NoUpdate::Impossible.with(problem)),
        Some(old) if old.test != test => return Err(NoUpdate::OtherTest(old.test).with(problem)),
        old => old.map(|old| old.games).unwrap_or_default(),
    };
    let file = match update {
        None => return Err(NoUpdate::NotRequested.with(problem)),
        Some(Err(refusal)) => return Err(NoUpdate::Refused(refusal).with(problem)),
        Some(Ok(file)) if file.is_kept() => return Err(NoUpdate::Conflict.with(problem)),
        Some(Ok(file)) => file,
    };
    let newline =
        if text.as_ref().is_some_and(|text| text.contains("\r\n")) { "\r\n" } else { "\n" };
    let (new_text, tally) = record_again(engine, &old_games, test, max_moves, newline)?;
    file.replace(text, new_text).map_err(|refusal| NoUpdate::Refused(refusal).with(problem))?;
    Ok(tally)
}

/// The text of a new recording, which has been read back and replayed.
fn record_again<B, T: PartialEq + Debug + Clone, M: Debug, R: Debug>(
    engine: &mut Engine<'_, B, T, M, R>,
    old: &[Game],
    test: String,
    max_moves: Option<usize>,
    newline: &str,
) -> Result<(String, Tally), RecordingFailure> {
    let games =
        record(engine, old, max_moves).map_err(|problem| NoUpdate::NotRecorded.with(problem))?;
    let text = text::write(&Recording { test, games }).replace('\n', newline);
    let replayed = file::parse(&text).and_then(|read_back| {
        replay(engine, &read_back.ok_or(Problem::MissingOrEmpty)?.games, max_moves)
    });
    match replayed {
        Ok(tally) => Ok((text, tally)),
        Err(Problem::Game { number, problem, .. }) => {
            Err(NoUpdate::DidNotRepeat.with(Problem::Game { number, line: None, problem }))
        }
        Err(problem) => Err(NoUpdate::NotRecorded.with(problem)),
    }
}

/// A panic or a stale value is wrong whatever the recording says.
fn is_bug_of_engine(problem: &Problem) -> bool {
    let Problem::Game { problem: GameProblem::Failed(game), .. } = problem else { return false };
    matches!(game.bug, Bug::Panicked(..) | Bug::Derived(_))
}

/// The test harness gives each test a thread with its name.
#[track_caller]
fn name_of_test() -> String {
    let file = Location::caller().file().replace('\\', "/");
    format!("{} in {file}", thread::current().name().unwrap_or("a thread"))
}
