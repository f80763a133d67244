//! Searching for a board, or a whole game, on which your code goes wrong.
//!
//! Start with `search` on an [`Adapter`](crate::Adapter). Searches need the `std` feature.

// `starts` makes the boards that cases begin with. `boards` and `games` try the cases against one of the
// `laws`, and shrink the first that has a `bug`. The result is a `failure`, which `report` turns into text.

pub(crate) mod palette;

pub use palette::Palette;

#[cfg(feature = "std")]
mod boards;
#[cfg(feature = "std")]
mod bug;
#[cfg(feature = "std")]
mod builder;
#[cfg(feature = "std")]
mod failure;
#[cfg(feature = "std")]
mod games;
#[cfg(feature = "std")]
mod laws;
#[cfg(feature = "std")]
mod play;
#[cfg(feature = "std")]
mod random;
#[cfg(feature = "std")]
mod recording;
#[cfg(feature = "std")]
mod report;
#[cfg(feature = "std")]
mod settings;
#[cfg(feature = "std")]
mod starts;

#[cfg(feature = "std")]
pub use builder::{NoResult, Search};
#[cfg(feature = "std")]
pub use play::Play;
