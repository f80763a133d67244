//! What several test programs share.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// The message with which `test` panics. Colour and the offer to update are left out, since both
/// depend on where the tests run.
#[track_caller]
pub fn failure<R>(test: impl FnOnce() -> R) -> String {
    let Err(payload) = catch_unwind(AssertUnwindSafe(test)) else { panic!("it did not fail") };
    let message = match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().expect("a text").to_string(),
    };
    let colours = ["\x1b[1m", "\x1b[31m", "\x1b[32m", "\x1b[0m"];
    let offer = "\n\nto accept the actual board, run the tests with GRID_UPDATE=1";
    colours.into_iter().chain([offer]).fold(message, |text, part| text.replace(part, ""))
}

/// The same cases in every run, and no file of failures.
#[allow(dead_code, reason = "not every test program has property tests")]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
