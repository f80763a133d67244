//! What can come of a case or of a whole search, and the words for each.

use std::boxed::Box;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{fmt, format, mem};

use grid_syntax::literal::shown;
use grid_syntax::text::printable;

use super::counts::Counts;
use super::lists::ListDiff;
use crate::diff::{CellValues, Diff, Snapshot};
use crate::failure::{Assertion, DerivedError, Failure};
use crate::quiet::Panic;
use crate::report::{self, Context};

/// Why a case has not passed.
pub(super) enum Stop {
    Skipped(Skip),
    Failed(Bug),
}

impl From<Skip> for Stop {
    fn from(skip: Skip) -> Self {
        Self::Skipped(skip)
    }
}

impl From<Bug> for Stop {
    fn from(bug: Bug) -> Self {
        Self::Failed(bug)
    }
}

impl From<LoadError> for Stop {
    fn from(error: LoadError) -> Self {
        Self::Failed(Bug::NotLoaded(error))
    }
}

/// Why a start was left out, as the user has asked.
pub(super) enum Skip {
    Unloadable(LoadError),
    Filtered,
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unloadable(error) => error.fmt(f),
            Self::Filtered => f.write_str("`only_if` returned false"),
        }
    }
}

/// Why a picture did not load.
pub(super) enum LoadError {
    Failed(Box<Failure>),
    Panicked(Panic),
    /// The first engine of `assert_agree_with` did load it.
    InSecondEngine(Box<LoadError>),
}

impl LoadError {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Failed(a), Self::Failed(b)) => {
                mem::discriminant(&**a) == mem::discriminant(&**b)
            }
            (Self::Panicked(a), Self::Panicked(b)) => a.place == b.place,
            (Self::InSecondEngine(a), Self::InSecondEngine(b)) => a.is_like(b),
            _ => false,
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
        }
    }
}

/// What a search has found.
pub(super) enum Bug {
    NotLoaded(LoadError),
    Panicked(Function, Panic),
    /// The step returned `false`, `None` or `Err` for a move that `moves` had listed.
    Refused(String),
    Derived(DerivedError),
    /// The second engine of `assert_agree_with` has this bug in its `derived` values or its list of moves.
    InSecondEngine(Box<Bug>),
    /// The two steps left different boards, and may have returned different results too.
    Boards(Box<Diff>, Option<Results>),
    Results(Results),
    Lists(ListDiff),
}

/// The `Debug` texts of two results that differ.
#[derive(PartialEq)]
pub(super) struct Results {
    first: String,
    second: String,
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = printable(&self.first, 400);
        let second = printable(&self.second, 400);
        write!(f, "the two steps return different results\n first: {first}\nsecond: {second}")
    }
}

/// One of the user's functions.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Function {
    Check,
    Moves,
    Step,
    FirstStep,
    SecondStep,
    /// The panic is that of the first step.
    BothSteps,
    /// The adapter's functions that read a board.
    View,
    /// Any function that the check of `derived` calls.
    Derived,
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
            Self::View => "reading the board",
            Self::Derived => "loading a fresh board for `derived`",
        }
    }
}

impl Bug {
    /// The bug, if two steps left different boards or returned different results.
    pub fn disagreement<R: PartialEq + fmt::Debug>(
        diff: Option<Diff>,
        first: &R,
        second: &R,
    ) -> Option<Self> {
        let results = (first != second)
            .then(|| Results { first: format!("{first:?}"), second: format!("{second:?}") });
        match diff {
            Some(diff) => Some(Self::Boards(Box::new(diff), results)),
            None => results.map(Self::Results),
        }
    }

    /// What the first step should have returned, if it returned something else.
    pub fn expected_result(&self) -> Option<&str> {
        match self {
            Self::Boards(_, Some(results)) | Self::Results(results) => Some(&results.second),
            _ => None,
        }
    }

    /// What a pasted test must do after its story, if the moves alone do not show the bug.
    pub fn last_call(&self) -> Option<String> {
        match self {
            Self::Panicked(Function::Check, _) => Some("check(&board);".into()),
            Self::Panicked(Function::Moves, _) => Some("moves(&board);".into()),
            Self::Lists(diff) => Some(diff.assertion()),
            Self::InSecondEngine(bug) => bug.last_call(),
            _ => None,
        }
    }

    pub fn is_about_derived(&self) -> bool {
        matches!(self, Self::Derived(_) | Self::Panicked(Function::Derived, _))
    }

