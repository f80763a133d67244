//! `GRID_UPDATE=1`: rewriting the expected pictures that fail.
//!
//! `target.rs` lists the places that hold an assertion's pictures. `updater.rs` finds each in its file
//! as that is now, `edit` works out the new text, and `replace.rs` writes it.

mod edit;
mod environment;
mod refusal;
mod replace;
mod should_panic;
mod source;
mod target;
mod updater;
mod whole_file;

use std::vec::Vec;

pub(crate) use environment::{in_package, is_requested};
pub(crate) use refusal::Refusal;
pub(crate) use whole_file::WholeFile;

use crate::failure::{Assertion, Failure};
use target::{Target, targets};
use updater::Updater;

/// Rewrites the pictures that are wrong.
pub(crate) fn rewrite(assertion: Assertion<'_>, failure: &Failure) -> Result<(), Refusal> {
    let mut updater = Updater::lock();
    let result = wrong_targets(assertion, failure).and_then(|targets| updater.redraw(&targets));
    result.map_err(|refusal| undo(&mut updater, assertion, refusal))
}

/// Records that an assertion has passed. That is an error only if the same pictures have been
/// redrawn for another board, as in a loop.
pub(crate) fn record_pass(assertion: Assertion<'_>) -> Result<(), Refusal> {
    let Ok(targets) = targets(assertion, &[]) else { return Ok(()) };
    let mut updater = Updater::lock();
    updater.keep(&targets).map_err(|refusal| undo(&mut updater, assertion, refusal))
}

/// The line that suggests an update, unless it is plain that one would be refused.
pub(crate) fn offer(assertion: Assertion<'_>, failure: &Failure) -> Option<&'static str> {
    wrong_targets(assertion, failure).ok()?;
    if environment::is_nextest() {
        std::eprintln!("{}", refusal::NEXTEST_TIP);
    }
    Some(refusal::OFFER)
}

fn wrong_targets<'a>(
    assertion: Assertion<'a>,
    failure: &'a Failure,
) -> Result<Vec<Target<'a>>, Refusal> {
    targets(assertion, failure.pictures_to_update().map_err(Refusal::Failed)?)
}

/// A refusal says that the pictures are as they were, so any that were redrawn earlier are put back.
fn undo(updater: &mut Updater, assertion: Assertion<'_>, refusal: Refusal) -> Refusal {
    let Ok(targets) = targets(assertion, &[]) else { return refusal };
    match updater.restore(&targets) {
        Ok(()) => refusal,
        Err(why) => Refusal::NotRestored(why.into()),
    }
}
