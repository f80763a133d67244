//! `GRID_UPDATE=1`: rewriting the expected pictures that fail.
//!
//! A picture is identified by its position in the file *as it was built*, which no update changes. A
//! journal keeps that text and the edits made to it. Every writer, in any thread or process, takes a
//! lock, adds its edit to the journal, and derives the whole new file from it.

mod edit;
mod environment;
mod journal;
mod log;
mod outline;
mod permissions;
mod refusal;
mod source;
mod store;
mod target;
mod test_run;

use std::io::{self, Write};
use std::string::String;
use std::sync::Arc;
use std::vec::Vec;

pub(crate) use environment::is_requested;

use crate::failure::{Assertion, Failure};
use journal::Finding;
use refusal::Refusal;
use source::IndexedFile;
use store::{Locked, Stores};
use target::{Target, targets};

/// Rewrites the pictures that are wrong.
pub(crate) fn rewrite(assertion: Assertion<'_>, failure: &Failure) -> Result<(), Refusal> {
    let targets = targets(assertion, Some(failure))?;
    let mut stores = Stores::lock();
    // No file is written until the new text of every file is known.
    let mut findings = Vec::new();
    for target in &targets {
        findings.push(if target.passes() && !target.is_call() {
            Finding::Passed
        } else {
            let (built, _) = stores.get(&target.path)?.locked(|file| resume(target, file))?;
            target.plan(&built)?
        });
    }
    targets
        .iter()
        .zip(findings)
        .try_for_each(|(target, finding)| record(&mut stores, target, finding))
}

/// Records that an assertion has passed. That is an error only if the same pictures have been
/// redrawn for another board, as in a loop.
pub(crate) fn record_pass(assertion: Assertion<'_>) -> Result<(), Refusal> {
    let recorded = targets(assertion, None).and_then(|targets| {
        let mut stores = Stores::lock();
        targets.iter().try_for_each(|target| record(&mut stores, target, Finding::Passed))
    });
    match recorded {
        Err(conflict @ (Refusal::Conflict | Refusal::SharedFile)) => Err(conflict),
        _ => Ok(()),
    }
}

/// The line that suggests an update, if the pictures could be rewritten.
///
/// The edit is worked out in memory, because only that shows whether a comment would be lost or the
/// board would not fit. This takes no lock, and touches neither the journal nor the file.
pub(crate) fn offer(assertion: Assertion<'_>, failure: &Failure) -> Option<&'static str> {
    for target in targets(assertion, Some(failure)).ok()? {
        if target.is_call() || !target.passes() {
            let file = IndexedFile::load(&target.path).ok()?;
            target.plan(&file).ok()?;
        }
    }
    if environment::nextest_run().is_some() {
        std::eprintln!("{}", refusal::NEXTEST_TIP);
    }
    Some(refusal::OFFER)
}

/// Returns the file as it was built, and as it is now.
fn resume(
    target: &Target<'_>,
    file: &mut Locked<'_>,
) -> Result<(Arc<IndexedFile>, String), Refusal> {
    let current = file.read()?;
    let built = file.journal.resume(&current, |built| target.find(built).is_some())?;
    Ok((built.ok_or(Refusal::Changed)?, current))
}

/// Adds a finding to the journal, and brings the file up to date.
fn record(stores: &mut Stores, target: &Target<'_>, finding: Finding) -> Result<(), Refusal> {
    let store = stores.get(&target.path)?;
    let passes = finding == Finding::Passed;
    if passes && !store.is_first_pass(target.key()) {
        return Ok(());
    }
    store.locked(|file| {
        if passes && file.journal.try_note_pass(target.key())? {
            return Ok(());
        }
        // The journal is written first. It accepts the file both with and without the last edit, so a
        // process that is killed between the two writes leaves nothing to repair.
        let (built, current) = resume(target, file)?;
        let agrees = file.journal.note_finding(target.key(), finding)?;
        let new = file.journal.updated();
        if new != current {
            file.save(&current, &new)?;
            let verb = if agrees && !passes { "updated" } else { "restored" };
            let mut notice = refusal::notice(verb, target.name, target.line(&built));
            if agrees && target.may_be_input() {
                notice += &refusal::drawn_once(target.name);
            }
            // The test harness would hide an `eprintln!` from a test that passes.
            let _ = io::stderr().write_all(notice.as_bytes());
        }
        match (agrees, target.is_call()) {
            (true, _) => Ok(()),
            (false, true) => Err(Refusal::Conflict),
            (false, false) => Err(Refusal::SharedFile),
        }
    })
}
