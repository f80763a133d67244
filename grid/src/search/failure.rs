//! Why a search has failed, as data. `report` turns it into text.

use std::boxed::Box;
use std::string::String;
use std::vec::Vec;

use grid_syntax::{Size, Symbol};

use super::bug::{Bug, Skip, Story};
use crate::diff::{Diff, Snapshot};
use crate::failure::AdapterError;

pub(super) enum SearchFailure {
    Setup(SetupError),
    /// No case failed, but the search cannot be trusted.
    ShowedNothing(ShowedNothing, Box<Tally>),
    Board(Box<BoardFailure>),
    Game(Box<GameFailure>),
}

impl From<SetupError> for SearchFailure {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

pub(super) enum SetupError {
    Variable {
        name: &'static str,
        value: String,
        min: u64,
        max: u64,
    },
    /// The method with this name was given 0.
    Zero(&'static str),
    NoStart,
    OnlyNewBoard,
    NewBoard(AdapterError),
    TwoStarts,
    BadSize(Size),
    NoCells,
    OneKindOfCell,
    NoEmptyCell,
    OneCaption,
    OneSeeded,
    /// The two adapters of `assert_agree_with` make different new boards from this seed.
    NewBoardsDiffer {
        diff: Box<Diff>,
        seed: Option<u64>,
    },
    /// A `read_only` adapter is used with this, which loads other boards than the new one.
    ReadOnly(&'static str),
    SparseSymmetry,
    SameGlyphs,
}

pub(super) enum ShowedNothing {
    TooFewTried { needed: u64 },
    NeverLoaded { glyph: String },
    StepChangedNothing,
    NoMoves,
    MovesChangedNothing,
    MostlyNoMoves,
    NoUnlistedMove,
    TransformChangedNothing,
    NotReached,
}

/// What a search calls its cases.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Unit {
    #[default]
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

/// What a search has done.
#[derive(Default)]
pub(super) struct Tally {
    pub unit: Unit,
    pub tried: u64,
    pub skipped: u64,
    /// Of the skipped starts, those that did not load.
    pub unloadable: u64,
    pub first_skip: Option<Skip>,
    /// The games that had no move. They count as neither tried nor skipped.
    pub without_moves: u64,
    /// Of the games that were tried, those that were stopped while they had moves left.
    pub cut: u64,
    pub moves: u64,
    /// The name of each `must_reach`, and the number of positions that passed its test.
    pub goals: Vec<(String, u64)>,
}

/// Which case has failed, and what has been done with it.
pub(super) struct Case {
    /// This counts from 1.
    pub number: u64,
    pub cases: u64,
    pub seed: u64,
    pub shrinking: Shrinking,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shrinking {
    Finished,
    OutOfBudget,
    /// The case passed when it was run again, so it is reported as it was found.
    DidNotRepeat,
}

/// How a test to paste is written.
pub(super) struct PasteStyle {
    /// The legend, if the cells have no glyphs of their own.
    pub header: Option<String>,
    pub is_pattern: fn(Symbol<'_>) -> bool,
    /// The pattern for a result that is not the bug, if it needs one.
    pub any_result: Option<&'static str>,
    /// The seed of the case's new board.
    pub seed: Option<u64>,
}

pub(super) struct BoardFailure {
    pub case: Case,
    pub bug: Bug,
    pub board: Snapshot,
    /// The board that the step should have left, if that is known.
    pub expected: Option<Snapshot>,
    /// The first board that failed, if shrinking has changed its size.
    pub original: Option<Snapshot>,
    pub style: PasteStyle,
}

pub(super) struct GameFailure {
    pub case: Case,
    pub bug: Bug,
    /// The number of moves before shrinking.
    pub first_len: usize,
    /// The `Debug` texts of the moves after shrinking.
    pub moves: Vec<String>,
    /// Whether the bug needs what the law does between the moves, which a story leaves out.
    pub needs_whole_law: bool,
    /// The board before the last move.
    pub before: Snapshot,
    /// This is `None` if no picture can show the first board.
    pub story: Option<Story>,
    pub style: PasteStyle,
}
