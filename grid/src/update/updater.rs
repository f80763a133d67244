//! Bringing the pictures of an assertion up to date, and remembering what this process has done to each.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::string::String;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::vec::Vec;
use std::{fs, thread, vec};

use grid_syntax::Span;
use grid_syntax::text::position;

use super::refusal::{self, Refusal};
use super::replace::{Lock, Replacement};
use super::source::Sources;
use super::target::{Place, Target, is_named_as_expected};

pub(super) struct Updater {
    /// By the file, and the number of the assertion in it.
    history: BTreeMap<(PathBuf, Option<usize>), Outcome>,
    sources: Sources,
}

/// What has become of the pictures in one place. An assertion that sees another board there fails.
enum Outcome {
    /// They have passed, or have been restored.
    Kept,
    Redrawn {
        old: String,
        new: String,
    },
}

/// A file as it is now, and the pictures in it.
struct Found {
    text: String,
    span: Span,
    /// The line of their assertion, from 1.
    line: usize,
}

/// A file to replace, and what to print once that is done.
struct Change {
    file: Replacement,
    notice: String,
}

impl Updater {
    /// Keeps the other threads out until it is dropped.
    pub fn lock() -> MutexGuard<'static, Self> {
        static UPDATER: Mutex<Updater> =
            Mutex::new(Updater { history: BTreeMap::new(), sources: Sources::new() });
        UPDATER.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes the targets that pass. It fails if one of them has been redrawn for another board.
    pub fn keep(&mut self, targets: &[Target<'_>]) -> Result<(), Refusal> {
        for target in targets.iter().filter(|target| target.passes()) {
            if let Outcome::Redrawn { .. } =
                self.history.entry(key(target)).or_insert(Outcome::Kept)
            {
                return Err(conflict(target));
            }
        }
        Ok(())
    }

    /// Redraws every target that is wrong, or none.
    pub fn redraw(&mut self, targets: &[Target<'_>]) -> Result<(), Refusal> {
        self.check_should_not_panic(&targets[0])?;
        self.keep(targets)?;
        let lock = Lock::take()?;
        let mut changes = Vec::new();
        for target in targets.iter().filter(|target| !target.passes()) {
            changes.extend(self.plan(target)?);
        }
        apply(&lock, changes)
    }

    /// Puts back the pictures that this process has redrawn, as after an earlier round of a loop.
    pub fn restore(&mut self, targets: &[Target<'_>]) -> Result<(), Refusal> {
        for target in targets {
            let Some(Outcome::Redrawn { old, new }) = self.history.get(&key(target)) else {
                continue;
            };
            let old = old.clone();
            let new = new.clone();
            let lock = Lock::take()?;
            let found = self.find(target)?;
            if found.text[found.span.clone()] == new {
                apply(&lock, vec![self.change(target, found, &old, "restored")])?;
                self.history.insert(key(target), Outcome::Kept);
            } else {
                // Its redrawing was planned, but then refused.
                self.history.remove(&key(target));
            }
        }
        Ok(())
    }

    fn check_should_not_panic(&mut self, source: &Target<'_>) -> Result<(), Refusal> {
        let Place::Call(address) = source.place else { return Ok(()) };
        let tests = &self.sources.read(&source.path).map_err(Refusal::Unreadable)?.should_panic;
        if tests.covers(address.number, thread::current().name().unwrap_or_default()) {
            return Err(Refusal::ShouldPanic);
        }
        Ok(())
    }

    /// Returns `None` if the target already shows the actual board.
    fn plan(&mut self, target: &Target<'_>) -> Result<Option<Change>, Refusal> {
        let found = self.find(target)?;
        let old = String::from(&found.text[found.span.clone()]);
        let is_first = !self.history.contains_key(&key(target));
        if is_first && target.is_as_built(&old) {
            let new = target.redraw(&found.text, &found.span)?;
            let mut change = self.change(target, found, &new, "updated");
            if matches!(target.place, Place::File(_)) && !is_named_as_expected(&target.path) {
                change.notice += &refusal::drawn_once(target.name);
            }
            self.history.insert(key(target), Outcome::Redrawn { old, new });
            Ok(Some(change))
        } else if self.is_up_to_date(target, &found) {
            Ok(None)
        } else if is_first {
            Err(Refusal::Changed)
        } else {
            Err(conflict(target))
        }
    }

    /// A story may include one file twice, and has then not written it yet.
    fn is_up_to_date(&self, target: &Target<'_>, found: &Found) -> bool {
        match (self.history.get(&key(target)), target.place) {
            (Some(Outcome::Redrawn { new, .. }), Place::File(_)) => {
                target.is_up_to_date(new, &(0..new.len()))
            }
            _ => target.is_up_to_date(&found.text, &found.span),
        }
    }

    fn find(&mut self, target: &Target<'_>) -> Result<Found, Refusal> {
        let Place::Call(address) = target.place else {
            let text = fs::read_to_string(&target.path).map_err(Refusal::Unreadable)?;
            return Ok(Found { span: 0..text.len(), text, line: 1 });
        };
        let source = self.sources.read(&target.path).map_err(Refusal::Unreadable)?;
        let span = source.calls.find(&source.text, &address).ok_or(Refusal::Changed)?;
        let (line, _) = position(&source.text, span.start - address.head);
        Ok(Found { text: source.text.clone(), span, line })
    }

    fn change(&mut self, target: &Target<'_>, found: Found, pictures: &str, verb: &str) -> Change {
        if let Place::Call(_) = target.place {
            self.sources.replace(&target.path, found.span.clone(), pictures);
        }
        let mut new = found.text.clone();
        new.replace_range(found.span, pictures);
        let notice = refusal::notice(verb, target.name, found.line);
        Change { file: Replacement { path: target.path.clone(), old: found.text, new }, notice }
    }
}

fn key(target: &Target<'_>) -> (PathBuf, Option<usize>) {
    match target.place {
        Place::Call(address) => (target.path.clone(), Some(address.number)),
        Place::File(_) => (target.path.clone(), None),
    }
}

fn conflict(target: &Target<'_>) -> Refusal {
    match target.place {
        Place::Call(_) => Refusal::Conflict,
        Place::File(_) => Refusal::SharedFile,
    }
}

fn apply(lock: &Lock, changes: Vec<Change>) -> Result<(), Refusal> {
    let (files, notices): (Vec<Replacement>, String) =
        changes.into_iter().map(|change| (change.file, change.notice)).unzip();
    lock.replace_all(&files)?;
    // The test harness would hide an `eprintln!` from a test that passes.
    let _ = io::stderr().write_all(notices.as_bytes());
    Ok(())
}
