//! From what an assertion has found to the files on disk.

use std::io::Write;
use std::string::String;
use std::sync::Arc;
use std::vec::Vec;
use std::{format, io};

use super::environment::is_nextest;
use super::journal::Finding;
use super::refusal::{self, Refusal};
use super::source::BuiltFile;
use super::store::{self, Locked, Store};
use super::target::{Target, targets};
use crate::mismatch::Request;
use grid_syntax::Gather;

/// Updates the pictures if that was asked, and returns the report if the assertion still fails.
pub(crate) fn settle(report: Option<String>, request: &Request, asked: bool) -> Option<String> {
    match (report, asked) {
        (None, false) => None,
        (Some(report), false) if rehearse(request).is_ok() => {
            if is_nextest() {
                std::eprintln!("{}", refusal::NEXTEST_TIP);
            }
            Some(format!("{report}\n\n{}", refusal::OFFER))
        }
        (Some(report), false) => Some(report),
        // A pass matters only where another assertion has failed with the same picture.
        (None, true) => match update(request) {
            Err(why @ (Refusal::Conflict | Refusal::SharedFile)) => Some(format!("{why}")),
            _ => None,
        },
        (Some(report), true) => update(request).err().map(|why| format!("{report}\n\n{why}")),
    }
}

/// Does all of an update but the writing.
fn rehearse(request: &Request) -> Result<(), Refusal> {
    for target in
        targets(request)?.iter().filter(|target| target.site().is_some() || !target.passes())
    {
        let built = store::with(&target.path, |store| store.current())?;
        plan(target, &built)?;
    }
    Ok(())
}

/// What to note for a target, once the assertion has failed.
fn plan(target: &Target<'_>, built: &BuiltFile) -> Result<Finding, Refusal> {
    let span = target.find(built).ok_or(Refusal::Changed)?;
    target.check_caller(built, &span)?;
    if target.passes() {
        return Ok(Finding::Passed);
    }
    store::with(&target.path, |store| store.check_writable())?;
    target.edit(built, span).map(|(span, text)| Finding::Redrawn(span, text))
}

/// No file is written unless every one can be.
fn update(request: &Request) -> Result<(), Refusal> {
    let targets = targets(request)?;
    let plans = targets.iter().map(|target| {
        if request.redraws.is_empty() || (target.passes() && target.site().is_none()) {
            return Ok(Finding::Passed);
        }
        let built = store::with(&target.path, |store| {
            store.locked(|file| resume(target, file)).map(|(built, _)| built)
        })?;
        plan(target, &built)
    });
    let plans = plans.gather::<Result<Vec<_>, _>>()?;
    targets.iter().zip(plans).try_for_each(|(target, seen)| {
        store::with(&target.path, |store| record(target, seen, store))
    })
}

/// The file as it was built, and as it is now.
fn resume(target: &Target<'_>, file: &mut Locked<'_>) -> Result<(Arc<BuiltFile>, String), Refusal> {
    let current = file.read()?;
    let built =
        file.journal(|journal| journal.resume(&current, &|built| target.find(built).is_some()))?;
    Ok((built.ok_or(Refusal::Changed)?, current))
}

fn record(target: &Target<'_>, seen: Finding, store: &mut Store) -> Result<(), Refusal> {
    let passes = seen == Finding::Passed;
    if passes && !store.is_first_pass(target.key()) {
        return Ok(());
    }
    store.locked(|file| {
        if passes && file.journal(|journal| journal.pass(target.key()))? {
            return Ok(());
        }
        // The journal goes first. It accepts the file both as it is and as it will be, so a process
        // killed between the two writes leaves nothing to repair.
        let (_, current) = resume(target, file)?;
        let (agrees, new) =
            file.journal(|journal| Ok((journal.record(target.key(), seen)?, journal.updated())))?;
        if new != current {
            file.save(&new)?;
            // The test harness hides what `eprintln!` prints in a test that passes.
            let notice = refusal::notice(
                if agrees && !passes { "updated" } else { "restored" },
                target.name,
                target.site().map(|site| site.call.0),
            );
            let _ = io::stderr().write_all(notice.as_bytes());
        }
        match target.site() {
            _ if agrees => Ok(()),
            Some(_) => Err(Refusal::Conflict),
            None => Err(Refusal::SharedFile),
        }
    })
}
