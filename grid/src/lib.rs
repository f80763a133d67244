//! Before/after picture tests for board games, puzzles and simulations.
//!
//! [`grid!`] turns an ASCII board into a typed [`Grid`] at compile time, and [`frames!`] checks an
//! engine against a row of such pictures:
//!
//! ```
//! use grid::{connect4, frames};
//!
//! frames! {
//!     =====      =====      =====
//!     y . y      y . .      y . .
//!     r r .  =>  r . y  =>  r . .
//!     y . .      y r .      y r y
//!     =====      =====      =====
//! }
//! .assert_steps(connect4::update_whole_board);
//! ```
//!
//! | To | Use |
//! |---|---|
//! | draw a board | [`grid!`], [`grid_array!`], or [`str::parse`] at run time |
//! | give glyphs to your cells | [`#[derive(Glyph)]`](derive@Glyph), [`legend!`] |
//! | compare a board with a picture | [`assert_grid_eq!`], [`assert_picture!`] |
//! | check steps, on a `Grid` or on your own board | [`Frames::assert_steps`], [`Frames::assert_steps_on`] |
//! | use the engine | [`Grid::fall`], [`Grid::find_lines`], [`connect4`] |
//!
//! `GRID_UPDATE=1 cargo test` redraws the expected pictures that fail.
//!
//! # Features
//!
//! - `std` (default): colour in failure reports, and `GRID_UPDATE`. Without it the crate needs only
//!   `alloc`.
//! - `serde`: `Serialize` and `Deserialize` for [`Grid`].

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod assertions;
mod cells;
pub mod connect4;
mod container;
mod macros;
mod picture;
mod report;
mod rules;
#[cfg(feature = "std")]
mod update;

pub use cells::{FromGlyph, Glyph};
pub use container::{AnyKey, Coord, Count, Error, Grid, Key};
/// ```
/// #[derive(Debug, PartialEq, grid::Glyph)]
/// enum Tile {
///     #[glyph('.', ' ')]
///     Floor,
///     #[glyph('#')]
///     Wall,
///     #[glyph("k1")]
///     Key,
/// }
///
/// let level = grid::grid! { Tile: "# ." };
/// assert_eq!(level.packed().to_string(), "#..");
/// ```
pub use grid_macros::Glyph;
pub use grid_syntax::ErrorKind as ParseErrorKind;
pub use picture::{Drawing, Frames, ParseError};

/// What the macros expand to. None of it is public API, and any release may change it.
#[doc(hidden)]
pub mod __private {
    pub use alloc::format;
    pub use alloc::string::String;
    pub use core::prelude::v1::{Err, None, Ok, Option, PartialEq, Result, Some};
    pub use core::primitive::{bool, char, i128, str, u8};
    pub use core::{column, line};

    pub use grid_macros::{legend, picture};
    pub use grid_syntax::Glyph as Text;

    pub use crate::assertions::{assert_against_grid, assert_against_picture, assert_printed};
    pub use crate::cells::constant::*;
    pub use crate::cells::markers::*;
    pub use crate::cells::pick::*;
    pub use crate::cells::table::*;
    pub use crate::cells::{Draw, Drawn, Legend, Parse, Unread};
    pub use crate::picture::{draw, frames, grid, no_positions, parse, written};
    pub use crate::{
        __assert_grid_eq as assert_grid_eq, __message as message, __spelling as spelling,
        __table as table,
    };
}
