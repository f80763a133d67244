//! `assert_recording`: games that are stored in a file, and replayed.
//!
//! `recorder.rs` turns a game into data as it is played, and `boards.rs` compares its boards with the recorded
//! ones. `replay.rs` and `record.rs` do that for all the games, and `run.rs` decides which of the two is needed.

mod boards;
mod failure;
mod file;
mod game;
mod record;
mod recorder;
mod replay;
mod run;
mod starts;
mod text;

pub(super) use failure::{FailedGame, GameProblem, NoUpdate, Problem, RecordingFailure};
pub(super) use file::MAX_MEGABYTES;
pub(super) use run::{DEFAULT_GAMES, run};
pub(super) use text::{Flaw, ReadError, VERSION};
