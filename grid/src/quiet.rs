//! Catching the panics of the user's code, and keeping those that a search expects off the screen.

use std::any::Any;
use std::boxed::Box;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::string::{String, ToString};
use std::sync::Once;

std::thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static IS_SILENT: Cell<bool> = const { Cell::new(false) };
    /// The last panic of this thread inside [`catch`].
    static LATEST: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

/// A panic that was caught.
#[derive(Clone)]
pub(crate) struct Panic {
    pub message: String,
    /// Its file, line and column, unless it came from another thread.
    pub place: Option<String>,
}

impl Panic {
    /// Whether two panics seem to be one bug. The numbers in a message change as a case is shrunk.
    pub fn is_like(&self, other: &Self) -> bool {
        let words = |panic: &Self| {
            panic
                .message
                .lines()
                .next()
                .unwrap_or_default()
                .replace(|c: char| c.is_ascii_digit(), "")
        };
        self.place == other.place && (self.place.is_some() || words(self) == words(other))
    }
}

/// Whether this thread is inside [`catch`].
pub(crate) fn is_catching() -> bool {
    IS_CATCHING.try_with(Cell::get).unwrap_or(false)
}

/// Runs `work`, and returns any panic. That is printed as usual, unless this is done [`silently`].
pub(crate) fn catch<R>(work: impl FnOnce() -> R) -> Result<R, Panic> {
    // The hook is never removed, because putting the old one back would race with other tests.
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|payload| {
        // After `resume_unwind`, the latest panic that the hook has seen may be another one.
        let message = message_of(&*payload);
        LATEST
            .take()
            .filter(|latest| latest.message == message)
            .unwrap_or(Panic { message, place: None })
    })
}

/// Runs `work`, and prints none of the panics that it catches. Those of other threads print as before.
pub(crate) fn silently<R>(work: impl FnOnce() -> R) -> R {
    struct Restore(bool);

    impl Drop for Restore {
        fn drop(&mut self) {
            IS_SILENT.set(self.0);
        }
    }

    let _restore = Restore(IS_SILENT.replace(true));
    work()
}

pub(crate) fn message_of(payload: &dyn Any) -> String {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or(payload.downcast_ref::<&str>().copied())
        .unwrap_or("(the panic value is not a string)")
        .into()
}

fn install_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if is_catching() {
            let place = panic.location().map(ToString::to_string);
            LATEST.set(Some(Panic { message: message_of(panic.payload()), place }));
        }
        if !(is_catching() && IS_SILENT.get() && cfg!(panic = "unwind")) {
            usual(panic);
        }
    }));
}
