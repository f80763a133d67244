//! The end of every assertion: it passes, updates the source, or panics with a report.

use alloc::format;
use alloc::string::String;

use crate::failure::{Assertion, Failure};
use crate::report;
#[cfg(feature = "std")]
use crate::{quiet, update};

/// Formats the message that the user gave to an assertion.
pub type Message<'a> = Option<&'a mut dyn FnMut() -> String>;

#[track_caller]
pub(crate) fn conclude(
    assertion: Assertion<'_>,
    result: Result<(), Failure>,
    message: Message<'_>,
) {
    if let Some(report) = update_or_report(assertion, result) {
        let message = message.map_or_else(String::new, |message| format!("{}\n", message()));
        panic!("{message}{report}");
    }
}

/// Whether wrong pictures are being redrawn. They never are for the boards that a search tries.
#[cfg(feature = "std")]
#[track_caller]
pub(crate) fn is_updating() -> bool {
    update::is_requested() && !quiet::is_catching()
}

#[cfg(not(feature = "std"))]
pub(crate) fn is_updating() -> bool {
    false
}

/// Returns the report if the assertion fails, even after any update.
#[cfg(feature = "std")]
#[track_caller]
fn update_or_report(assertion: Assertion<'_>, result: Result<(), Failure>) -> Option<String> {
    match (result, is_updating()) {
        (Ok(()), false) => None,
        (Ok(()), true) => {
            update::record_pass(assertion).err().map(|conflict| format!("{conflict}"))
        }
        (Err(failure), true) => {
            let refusal = update::rewrite(assertion, &failure).err()?;
            Some(format!("{}\n\n{refusal}", report::render(&failure, assertion)))
        }
        (Err(failure), false) => {
            let mut report = report::render(&failure, assertion);
            if !quiet::is_catching()
                && let Some(offer) = update::offer(assertion, &failure)
            {
                report += &format!("\n\n{offer}");
            }
            Some(report)
        }
    }
}

#[cfg(not(feature = "std"))]
fn update_or_report(assertion: Assertion<'_>, result: Result<(), Failure>) -> Option<String> {
    result.err().map(|failure| report::render(&failure, assertion))
}
