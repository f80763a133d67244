//! The picture parser: text in, a [`Document`] or a [`SyntaxError`] out, and back to text.
//!
//! This crate knows no tokens, cell types or files, so the macros, run-time parsing and the updater
//! of `grid` all parse a picture the same way. It is a private part of `grid`, and any release may
//! change it.

#![no_std]

extern crate alloc;

pub mod calls;
mod columns;
mod document;
mod error;
pub mod fenced;
mod glyphs;
pub mod literal;
mod marks;
pub mod number;
mod options;
mod parse;
pub mod printed;
pub mod rust;
pub mod script;
mod size;
mod style;
pub mod text;
pub mod unfenced;
pub mod write;

pub use document::{Arrow, CallItem, Caption, Document, Frame, ItemKind};
pub use error::{Cause, ErrorKind, SyntaxError};
pub use glyphs::{GlyphGrid, Symbol};
pub use options::{MACRO_LIMIT, Notation, Options, Origin, Purpose, TEXT_LIMIT};
pub use parse::parse;
pub use size::Size;
pub use style::{Layout, Quoting, Style};
pub use text::Row;

/// A range of bytes in a text.
pub type Span = core::ops::Range<usize>;
