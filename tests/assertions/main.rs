//! When each assertion passes, when it fails, and what it then reports.

mod boards;
mod hints;
mod large;
mod likeness;
mod printed;
mod reports;
mod spaces;
mod steps;
#[path = "../support/mod.rs"]
mod support;
mod unseen;

/// Checks the whole report with which `test` fails. `report` has a final line break.
#[track_caller]
fn fails_with(test: impl FnOnce(), report: &str) {
    pretty_assertions::assert_eq!(support::failure(test) + "\n", report);
}

/// The first line of the report with which `test` fails.
#[track_caller]
fn summary(test: impl FnOnce()) -> String {
    support::failure(test).lines().next().unwrap().to_owned()
}
