//! The failure report. It starts from a `Mismatch`, so it is compiled once, and not for each type.

mod boards;
mod colour;
mod hints;
mod list;
mod panels;
#[cfg(feature = "std")]
pub(crate) mod quiet;
mod scene;
mod sections;
mod step;
pub(crate) mod wording;

pub(crate) use sections::{Context, differences, is_small, paste, without_paste};
pub use step::Label;
pub(crate) use step::{MoveReport, Step, on_panic};
