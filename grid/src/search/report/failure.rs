//! The whole report of a [`SearchFailure`].

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use grid_syntax::text::printable;

use super::test;
use super::words::{MAX_TEXT_LEN, abridged, plural, wrapped};
use crate::picture::Drawing;
use crate::search::bug::Bug;
use crate::search::failure::{BoardFailure, Case, GameFailure, SearchFailure, Shrinking, Unit};

const MAX_LINES_OF_MOVES: usize = 6;

const DID_NOT_REPEAT: &str = "but the failure did not repeat, so this is the first one as it was found\n\
    help: look for state that outlives a case, such as a static, a counter or a random number";

/// The end of every search.
#[track_caller]
pub fn conclude(result: Result<(), SearchFailure>) {
    if let Err(failure) = result {
        panic!("{}", describe(&failure));
    }
}

pub(super) fn describe(failure: &SearchFailure) -> String {
    match failure {
        SearchFailure::Setup(error) => error.to_string(),
        SearchFailure::ShowedNothing(why, tally) => why.report(tally),
        SearchFailure::Board(failure) => board(failure),
        SearchFailure::Game(failure) => game(failure),
    }
}

fn heading(unit: Unit, Case { number, cases, seed, .. }: &Case) -> String {
    format!("{} {number} of {cases} failed (GRID_SEED={seed}),", unit.name())
}

fn board(failure: &BoardFailure) -> String {
    let shrunk = match failure.case.shrinking {
        Shrinking::Finished => "and was made as simple as it can be",
        Shrinking::OutOfBudget => "and was made simpler until the budget for that ran out",
        Shrinking::DidNotRepeat => DID_NOT_REPEAT,
    };
    let mut report = format!(
        "{} {shrunk}\n{}\n\n",
        heading(Unit::Board, &failure.case),
        failure.bug.describe(Some(&failure.board))
    );
    if let Some(original) = &failure.original {
        let original = Drawing::of(original.clone());
        report += &format!(
            "the first board that failed had another size, so its bug may be another:\n{original:#}\n\n"
        );
    }
    report + &test::for_board(failure)
}

fn game(failure: &GameFailure) -> String {
    let GameFailure { case, bug, first_len, moves, before, story, .. } = failure;
    let first_moves = plural(*first_len as u64, "move");
    let shrunk = if case.shrinking == Shrinking::DidNotRepeat {
        DID_NOT_REPEAT.into()
    } else if moves.len() < *first_len {
        format!("and was shrunk from {first_moves} to {}", moves.len())
    } else {
        format!("after {first_moves}")
    };
    let mut report = format!("{} {shrunk}", heading(Unit::Game, case));
    if case.shrinking == Shrinking::OutOfBudget {
        report += ", where the budget for that ran out";
    }
    let texts: Vec<String> = moves.iter().map(|played| printable(played, MAX_TEXT_LEN)).collect();
    let lines = match story {
        Some(story) if story.moves.len() == moves.len() => Vec::new(),
        // The story shows the bug with the last move alone.
        Some(_) => abridged(wrapped(&texts), MAX_LINES_OF_MOVES),
        None => wrapped(&texts),
    };
    if !lines.is_empty() {
        report += &format!("\nthe moves: {}", lines.join("\n  "));
    }
    if failure.needs_whole_law && case.shrinking != Shrinking::DidNotRepeat {
        report += "\nnote: it fails only after the moves that were refused or undone on the way, so the test below may pass; \
                   either those change state that no position shows, or the game has chance that is not seeded";
    }
    if matches!(bug, Bug::Twin(_)) && failure.style.seed.is_some() {
        report += "\nnote: the twin has the same seed, so chance that picks a cell is not transformed; if yours does, \
                   check the step without its chance on random boards";
    }
    let place = match (bug, texts.last()) {
        // These name a move of their own.
        (Bug::Unlisted(_) | Bug::Undo(_), _) => String::new(),
        (_, Some(last)) => format!("after the move {last}: "),
        (_, None) => "at the start: ".into(),
    };
    format!(
        "{report}\n{place}{}\n\n{}",
        bug.describe(Some(before)),
        test::for_game(bug, story.as_ref(), &failure.style)
    )
}
