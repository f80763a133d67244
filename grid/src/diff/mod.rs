//! The one comparison, and its result. Every assertion compares two boards here.
//!
//! A [`Diff`] has no type parameters, so the report and the updater are compiled once, and not once
//! for each cell type.

mod cells;
mod comparison;
mod coords;
mod placement;
mod snapshot;

pub(crate) use cells::{Expect, Expected};
pub use cells::{Fit, Seen};
pub(crate) use comparison::{CellValues, Comparison, Diff, MAX_LISTED, Side};
pub(crate) use coords::{coords, grid_size};
pub(crate) use placement::{Anchor, Axes, Naming, Placement, Point};
pub(crate) use snapshot::Snapshot;
