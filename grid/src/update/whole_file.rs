//! Updating a file that is written whole, as a recording is.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::string::String;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, writeln};

use super::environment::{check_not_ci, in_package};
use super::refusal::Refusal;
use super::replace::{Lock, Replacement};

/// Keeps every other updater out until it is dropped.
pub(crate) struct WholeFile {
    path: PathBuf,
    lock: Lock,
}

impl WholeFile {
    /// `path` starts at the root of the package.
    pub fn lock(path: &Path) -> Result<Self, Refusal> {
        check_not_ci()?;
        let path = in_package(path);
        if path.is_relative() {
            return Err(Refusal::NotStartedByCargo);
        }
        Ok(Self { path, lock: Lock::take()? })
    }

    /// Notes that an assertion relies on the file as it is now.
    pub fn keep(&self) {
        kept_files().insert(self.real_path());
    }

    pub fn is_kept(&self) -> bool {
        kept_files().contains(&self.real_path())
    }

    /// `old` is the text that was read, or `None` if there was no file.
    pub fn replace(&self, old: Option<String>, new: String) -> Result<(), Refusal> {
        match old {
            Some(old) => {
                self.lock.replace_all(&[Replacement { path: self.real_path(), old, new }])?
            }
            None => self.lock.create(&self.path, &new).map_err(Refusal::Unwritable)?,
        }
        self.keep();
        // The test harness would hide an `eprintln!` from a test that passes.
        let _ = writeln!(io::stderr(), "grid: recorded {:?}", self.path);
        Ok(())
    }

    fn real_path(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone())
    }
}

fn kept_files() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static KEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}
