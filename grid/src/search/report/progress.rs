//! The lines that a search prints as it runs.

use std::io::{self, Write};
use std::string::String;
use std::{eprintln, format};

use super::words::{goals, plural, wrapped};
use crate::search::bug::Bug;
use crate::search::failure::{Tally, Unit};

pub fn boards_passed(tally: &Tally, is_exhaustive: bool) {
    let all = if is_exhaustive { "all " } else { "" };
    eprintln!(
        "grid: the search checked {all}{}{}{}",
        plural(tally.tried, "board"),
        skips(tally),
        goals(tally)
    );
}

pub fn games_passed(tally: &Tally) {
    let mut line = format!(
        "grid: the search checked {} of {} ({} ended, {} cut short){}",
        plural(tally.tried, "game"),
        plural(tally.moves, "move"),
        tally.tried - tally.cut,
        tally.cut,
        skips(tally)
    );
    if tally.without_moves > 0 {
        line += &format!("; {} had no move", plural(tally.without_moves, "other start"));
    }
    eprintln!("{line}{}", goals(tally));
}

/// Prints a failing case before it is shrunk. The test harness does not capture this, so it shows even
/// if a simpler case then hangs or aborts. `start` is a picture, with a line break before it.
pub fn found(unit: Unit, number: u64, bug: &Bug, start: &str, seed: Option<u64>, moves: &[String]) {
    let what = bug.describe(None);
    let mut text = format!(
        "grid: shrinking {} {number}: {}",
        unit.name(),
        what.lines().next().unwrap_or_default()
    );
    text += start;
    if let Some(seed) = seed {
        text += &format!("\nthe seed of its new board: {seed}");
    }
    if !moves.is_empty() {
        text += &format!("\nits moves: {}", wrapped(moves).join("\n  "));
    }
    let _ = io::stderr().write_all((text + "\n").as_bytes());
}

fn skips(tally: &Tally) -> String {
    match tally.skipped {
        0 => String::new(),
        skipped if tally.unloadable > tally.tried => format!(
            ", and skipped {skipped}; the game refuses most random boards, so `play` would reach more of its positions"
        ),
        skipped => format!(", and skipped {skipped}"),
    }
}

/// Says that the reported case is about to run again, so that the last of the user's logs are its own.
pub fn rerun(unit: Unit) {
    eprintln!("grid: running the reported {} once more", unit.name());
}