    /// Shrinking must keep to the same bug, and not slip into another that small boards have.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::NotLoaded(a), Self::NotLoaded(b)) => a.is_like(b),
            (Self::Panicked(a, first), Self::Panicked(b, second)) => {
                a == b && first.place == second.place
            }
            (Self::Derived(DerivedError::Stale(a)), Self::Derived(DerivedError::Stale(b))) => {
                a.place == b.place
            }
            (Self::Derived(a), Self::Derived(b)) => mem::discriminant(a) == mem::discriminant(b),
            (Self::InSecondEngine(a), Self::InSecondEngine(b)) => a.is_like(b),
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }

    /// Whether two bugs that are [alike](Self::is_like) also have the same wrong cells or results.
    pub fn is_same(&self, other: &Self) -> bool {
        let cells = |diff: &Diff| {
            let point = |cell: &CellValues| diff.placement.point(cell.at, diff.size());
            Vec::from_iter(
                diff.listed
                    .iter()
                    .map(|cell| (point(cell), cell.expected.clone(), cell.found.clone())),
            )
        };
        match (self, other) {
            (Self::Boards(a, _), Self::Boards(b, _)) => {
                cells(a) == cells(b) && a.captions_differ == b.captions_differ
            }
            (Self::Results(a), Self::Results(b)) => a == b,
            (Self::Lists(a), Self::Lists(b)) => a == b,
            _ => true,
        }
    }

    /// `before` is the board before the step.
    pub fn describe(&self, before: &Snapshot) -> String {
        match self {
            Self::NotLoaded(error) => format!(
                "the board did not load: {error}\n\n\
                 help: check the adapter; if the game refuses such boards on purpose, add `.skip_unloadable()`"
            ),
            Self::Panicked(function @ Function::BothSteps, panic) => format!(
                "{}\n\nhelp: if neither step is meant for such a board, leave it out with `.only_if(…)`",
                panicked(function.name(), panic)
            ),
            Self::Panicked(function, panic) => panicked(function.name(), panic),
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
                let context = Context { before: Some(before), ..Context::default() };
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
            Self::Lists(diff) => diff.to_string(),
        }
    }
}

fn panicked(who: &str, Panic { message, place }: &Panic) -> String {
    let place = place.as_ref().map_or_else(String::new, |place| format!(" at {place}"));
    let lines: Vec<String> = message.lines().take(80).map(escape_but_keep_colour).collect();
    format!("{who} panicked{place}:\n{}", lines.join("\n"))
}

/// A panic's message may be one of our own reports, or a coloured diff.
fn escape_but_keep_colour(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let mut escaped = printable(parts.next().unwrap_or_default(), 400);
    for part in parts {
        let after_codes = part
            .strip_prefix('[')
            .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
        let is_colour = after_codes.is_some_and(|rest| rest.starts_with('m'));
        escaped.push_str(if is_colour { "\x1b" } else { "\\u{1b}" });
        escaped.push_str(&printable(part, 400));
    }
    escaped
}

/// What a search calls its cases.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Board,
    Game,
}

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Game => "game",
        }
    }
}

/// `1 move`, `2 moves` and so on.
pub(super) fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Why a search in which no case failed cannot be trusted.
pub(super) enum ShowedNothing {
    TooFewTried { needed: u64 },
    NeverLoaded { glyph: String },
    StepChangedNothing,
    NoMoves,
    MovesChangedNothing,
}

impl ShowedNothing {
    pub fn report(&self, counts: &Counts, unit: Unit) -> String {
        let plays = unit == Unit::Game;
        let unit = unit.name();
        let (problem, help) = match self {
            Self::TooFewTried { needed } => (
                format!(
                    "only {} could be checked, and it needs {needed}",
                    plural(counts.tried, unit)
                ),
                match counts.first_skip() {
                    Some(Skip::Filtered) => {
                        "loosen `only_if`, or fix the cells that it asks for with `random_in`"
                    }
                    _ if plays => {
                        "check the adapter; if it has no setter, or the game refuses such boards, start from the new board"
                    }
                    _ => {
                        "check the adapter and the size; if the game refuses such boards, reach legal ones with `play`"
                    }
                },
            ),
            Self::NeverLoaded { glyph } => (
                format!("the adapter never loaded a board with the cell {}", shown(glyph)),
                "check the adapter's setter and getter; or leave that cell out, as in `search((Legend, [values]))`",
            ),
            Self::StepChangedNothing => (
                "the second step changed none of the boards".into(),
                "give a size and cells on which it acts; for a function that returns a new board, write `|b| *b = next(b)`",
            ),
            Self::NoMoves => (
                "no move was listed in any game".into(),
                "list the legal moves in the first function of `play`, and start from a position that has some",
            ),
            Self::MovesChangedNothing => (
                "no move changed the picture".into(),
                "change the board in place, as in `|b, m| *b = next(b, m)`, and check that the adapter shows what moves",
            ),
        };
        let total = plural(counts.tried + counts.skipped, unit);
        let verb = if counts.skipped == 1 { "was" } else { "were" };
        let skips = match counts.first_skip() {
            Some(skip) => format!(
                "{} of {total} {verb} skipped\nthe first was skipped because {skip}\n",
                counts.skipped
            ),
            None => format!("{total} passed, and none was skipped"),
        };
        format!("the search showed nothing: {problem}\n{skips}\nhelp: {help}")
    }
}

/// Prints the one line of a search that has passed. `checked` is what it has covered.
pub(super) fn print_pass(checked: &str, counts: &Counts) {
    let skipped = match counts.skipped {
        0 => String::new(),
        skipped if counts.were_most_refused() => format!(
            ", and skipped {skipped}; the game refuses most random boards, so `play` would reach more of its positions"
        ),
        skipped => format!(", and skipped {skipped}"),
    };
    std::eprintln!("grid: the search checked {checked}{skipped}");
}

/// Says that the reported case is about to run again, so that the last of the user's logs are its own.
pub(super) fn print_rerun(unit: Unit) {
    std::eprintln!("grid: running the reported {} once more", unit.name());
}

pub(super) const DID_NOT_REPEAT: &str = "but the failure did not repeat, so this is the first one as it was found\n\
    help: look for state that outlives a case, such as a static, a counter or a random number";
