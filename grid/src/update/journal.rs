//! What has been done to one source file since it was built.

use std::string::{String, ToString};
use std::sync::OnceLock;
use std::vec::Vec;
use std::{env, format};

use grid_syntax::Span;
use grid_syntax::text::hash;

/// What an assertion found.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Seen {
    Passed,
    /// Its picture should be this text.
    Redrawn(String),
    /// Different things at different times. Its picture stays as it was built.
    Conflict,
}

struct Entry {
    /// The picture's bytes in the file as it was built.
    picture: Span,
    /// The test run that made the entry.
    run: String,
    seen: Seen,
}

pub(super) struct Journal {
    built: String,
    /// The hash of the file as it was found, which it keeps if the next write does not happen.
    found_hash: u64,
    /// In the order of the file. A list is much cheaper to compile than a `BTreeMap`.
    entries: Vec<Entry>,
}

impl Journal {
    /// The journal that explains how the file that was built became `current`, or `None` if
    /// something other than an update has changed it.
    pub fn resume(saved: Option<&str>, current: &str, built_hash: u64) -> Option<Self> {
        let found_hash = hash(current.as_bytes());
        let saved =
            saved.and_then(Self::decode).filter(|saved| hash(saved.built.as_bytes()) == built_hash);
        if found_hash == built_hash {
            let mut entries = saved.map(|saved| saved.entries).unwrap_or_default();
            // Any edits have been undone, and must not come back.
            entries
                .retain(|entry| entry.run == this_run() && !matches!(entry.seen, Seen::Redrawn(_)));
            return Some(Self { built: current.into(), found_hash, entries });
        }
        let saved =
            saved.filter(|saved| saved.found_hash == found_hash || saved.updated() == current)?;
        Some(Self { found_hash, ..saved })
    }

    /// The file as it was built.
    pub fn built(&self) -> &str {
        &self.built
    }

    /// Notes what the assertion with this picture found. Returns `false` if it has found something
    /// else in this run.
    pub fn record(&mut self, picture: Span, seen: Seen) -> bool {
        let at = self.entries.partition_point(|entry| entry.picture.start < picture.start);
        let is_known = self.entries.get(at).is_some_and(|entry| entry.picture == picture);
        let earlier = is_known.then(|| self.entries.remove(at));
        let agrees = earlier.is_none_or(|entry| entry.run != this_run() || entry.seen == seen);
        let seen = if agrees { seen } else { Seen::Conflict };
        self.entries.insert(at, Entry { picture, run: this_run().into(), seen });
        agrees
    }

    /// The file with every edit made.
    pub fn updated(&self) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for entry in &self.entries {
            if let Seen::Redrawn(picture) = &entry.seen {
                text.extend([&self.built[copied..entry.picture.start], picture]);
                copied = entry.picture.end;
            }
        }
        text + &self.built[copied..]
    }

    /// A hash of the rest, then fields that each start with their length.
    pub fn encode(&self) -> String {
        let mut fields = Vec::from([self.built.clone(), self.found_hash.to_string()]);
        for Entry { picture: Span { start, end }, run, seen } in &self.entries {
            let seen = match seen {
                Seen::Passed => "passed".into(),
                Seen::Conflict => "conflict".into(),
                Seen::Redrawn(picture) => format!("redrawn {picture}"),
            };
            fields.extend([start.to_string(), end.to_string(), run.clone(), seen]);
        }
        let body: String = fields.iter().map(|field| format!("{}:{field}", field.len())).collect();
        format!("{}:{body}", hash(body.as_bytes()))
    }

    fn decode(saved: &str) -> Option<Self> {
        let (checksum, mut rest) = saved.split_once(':')?;
        if checksum.parse() != Ok(hash(rest.as_bytes())) {
            return None;
        }
        let mut field = || {
            let (len, tail) = rest.split_once(':')?;
            let field;
            (field, rest) = tail.split_at_checked(len.parse().ok()?)?;
            Some(field)
        };
        let mut journal = Self {
            built: field()?.into(),
            found_hash: field()?.parse().ok()?,
            entries: Vec::new(),
        };
        while let Some(start) = field() {
            let (picture, run) = (start.parse().ok()?..field()?.parse().ok()?, field()?.into());
            let seen = match field()? {
                "passed" => Seen::Passed,
                "conflict" => Seen::Conflict,
                other => Seen::Redrawn(other.strip_prefix("redrawn ")?.into()),
            };
            journal.entries.push(Entry { picture, run, seen });
        }
        Some(journal)
    }
}

/// A name that all the test processes of one `cargo test` or `cargo nextest run` share.
fn this_run() -> &'static str {
    static RUN: OnceLock<String> = OnceLock::new();
    RUN.get_or_init(|| {
        env::var("NEXTEST_RUN_ID").ok().or_else(parent_process).unwrap_or_else(this_process)
    })
}

/// If the system tells that Cargo started this process, Cargo's number and start time. The number
/// alone comes round again.
fn parent_process() -> Option<String> {
    let field = |process: &str, n| {
        let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
        status.rsplit_once(')')?.1.split_whitespace().nth(n).map(String::from)
    };
    let parent = field("self", 1)?;
    let is_cargo = std::fs::read_to_string(format!("/proc/{parent}/comm")).ok()? == "cargo\n";
    is_cargo.then_some(format!("{parent} {}", field(&parent, 19)?))
}

fn this_process() -> String {
    format!("{} {:?}", std::process::id(), std::time::SystemTime::now())
}
