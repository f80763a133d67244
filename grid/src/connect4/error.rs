//! Illegal moves and positions, and their wording.

use core::fmt;

use super::{Disc, Outcome};
use crate::{AnyKey, Coord};

/// Why a disc cannot drop one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DropError {
    /// The key names no square.
    Outside {
        /// The key given.
        key: AnyKey,
    },
    /// The square is empty.
    NoDisc {
        /// The square.
        at: Coord,
    },
    /// The disc is in the bottom row.
    OnBottom {
        /// The disc's square.
        at: Coord,
    },
    /// The disc rests on another.
    Blocked {
        /// The upper disc's square.
        at: Coord,
    },
}

/// Why a move cannot be played. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayError {
    /// The board is not that wide.
    NoSuchColumn {
        /// The column played.
        x: usize,
        /// The board's columns.
        cols: usize,
    },
    /// The column has no room.
    ColumnFull {
        /// The column played.
        x: usize,
    },
    /// The game has ended.
    GameOver {
        /// The column played.
        x: usize,
        /// How it ended.
        outcome: Outcome,
    },
}

/// Why a list of moves cannot be played. Moves and columns count from 1, as in the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MovesError {
    /// A character is not the digit of a column.
    NotAColumn {
        /// Which move.
        number: usize,
        /// The character.
        found: char,
        /// The board's columns.
        cols: usize,
    },
    /// A column has no room.
    ColumnFull {
        /// Which move.
        number: usize,
        /// The column played.
        column: usize,
    },
    /// A move comes after the end of the game.
    GameOver {
        /// Which move.
        number: usize,
        /// How it ended.
        outcome: Outcome,
    },
}

/// Why a board is not a legal position. Coordinates are those of the board given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The board is not the size of the game, with or without a hidden row.
    WrongSize {
        /// The game's columns and visible rows.
        expected: (usize, usize),
        /// The board's columns and rows.
        found: (usize, usize),
    },
    /// A disc is in the hidden row.
    InHiddenRow {
        /// The disc's square.
        at: Coord,
    },
    /// A disc has an empty square below it.
    Floating {
        /// The disc's square.
        at: Coord,
    },
    /// Yellow has neither as many discs as Red nor one more.
    Counts {
        /// Yellow's discs.
        yellow: usize,
        /// Red's discs.
        red: usize,
    },
    /// A player had four in a row before the last move.
    PlayAfterWin {
        /// The player.
        winner: Disc,
        /// One of that player's lines.
        line: [Coord; 4],
    },
}

const fn ending(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Disc::Yellow) => "Yellow has won",
        Outcome::Win(Disc::Red) => "Red has won",
        Outcome::Draw => "the game is drawn",
    }
}

impl fmt::Display for DropError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside { key } => write!(f, "square {key} is outside the board"),
            Self::NoDisc { at } => write!(f, "there is no disc at {at}"),
            Self::OnBottom { at } => write!(f, "the disc at {at} is in the bottom row"),
            Self::Blocked { at } => write!(f, "the disc at {at} rests on another"),
        }
    }
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSuchColumn { x, cols } => {
                write!(f, "there is no column {x}: they run from 0 to {}", cols.saturating_sub(1))
            }
            Self::ColumnFull { x } => write!(f, "column {x} is full"),
            Self::GameOver { x, outcome } => {
                write!(f, "column {x} cannot be played: {}", ending(outcome))
            }
        }
    }
}

impl fmt::Display for MovesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotAColumn { number, found, cols } => {
                write!(f, "move {number}: {found:?} is not a column from 1 to {}", cols.min(9))
            }
            Self::ColumnFull { number, column } => {
                write!(f, "move {number}: column {column} is full")
            }
            Self::GameOver { number, outcome } => {
                write!(f, "move {number} comes after the end: {}", ending(outcome))
            }
        }
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongSize { expected: (cols, rows), found } => write!(
                f,
                "the board is {} by {}, but the game is {cols} by {rows}, with or without a hidden row on top",
                found.0, found.1
            ),
            Self::InHiddenRow { at } => write!(f, "the disc at {at} is in the hidden row"),
            Self::Floating { at } => write!(f, "the disc at {at} floats above an empty square"),
            Self::Counts { yellow, red } => write!(
                f,
                "the discs are {yellow} yellow and {red} red, but Yellow has as many as Red or one more"
            ),
            Self::PlayAfterWin { winner, line: [from, .., to] } => {
                write!(f, "play went on after {winner} won from {from} to {to}")
            }
        }
    }
}

impl core::error::Error for DropError {}
impl core::error::Error for PlayError {}
impl core::error::Error for MovesError {}
impl core::error::Error for PositionError {}
