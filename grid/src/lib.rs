//! Before/after picture tests for board games, puzzles and simulations.
//!
//! A **picture** is a board drawn in the source between two fences. [`grid!`] turns one into a typed
//! [`Grid`] at compile time. A picture test draws a board, runs your code on it, and draws the board
//! that should result:
//!
//! ```
//! use grid::connect4::{self, Board};
//! use grid::{assert_grid_eq, grid};
//!
//! let mut board: Board = grid! {
//!     =====
//!     y . r
//!     . . y
//!     =====
//! };
//! connect4::update_whole_board(&mut board);
//! assert_grid_eq!(
//!     board,
//!     grid! {
//!         =====
//!         . . r
//!         y . y
//!         =====
//!     }
//! );
//! ```
//!
//! The text of a cell, such as `y`, is its **glyph**. This reference describes each item. For a guide,
//! start with the README and the `docs` folder of the repository.
//!
//! | To | Use |
//! |---|---|
//! | draw a board | [`grid!`], [`grid_array!`], or [`str::parse`] at run time |
//! | give glyphs to your cells | [`#[derive(Glyph)]`](derive@Glyph), [`legend!`] |
//! | test a board of your own | [`Adapter`] |
//! | check a series of pictures | [`frames!`], with [`assert_moves`](story::Moves::assert_moves) or [`assert_steps`](Frames::assert_steps) |
//! | check an answer that is a set of cells | [`marks!`] |
//! | compare a board with a picture | [`assert_grid_eq!`], [`assert_picture!`] |
//! | read level files or FEN | [`Format`] |
//! | find a board or a game that fails | [`search`] |
//! | use the engine | [`Grid::fall`], [`Grid::find_lines`], [`connect4`] |
//!
//! `GRID_UPDATE=1 cargo test` redraws the expected pictures that fail.
//!
//! # Features
//!
//! - `std` (default): colour in failure reports, `GRID_UPDATE` and searches. Without it the crate
//!   needs only `alloc`.
//! - `serde`: `Serialize` and `Deserialize` for [`Grid`].

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod adapter;
mod assertions;
mod cells;
pub mod connect4;
mod container;
mod diff;
#[cfg(feature = "std")]
mod environment;
mod failure;
pub mod format;
mod macros;
mod pending;
mod picture;
#[cfg(feature = "std")]
mod quiet;
mod report;
mod rules;
pub mod search;
#[doc(alias = "steps")]
pub mod story;
#[cfg(feature = "std")]
mod update;

#[doc(inline)]
pub use adapter::Adapter;
// rustc prints the short name of a type unless its own module is hidden, and these are in errors.
#[doc(hidden)]
pub use cells::markers as __markers;
pub use cells::{FromGlyph, Glyph};
pub use container::{AnyKey, Coord, Count, Error, Grid, Key};
#[doc(inline)]
pub use format::Format;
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
pub use picture::{Drawing, ParseError};
pub use story::frames::Frames;

/// What the macros expand to. None of it is public API, and any release may change it.
#[doc(hidden)]
pub mod __private {
    pub use alloc::format;
    pub use alloc::string::{String, ToString};
    pub use core::include_str;
    pub use core::marker::PhantomData;
    pub use core::prelude::v1::{
        Clone, Copy, Debug, Err, None, Ok, PartialEq, Result, Sized, Some,
    };
    pub use core::primitive::{bool, i128, str};

    pub use grid_macros::{legend, picture};
    pub use grid_syntax::Symbol;
    pub use grid_syntax::number::is_integer;

    pub use crate::__message as message;
    pub use crate::assertions::{
        assert_against_grid, assert_against_picture, assert_printed, marks,
    };
    pub use crate::cells::constant::*;
    pub use crate::cells::fallback::*;
    pub use crate::cells::listed::*;
    pub use crate::cells::markers::*;
    pub use crate::cells::{Draw, Drawn, HasGlyphs, NoCell, Parse, Patterns};
    pub use crate::failure::Label;
    pub use crate::picture::embedded::{grid, no_positions, pictures};
    pub use crate::picture::{draw, parse};
    pub use crate::search::palette::{Choices, Listed};
    pub use crate::story::Accepted;
    pub use crate::story::frames::frames;
    pub use crate::story::moves::{Matcher, moves};
}
