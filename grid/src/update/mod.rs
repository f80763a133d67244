//! `GRID_UPDATE=1`: rewriting the expected pictures that fail.
//!
//! A picture is addressed by its bytes in the file *as it was built*, which no update changes. A
//! journal keeps that text and the edits made to it, so every writer, in any thread or process,
//! derives the same new file from it under one lock.

mod band;
mod journal;
mod place;
mod refusal;
mod rewrite;
mod store;

use std::format;
use std::io::Write;
use std::string::String;
use std::sync::OnceLock;
use std::{env, io};

use grid_syntax::text::hash;

use crate::assertions::Verdict;
use journal::{Journal, Seen};
use place::Place;
use refusal::Refusal;
use store::Store;

/// Whether `GRID_UPDATE` is 1.
///
/// # Panics
///
/// If it has a value other than empty, 0 or 1.
#[track_caller]
pub(crate) fn is_asked() -> bool {
    static VALUE: OnceLock<std::ffi::OsString> = OnceLock::new();
    let value = VALUE.get_or_init(|| env::var_os("GRID_UPDATE").unwrap_or_default());
    assert!(
        value.is_empty() || value == "0" || value == "1",
        "GRID_UPDATE is {value:?}, but it must be 1 to update pictures, or 0 or empty to leave them"
    );
    value == "1"
}

/// Updates the source if that was asked, and returns the report if the assertion still fails.
pub(crate) fn settle(report: Option<String>, verdict: &Verdict, asked: bool) -> Option<String> {
    match (report, asked) {
        (None, false) => None,
        (Some(report), false) if rehearse(verdict).is_ok() => {
            Some(format!("{report}\n\n{}", refusal::OFFER))
        }
        (Some(report), false) => Some(report),
        // A pass matters only where another pass of a loop has failed.
        (None, true) => update(verdict)
            .err()
            .filter(|why| matches!(why, Refusal::Conflict))
            .map(|why| format!("{why}")),
        (Some(report), true) => update(verdict).err().map(|why| format!("{report}\n\n{why}")),
    }
}

/// Does all of an update but the writing.
fn rehearse(verdict: &Verdict) -> Result<(), Refusal> {
    let place = Place::of(verdict)?;
    let text = store::read_writable(&place.path)?;
    if hash(text.as_bytes()) != place.file_hash {
        return Err(Refusal::Changed);
    }
    place.check_caller(&text)?;
    rewrite::picture(&text, &place.span, verdict).map(drop)
}

fn update(verdict: &Verdict) -> Result<(), Refusal> {
    let place = Place::of(verdict)?;
    let passes = verdict.redraws.is_empty();
    if passes && !place.is_first_pass() {
        return Ok(());
    }
    let store = Store::lock(&place.path)?;
    let current = store::read_writable(&place.path)?;
    let mut journal = Journal::resume(store.journal().as_deref(), &current, place.file_hash)
        .ok_or(Refusal::Changed)?;
    place.check_caller(journal.built())?;
    let seen = if passes {
        Seen::Passed
    } else {
        Seen::Redrawn(rewrite::picture(journal.built(), &place.span, verdict)?)
    };
    let agrees = journal.record(place.span.clone(), seen);

    // The journal goes first. It accepts the file both as it is and as it will be, so a process
    // killed between the two writes leaves nothing to repair.
    store.save_journal(&journal.encode())?;
    let new = journal.updated();
    if new != current {
        store.save_source(&new)?;
        // The test harness hides what `eprintln!` prints in a test that passes.
        let notice =
            refusal::notice(if agrees && !passes { "updated" } else { "restored" }, &place);
        let _ = io::stderr().write_all(notice.as_bytes());
    }
    if agrees { Ok(()) } else { Err(Refusal::Conflict) }
}
