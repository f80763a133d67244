//! What can come of one case of a search, as data.

mod lists;
mod mismatch;
mod results;
mod story;

use std::boxed::Box;
use std::string::String;
use std::vec::Vec;
use std::{fmt, format, mem};

use crate::diff::{CellValues, Diff, Snapshot};
use crate::failure::{AdapterError, DerivedError, Failure};
use crate::quiet::Panic;
pub(super) use lists::{ListDiff, texts};
pub(super) use mismatch::Mismatch;
pub(super) use results::Results;
pub(super) use story::Story;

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

/// Why a picture did not load.
pub(super) enum LoadError {
    Failed(Box<Failure>),
    Panicked(Panic),
    /// The first engine of `assert_agree_with` did load it.
    InSecondEngine(Box<LoadError>),
    /// The start did load, but its image under a symmetry did not.
    InTwin(Box<LoadError>),
}

impl LoadError {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Failed(a), Self::Failed(b)) => {
                mem::discriminant(&**a) == mem::discriminant(&**b)
            }
            (Self::Panicked(a), Self::Panicked(b)) => a.is_like(b),
            (Self::InSecondEngine(a), Self::InSecondEngine(b))
            | (Self::InTwin(a), Self::InTwin(b)) => a.is_like(b),
            _ => false,
        }
    }
}

/// What a search has found.
pub(super) enum Bug {
    NotLoaded(LoadError),
    Panicked(Function, Panic),
    Unreadable(Box<AdapterError>),
    /// The step returned `false`, `None` or `Err` for a move that `moves` had listed.
    Refused(String),
    Derived(DerivedError),
    /// The second engine of `assert_agree_with` has this bug of its own.
    InSecondEngine(Box<Bug>),
    /// The two steps left different boards, and may have returned different results too.
    Boards(Box<Diff>, Option<Results>),
    Results(Results),
    Lists(ListDiff),
    /// Something has gone wrong with a move that is not listed, with `undo`, or in a twin. Each holds one of
    /// the bugs above, or of the three below.
    Unlisted(Box<Unlisted>),
    Undo(Box<Undo>),
    Twin(Box<Twin>),
    /// The start is not its own image, and a `read_only` adapter can load no other board.
    NoTwin,
    /// The step returned this for a move that it should have refused.
    Accepted(String),
    /// The board or its caption is not what a law expects.
    WrongBoard(Box<Diff>),
    /// The legal moves, as the first list, are not those that a law expects.
    WrongMoves(ListDiff),
    Recording(Mismatch),
}

pub(super) struct Unlisted {
    pub candidate: String,
    /// The pattern for a result that refuses it.
    pub refusal: Option<String>,
    pub bug: Bug,
}

pub(super) struct Undo {
    /// The moves that were undone, from the last move of the game back.
    pub undone: Vec<String>,
    /// Those of them that were then made again, in order.
    pub redone: Vec<String>,
    /// The board that there should then be, if a picture can show it.
    pub expected: Option<Snapshot>,
    pub bug: Bug,
}

pub(super) struct Twin {
    /// The twin's own game, if pictures can show it.
    pub story: Option<Story>,
    pub bug: Bug,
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
    Candidates,
    /// The test of a `must_reach`.
    Goal,
    Undo,
    /// Either function of a symmetry.
    Transform,
    /// The adapter's functions that read a board.
    View,
    /// Any function that the check of `derived` calls.
    Derived,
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
            Self::Boards(_, Some(results))
            | Self::Results(results)
            | Self::Recording(Mismatch::Board(_, Some(results)) | Mismatch::Result(results)) => {
                Some(&results.second)
            }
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
                a == b && first.is_like(second)
            }
            (Self::Derived(DerivedError::Stale(a)), Self::Derived(DerivedError::Stale(b))) => {
                a.place == b.place
            }
            (Self::Derived(a), Self::Derived(b)) => mem::discriminant(a) == mem::discriminant(b),
            (Self::InSecondEngine(a), Self::InSecondEngine(b)) => a.is_like(b),
            (Self::Unlisted(a), Self::Unlisted(b)) => a.bug.is_like(&b.bug),
            (Self::Undo(a), Self::Undo(b)) => {
                a.redone.is_empty() == b.redone.is_empty() && a.bug.is_like(&b.bug)
            }
            (Self::Twin(a), Self::Twin(b)) => a.bug.is_like(&b.bug),
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }

    /// Whether two bugs that are [alike](Self::is_like) also have the same wrong cells or results.
    pub fn is_same(&self, other: &Self) -> bool {
        let cells = |diff: &Diff| {
            let point = |cell: &CellValues| diff.placement.point(cell.at, diff.size());
            let values = diff
                .listed
                .iter()
                .map(|cell| (point(cell), cell.expected.clone(), cell.found.clone()));
            values.collect::<Vec<_>>()
        };
        match (self, other) {
            (Self::Boards(a, _), Self::Boards(b, _))
            | (Self::WrongBoard(a), Self::WrongBoard(b)) => {
                cells(a) == cells(b) && a.captions_differ == b.captions_differ
            }
            (Self::Results(a), Self::Results(b)) => a == b,
            (Self::Lists(a), Self::Lists(b)) | (Self::WrongMoves(a), Self::WrongMoves(b)) => a == b,
            (Self::Unlisted(a), Self::Unlisted(b)) => a.bug.is_same(&b.bug),
            (Self::Undo(a), Self::Undo(b)) => a.bug.is_same(&b.bug),
            (Self::Twin(a), Self::Twin(b)) => a.bug.is_same(&b.bug),
            _ => true,
        }
    }
}
