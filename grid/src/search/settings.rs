//! The settings of a search, and the mistakes that a user can make in them.

use std::io::{self, Write};
use std::string::String;
use std::{fmt, writeln};

use grid_syntax::{MACRO_LIMIT, Size};

use crate::environment::variable;
use crate::failure::AdapterError;

/// A pasted story has two frames, and must fit in a macro.
pub(super) const MAX_CELLS: usize = MACRO_LIMIT / 2;

/// What the builder's methods have set.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Requested {
    pub cases: Option<u64>,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub cases: u64,
    pub seed: u64,
    is_verbose: bool,
}

impl Settings {
    /// The environment overrides the builder, which overrides the defaults.
    pub fn new(requested: Requested, default_cases: u64) -> Result<Self, SetupError> {
        let seed = number_in("GRID_SEED", 0, u64::MAX)?.or(requested.seed).unwrap_or(0);
        let cases =
            number_in("GRID_CASES", 1, u64::MAX)?.or(requested.cases).unwrap_or(default_cases);
        let is_verbose = number_in("GRID_VERBOSE", 0, 1)? == Some(1);
        if cases == 0 {
            Err(SetupError::Zero("cases"))
        } else {
            Ok(Self { cases, seed, is_verbose })
        }
    }

    /// Prints a line under `GRID_VERBOSE=1`. The test harness does not capture it, so it shows even if
    /// the test then hangs or aborts.
    pub fn log(self, line: impl FnOnce() -> String) {
        if self.is_verbose {
            let _ = writeln!(io::stderr(), "grid: {}", line());
        }
    }
}

/// The number in an environment variable, or `None` if the variable is empty or not set.
fn number_in(name: &'static str, min: u64, max: u64) -> Result<Option<u64>, SetupError> {
    let value = variable(name);
    match value.parse() {
        Ok(number) if (min..=max).contains(&number) => Ok(Some(number)),
        _ if value.is_empty() => Ok(None),
        _ => Err(SetupError::Variable { name, value, min, max }),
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
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable { name, value, min, max } => {
                write!(f, "{name} is {value:?}, but it must be a whole number from {min} to {max}, or empty")
            }
            Self::Zero(method) => write!(f, "a search with `{method}(0)` would check nothing\nhelp: pass 1 or more"),
            Self::NoStart => f.write_str(
                "this adapter has no new board for the search to start from\n\
                 help: add `.starting_from(grid! { … })`, or `.random(cols, rows)` for random boards",
            ),
            Self::OnlyNewBoard => f.write_str(
                "this search has no start and plays no games, so it would check only the new board\n\
                 help: add `.random(cols, rows)`, `.starting_from(grid! { … })` or `.play(moves, step)`",
            ),
            Self::NewBoard(error) => error.fmt(f),
            Self::TwoStarts => f.write_str(
                "the search has more than one of `starting_from`, `random` and `random_in`\n\
                 help: keep one; `random_in` fills the empty cells of a picture at random",
            ),
            Self::BadSize(size) => {
                write!(f, "a search cannot try boards of {size}: they need from 1 to {MAX_CELLS} cells")
            }
            Self::NoCells => f.write_str(
                "the search has no cells to make boards from\n\
                 help: list the empty cell and at least one other, as in `[false, true]`, or pass a legend",
            ),
            Self::OneKindOfCell => f.write_str(
                "the search has only one kind of cell, so every board would be the same\n\
                 help: list another, or give another entry of the legend a value with `=>`",
            ),
            Self::NoEmptyCell => f.write_str(
                "the picture of `random_in` has no empty cell, so every board would be the same\n\
                 help: the first of the search's cells is the empty one; draw it where cells should be random",
            ),
            Self::OneCaption => f.write_str(
                "only one of the two adapters has a caption, so nothing would check it\n\
                 help: give the other adapter a `.caption(get, set)` too, or compare adapters that have none",
            ),
        }
    }
}
