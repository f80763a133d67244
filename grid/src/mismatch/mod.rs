//! What a failed comparison found, as plain data. The report and the updater both start from here.

mod axes;
mod found;
mod overlay;
mod redraw;

pub(crate) use axes::{Axes, Naming, Point, Rulers};
pub(crate) use found::{Difference, MOST_LISTED, Mismatch};
pub(crate) use overlay::Overlay;
pub(crate) use redraw::{Obstacle, Redraw, Request};
