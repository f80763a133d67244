//! What has been done to one file since it was built.

use std::io;
use std::path::Path;
use std::string::{String, ToString};
use std::sync::Arc;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::Span;

use super::environment::{build_time, this_run};
use super::log::{Log, Record};
use super::source::BuiltFile;

/// What an assertion found.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Finding {
    Passed,
    /// These bytes of the built file should be this text.
    Redrawn(Span, String),
    /// Different things at different times. Its picture stays as it was built.
    Conflict,
}

#[derive(Clone)]
struct Note {
    /// Orders the calls as they stand in the built file.
    key: u64,
    /// The test run that made the entry.
    run: String,
    seen: Finding,
}

pub(super) struct Journal {
    pub log: Log,
    /// Kept from the first edit on, after which the file no longer has it.
    built: Option<Arc<BuiltFile>>,
    /// In the order of the file. A list is much cheaper to compile than a `BTreeMap`.
    entries: Vec<Note>,
    /// The entry that undoes the last edit, which a killed process may not have made.
    undo: Option<Note>,
    last_run: String,
}

impl Journal {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self {
            log: Log::open(path)?,

            built: None,
            entries: Vec::new(),
            undo: None,
            last_run: String::new(),
        })
    }

    /// Takes in what other processes have written. The caller has the lock.
    pub fn catch_up(&mut self) -> io::Result<()> {
        let (records, is_new) = self.log.catch_up()?;
        if is_new {
            self.forget();
        }
        records.into_iter().for_each(|record| _ = self.replay(record));
        Ok(())
    }

    /// Whether it was started before this program was built, and so is about an earlier text.
    fn is_outdated(&self) -> bool {
        self.log.started().is_none_or(|started| started < build_time())
    }

    /// Notes that the call with this key passed. Returns `false`, having noted nothing, if its
    /// picture has been redrawn or is in conflict.
    pub fn pass(&mut self, key: u64) -> io::Result<bool> {
        let is_spent = self.last_run != this_run() && !self.entries.iter().any(Note::is_edit);
        if self.is_outdated() || is_spent {
            self.restart(Vec::new())?;
        }
        match self.find(key).map(|at| &self.entries[at]) {
            Ok(entry)
                if entry.is_edit()
                    || (entry.run == this_run() && entry.seen == Finding::Conflict) =>
            {
                Ok(false)
            }
            _ => self.record(key, Finding::Passed),
        }
    }

    /// The text that the edits so far were made to, and that `has_call` finds the call in. `None` if
    /// something other than an update has changed the call since the build.
    pub fn resume(
        &mut self,
        current: &str,
        has_call: &dyn Fn(&BuiltFile) -> bool,
    ) -> io::Result<Option<Arc<BuiltFile>>> {
        if !self.is_outdated() && self.built.as_deref().is_some_and(has_call) {
            if self.updated() == current {
                return Ok(self.built.clone());
            } else if let Some(undo) =
                self.undo.clone().filter(|undo| self.updated_but(Some(undo)) == current)
            {
                return self.write(undo).map(|()| self.built.clone());
            }
        }
        let built = BuiltFile::new(current.into());
        if !has_call(&built) {
            return Ok(None);
        }
        // Any edits have been undone or built since, and must not come back.
        let is_kept =
            |entry: &&Note| !self.is_outdated() && entry.run == this_run() && !entry.is_edit();
        self.restart(self.entries.iter().filter(is_kept).cloned().list())?;
        self.log.append(&["built", current])?;
        self.built = Some(Arc::new(built));
        Ok(self.built.clone())
    }

    /// Notes what the call with this key found. Returns `false` if it has found something else in
    /// this run, or if its picture is inside another that is redrawn.
    pub fn record(&mut self, key: u64, seen: Finding) -> io::Result<bool> {
        let earlier = self.find(key).ok().map(|at| &self.entries[at]);
        let overlaps = |span: &Span| {
            let is_over = |entry: &Note| matches!(&entry.seen, Finding::Redrawn(other, _) if other.start < span.end && span.start < other.end);
            self.entries.iter().any(|entry| entry.key != key && is_over(entry))
        };
        let agrees = earlier.is_none_or(|entry| entry.run != this_run() || entry.seen == seen)
            && !matches!(&seen, Finding::Redrawn(span, _) if overlaps(span));
        self.write(Note {
            key,
            run: this_run().into(),
            seen: if agrees { seen } else { Finding::Conflict },
        })?;
        Ok(agrees)
    }

    /// The file with every edit made.
    pub fn updated(&self) -> String {
        self.updated_but(None)
    }

    /// The same, with `other` in place of the entry for its picture.
    fn updated_but(&self, other: Option<&Note>) -> String {
        let built = self.built.as_ref().map_or("", |built| &built.text);
        let (mut text, mut copied) = (String::new(), 0);
        for entry in &self.entries {
            if let Finding::Redrawn(span, picture) =
                &other.filter(|other| other.key == entry.key).unwrap_or(entry).seen
            {
                text.extend([&built[copied..span.start], picture]);
                copied = span.end;
            }
        }
        text + &built[copied..]
    }

    fn find(&self, key: u64) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&key, |entry| entry.key)
    }

    fn forget(&mut self) {
        (self.built, self.undo) = (None, None);
        self.entries.clear();
    }

    fn restart(&mut self, kept: Vec<Note>) -> io::Result<()> {
        self.forget();
        self.log.restart()?;
        kept.into_iter().try_for_each(|entry| self.write(entry))
    }

    fn write(&mut self, entry: Note) -> io::Result<()> {
        let key = entry.key.to_string();
        match &entry.seen {
            Finding::Passed => self.log.append(&["passed", &key, &entry.run]),
            Finding::Conflict => self.log.append(&["conflict", &key, &entry.run]),
            Finding::Redrawn(span, text) => self.log.append(&[
                "redrawn",
                &key,
                &entry.run,
                &span.start.to_string(),
                &span.end.to_string(),
                text,
            ]),
        }?;
        self.insert(entry);
        Ok(())
    }

    fn replay(&mut self, record: Record) -> Option<()> {
        let entry = |key: &str, run: &str, seen| {
            Some(Note { key: key.parse().ok()?, run: run.into(), seen })
        };
        match record.iter().map(String::as_str).list()[..] {
            ["built", text] => self.built = Some(Arc::new(BuiltFile::new(text.into()))),
            ["passed", key, run] => self.insert(entry(key, run, Finding::Passed)?),
            ["conflict", key, run] => self.insert(entry(key, run, Finding::Conflict)?),
            ["redrawn", key, run, from, end, text] => self.insert(entry(
                key,
                run,
                Finding::Redrawn(from.parse().ok()?..end.parse().ok()?, text.into()),
            )?),
            _ => return None,
        }
        Some(())
    }

    fn insert(&mut self, entry: Note) {
        self.last_run.clone_from(&entry.run);
        let at = self.find(entry.key).unwrap_or_else(|at| {
            self.entries
                .insert(at, Note { key: entry.key, run: String::new(), seen: Finding::Passed });
            at
        });
        let earlier = std::mem::replace(&mut self.entries[at], entry);
        if earlier.seen != self.entries[at].seen
            && (earlier.is_edit() || self.entries[at].is_edit())
        {
            self.undo = Some(earlier);
        }
    }
}

impl Note {
    fn is_edit(&self) -> bool {
        matches!(self.seen, Finding::Redrawn(..))
    }
}
