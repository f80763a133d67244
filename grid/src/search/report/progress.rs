//! The lines that a search prints as it runs.

use std::string::String;
use std::{eprintln, format};

use super::words::plural;
use crate::search::failure::{Tally, Unit};

pub fn boards_passed(tally: &Tally, is_exhaustive: bool) {
    let all = if is_exhaustive { "all " } else { "" };
    eprintln!("grid: the search checked {all}{}{}", plural(tally.tried, "board"), skips(tally));
}

pub fn games_passed(tally: &Tally, moves: u64) {
    let games = plural(tally.tried, "game");
    eprintln!("grid: the search checked {games} of {}{}", plural(moves, "move"), skips(tally));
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
