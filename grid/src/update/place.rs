//! Finding a picture's file at run time, and making sure that it is the one that was built.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::vec::Vec;

use grid_syntax::site::Site;
use grid_syntax::{Span, Want};

use super::refusal::Refusal;
use crate::assertions::Verdict;

pub(super) struct Place {
    /// The file, with links followed.
    pub path: PathBuf,
    /// Its path within the package.
    pub name: &'static str,
    pub file_hash: u64,
    pub span: Span,
    /// The line and column of the outermost macro call.
    pub call: (u32, u32),
    /// The macro that must be called there.
    macro_name: &'static str,
}

impl Place {
    pub fn of(verdict: &Verdict) -> Result<Self, Refusal> {
        if env::var_os("CI").is_some_and(|value| !value.is_empty()) {
            return Err(Refusal::InCi);
        }
        let call = verdict.call.ok_or(Refusal::NotInPlace)?;
        if let Some(failure) = verdict.failure {
            return Err(Refusal::Failed(failure));
        }
        let Site { file_hash, span, package, path: name } =
            Site::decode(call.site).ok_or(Refusal::NotInSource)?;
        let is_under_test = env::var_os("CARGO_PKG_NAME").is_some_and(|tested| tested == package);
        let root = env::var_os("CARGO_MANIFEST_DIR")
            .filter(|_| is_under_test)
            .ok_or(Refusal::OtherPackage)?;
        let macro_name = match verdict.want {
            Want::Frames => "frames",
            Want::Printed => "assert_picture",
            Want::Picture | Want::Expected => "assert_grid_eq",
        };
        Ok(Self {
            path: Path::new(&root).join(name).canonicalize()?,
            name,
            file_hash,
            span,
            call: call.at,
            macro_name,
        })
    }

    /// Checks that `text`, the file as it was built, calls the assertion directly.
    pub fn check_caller(&self, text: &str) -> Result<(), Refusal> {
        let called = || {
            let (line, column) = (self.call.0.checked_sub(1)?, self.call.1.checked_sub(1)?);
            let before_picture = text[..self.span.start].trim_start_matches('\u{feff}');
            let line = before_picture.split('\n').nth(line as usize)?;
            let (path, _) = line[line.char_indices().nth(column as usize)?.0..].split_once('!')?;
            path.rsplit("::").next().map(str::trim)
        };
        if called() == Some(self.macro_name) { Ok(()) } else { Err(Refusal::OtherMacro) }
    }

    /// Whether this process has not yet seen the assertion pass. A long loop records only one pass.
    pub fn is_first_pass(&self) -> bool {
        static PASSED: Mutex<Vec<(usize, &str)>> = Mutex::new(Vec::new());
        let mut passed = PASSED.lock().unwrap_or_else(PoisonError::into_inner);
        let picture = (self.span.start, self.name);
        passed.binary_search(&picture).map_err(|at| passed.insert(at, picture)).is_err()
    }
}
