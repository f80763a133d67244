//! A test that has been set up, and fails if it is dropped before it has checked anything.

use alloc::rc::Rc;
use core::cell::Cell;
use core::panic::Location;

/// Clones share one state, so it is enough to run one of them.
#[derive(Clone)]
pub(crate) struct Pending(Rc<State>);

#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "nothing happens on a drop"))]
struct State {
    place: &'static Location<'static>,
    assertion: &'static str,
    has_run: Cell<bool>,
}

impl Pending {
    /// `assertion` names a method that would run the test.
    #[track_caller]
    pub fn new(assertion: &'static str) -> Self {
        Self(Rc::new(State { place: Location::caller(), assertion, has_run: Cell::new(false) }))
    }

    pub fn mark_as_run(&self) {
        self.0.has_run.set(true);
    }
}

/// Only `std` can tell that the thread is already panicking, when a second panic would abort.
#[cfg(feature = "std")]
impl Drop for State {
    fn drop(&mut self) {
        assert!(
            self.has_run.get() || std::thread::panicking(),
            "the test that was set up at {} was dropped, and has checked nothing\n\
             help: end it with an assertion, such as `.{}(…)`",
            self.place,
            self.assertion
        );
    }
}
