//! What a recording holds.

use std::fmt;
use std::string::String;
use std::vec::Vec;

use grid_syntax::literal::quoted;
use grid_syntax::{GlyphGrid, Symbol};

/// Versions 1 to 3 of the stored formats had no recordings.
pub const VERSION: usize = 4;

/// The first line is this and the version.
pub(super) const TITLE: &str = "grid recording, version ";
pub(super) const RECORDED_BY: &str = "recorded by ";
pub(super) const COLUMNS: &str = "move | result | changed cells | legal moves | caption";
/// The changed cells of a position whose whole picture follows.
pub(super) const PICTURE: &str = "picture";

pub struct Recording {
    /// The test that made it, which is the only one that may update it.
    pub test: String,
    pub games: Vec<Game>,
}

pub struct Game {
    pub seed: Option<u64>,
    /// The start, and the position after each move.
    pub positions: Vec<Position>,
    pub end: GlyphGrid,
    /// If the game was read from a file, the line of each position, and then that of the end.
    pub lines: Vec<usize>,
}

impl Game {
    pub fn moves(&self) -> usize {
        self.positions.len() - 1
    }
}

pub struct Position {
    /// This is `None` at the start.
    pub after: Option<MadeMove>,
    pub cells: Cells,
    /// The number of legal moves.
    pub legal: usize,
    pub caption: Option<String>,
}

/// The `Debug` texts of a move and of its result.
pub struct MadeMove {
    pub text: String,
    pub result: String,
}

#[derive(PartialEq)]
pub enum Cells {
    /// For the start, and for a board whose size has changed.
    Picture(GlyphGrid),
    Changed(Vec<Change>),
}

#[derive(PartialEq)]
pub struct Change {
    pub point: (i128, i128),
    pub glyph: OwnedSymbol,
}

#[derive(Clone, PartialEq)]
pub enum OwnedSymbol {
    Text(String),
    QuotedDot,
}

impl OwnedSymbol {
    pub fn borrowed(&self) -> Symbol<'_> {
        match self {
            Self::Text(text) => Symbol::Text(text),
            Self::QuotedDot => Symbol::QuotedDot,
        }
    }
}

impl From<Symbol<'_>> for OwnedSymbol {
    fn from(symbol: Symbol<'_>) -> Self {
        match symbol {
            Symbol::Text(text) => Self::Text(text.into()),
            Symbol::QuotedDot => Self::QuotedDot,
        }
    }
}

/// A report lists the cells that differ with this.
impl fmt::Debug for OwnedSymbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(&quoted(text)),
            Self::QuotedDot => f.write_str("Some('.')"),
        }
    }
}
