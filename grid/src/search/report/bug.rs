//! The words for each kind of [`Bug`].

use std::string::{String, ToString};
use std::vec::Vec;
use std::{fmt, format};

use grid_syntax::text::printable;

use super::mismatch;
use super::words::{MAX_LINE_LEN, MAX_TEXT_LEN, abridged};
use crate::diff::Snapshot;
use crate::failure::Assertion;
use crate::quiet::Panic;
use crate::report::{self, Context};
use crate::search::bug::{Bug, Function, ListDiff, LoadError, Results, Skip, Twin, Undo};

/// A panic's message is cut short after this many lines, and each of those after this many characters.
/// The first panic of a search has been printed whole.
const MAX_PANIC_LINES: usize = 32;
const MAX_PANIC_LINE_LEN: usize = 140;

impl Bug {
    /// `before` is the board before the step, if that is known.
    pub fn describe(&self, before: Option<&Snapshot>) -> String {
        match self {
            Self::NotLoaded(error @ LoadError::InTwin(_)) => {
                format!("the board loaded, but its image did not: {error}")
            }
            Self::NotLoaded(error) => format!(
                "the board did not load: {error}\n\n\
                 help: check the adapter; if the game refuses such boards on purpose, add `.skip_unloadable()`"
            ),
            Self::Panicked(function @ Function::BothSteps, panic) => format!(
                "{}\n\nhelp: if neither step is meant for such a board, leave it out with `.only_if(…)`",
                panicked(function.name(), panic)
            ),
            Self::Panicked(function, panic) => panicked(function.name(), panic),
            Self::Unreadable(error) => error.to_string(),
            Self::Refused(result) => format!(
                "the step returned {result} for a move that was listed as legal\n\
                 help: if that result is fine, end the step with a semicolon"
            ),
            Self::Derived(error) => report::derived::explain(error),
            Self::InSecondEngine(bug) => format!(
                "in the second engine, {}\n\nnote: run the story below on that engine's adapter and step",
                bug.describe(before)
            ),
            Self::Boards(diff, results) => {
                let context = Context { before, ..Context::default() };
                let mut text = format!(
                    "the two steps leave different boards; the second one's is shown as expected\n{}",
                    report::differences(diff, context)
                );
                if let Some(results) = results {
                    text += &format!("\n\n{results}");
                }
                text
            }
            Self::Results(results) => results.to_string(),
            Self::Lists(diff) => {
                format!(
                    "the two engines list different moves{}",
                    diff.lines("only the second lists", "only the first lists")
                )
            }
            Self::Unlisted(unlisted) => format!(
                "the move {} is not listed, so it must be refused and change nothing, but {}",
                printable(&unlisted.candidate, MAX_TEXT_LEN),
                unlisted.bug.describe(None)
            ),
            Self::Undo(undo) => describe_undo(undo),
            Self::Twin(twin) => describe_twin(twin),
            Self::NoTwin => "the transform changes the start, and a `read_only` adapter cannot load its image for the twin\n\
                             help: choose a transform that keeps the start, or give `Adapter::cells` a setter".into(),
            Self::Recording(mismatch) => mismatch::describe(mismatch, before),
            Self::Accepted(result) => format!("the step returned {result}"),
            Self::WrongBoard(diff) => report::differences(diff, Context::default()),
            Self::WrongMoves(diff) => {
                format!("the legal moves differ{}", diff.lines("missing:", "extra:"))
            }
        }
    }
}

fn describe_undo(Undo { undone, redone, bug, .. }: &Undo) -> String {
    let moves = printable(&undone.join(", "), MAX_LINE_LEN);
    match bug {
        _ if !redone.is_empty() => format!(
            "after undoing {moves} and making {} again, {}\n\n\
             help: `undo` must also rewind what the position does not show, such as a random generator",
            printable(&redone.join(", "), MAX_LINE_LEN),
            bug.describe(None)
        ),
        Bug::Refused(result) => format!("undoing {moves} returned {result}"),
        _ => format!("after undoing {moves}, {}", bug.describe(None)),
    }
}

fn describe_twin(Twin { story, bug }: &Twin) -> String {
    let twin = match story.as_ref().and_then(|story| story.moves.last()) {
        Some(last) => format!("the twin, after its move {},", printable(last, MAX_TEXT_LEN)),
        None => "the twin".into(),
    };
    let what = bug.describe(None);
    match bug {
        Bug::WrongBoard(_) | Bug::WrongMoves(_) => {
            format!(
                "{twin} is not the image of the first board, which is shown as expected: {what}"
            )
        }
        _ => format!("{twin} has gone wrong: {what}"),
    }
}

fn panicked(who: &str, Panic { message, place }: &Panic) -> String {
    let place = place.as_ref().map_or_else(String::new, |place| format!(" at {place}"));
    let lines = abridged(message.lines().map(escape_but_keep_colour).collect(), MAX_PANIC_LINES);
    format!("{who} panicked{place}:\n{}", lines.join("\n"))
}

/// A panic's message may be one of our own reports, or a coloured diff.
fn escape_but_keep_colour(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let mut escaped = printable(parts.next().unwrap_or_default(), MAX_PANIC_LINE_LEN);
    for part in parts {
        let after_codes = part
            .strip_prefix('[')
            .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
        let is_colour = after_codes.is_some_and(|rest| rest.starts_with('m'));
        escaped.push_str(if is_colour { "\x1b" } else { "\\u{1b}" });
        escaped.push_str(&printable(part, MAX_PANIC_LINE_LEN));
    }
    escaped
}

impl Function {
    fn name(self) -> &'static str {
        match self {
            Self::Check => "the check",
            Self::Moves => "the function that lists the moves",
            Self::Step => "the step",
            Self::FirstStep => "the first step",
            Self::SecondStep => "the second step",
            Self::BothSteps => "both steps",
            Self::Candidates => "the function that lists the candidates",
            Self::Goal => "the test of `must_reach`",
            Self::Undo => "`undo`",
            Self::Transform => "the transform",
            Self::View => "reading the board",
            Self::Derived => "loading a fresh board for `derived`",
        }
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unloadable(error) => error.fmt(f),
            Self::Filtered => f.write_str("`only_if` returned false"),
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(failure) => {
                f.write_str(&report::render(failure, Assertion::WITHOUT_PICTURE))
            }
            Self::Panicked(panic) => f.write_str(&panicked("the adapter", panic)),
            Self::InSecondEngine(error) => write!(f, "in the second engine, {error}"),
            Self::InTwin(error) => write!(f, "for the twin, which starts from its image, {error}"),
        }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = printable(&self.first, MAX_LINE_LEN);
        let second = printable(&self.second, MAX_LINE_LEN);
        write!(f, "the two steps return different results\n first: {first}\nsecond: {second}")
    }
}

impl ListDiff {
    /// A line for the moves that the first list lacks, and one for those that only it has. Each has a
    /// line break before it.
    fn lines(&self, missing_label: &str, extra_label: &str) -> String {
        let mut missing = Vec::new();
        let mut extra = Vec::new();
        for (text, times) in &self.0 {
            let list = if times.first < times.second { &mut missing } else { &mut extra };
            let again = if times.first.min(times.second) > 0 { " again" } else { "" };
            list.push(format!("{text}{again}"));
        }
        let mut lines = String::new();
        for (label, list) in [(missing_label, missing), (extra_label, extra)] {
            if !list.is_empty() {
                lines += &format!("\n{label} {}", printable(&list.join(", "), MAX_LINE_LEN));
            }
        }
        lines
    }
}
