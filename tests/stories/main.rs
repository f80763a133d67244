//! Moves, adapters, patterns and searches: when they pass, and that they cannot pass wrongly.

mod adapters;
mod blame;
mod captions;
mod concise;
mod counter;
mod derived;
mod dropped;
mod games;
mod laws;
mod legends;
mod marks;
mod moves;
#[path = "../support/odd.rs"]
mod odd;
mod planted;
mod rack;
mod random_boards;
mod reach;
mod recordings;
mod search;
mod search_options;
mod seeds;
mod stored;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/three.rs"]
mod three;

/// Checks the whole report with which `test` fails. `report` has a final line break.
#[track_caller]
fn fails_with<R>(test: impl FnOnce() -> R, report: &str) {
    pretty_assertions::assert_eq!(support::failure(test) + "\n", report);
}

/// Checks that the report with which `test` fails has this text in it.
#[track_caller]
fn fails_saying<R>(test: impl FnOnce() -> R, text: &str) {
    let report = support::failure(test);
    assert!(report.contains(text), "{text:?} is not in:\n{report}");
}
