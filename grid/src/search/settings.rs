//! The settings of a search.

use std::io::{self, Write};
use std::string::String;
use std::writeln;

use grid_syntax::MACRO_LIMIT;

use super::failure::{Case, SetupError, Shrinking};
use crate::environment::variable;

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
    pub fn new(
        Requested { cases, seed }: Requested,
        default_cases: u64,
    ) -> Result<Self, SetupError> {
        if cases == Some(0) {
            return Err(SetupError::Zero("cases"));
        }
        let is_verbose = number_in("GRID_VERBOSE", 0, 1)? == Some(1);
        Ok(Self { cases: cases.unwrap_or(default_cases), seed: seed.unwrap_or(0), is_verbose })
    }

    /// The environment overrides the builder.
    pub fn with_environment(self) -> Result<Self, SetupError> {
        let seed = number_in("GRID_SEED", 0, u64::MAX)?.unwrap_or(self.seed);
        let cases = number_in("GRID_CASES", 1, u64::MAX)?.unwrap_or(self.cases);
        Ok(Self { cases, seed, ..self })
    }

    pub fn case(self, number: u64, shrinking: Shrinking) -> Case {
        Case { number, cases: self.cases, seed: self.seed, shrinking }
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
