//! Searching for a board, or a whole game, on which your code goes wrong.
//!
//! Start with `search` on an [`Adapter`](crate::Adapter). Searches need the `std` feature.

#[cfg(feature = "std")]
mod boards;
#[cfg(feature = "std")]
mod builder;
#[cfg(feature = "std")]
mod counts;
#[cfg(feature = "std")]
mod game_check;
#[cfg(feature = "std")]
mod games;
#[cfg(feature = "std")]
mod lists;
#[cfg(feature = "std")]
mod misplaced;
#[cfg(feature = "std")]
mod outcome;
pub(crate) mod palette;
#[cfg(feature = "std")]
mod paste;
#[cfg(feature = "std")]
mod play;
#[cfg(feature = "std")]
mod random;
#[cfg(feature = "std")]
mod settings;
#[cfg(feature = "std")]
mod shrink;
#[cfg(feature = "std")]
mod starts;

#[cfg(feature = "std")]
pub use builder::{NoResult, Search};
pub use palette::Palette;
#[cfg(feature = "std")]
pub use play::Play;
