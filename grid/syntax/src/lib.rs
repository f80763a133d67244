//! The text of pictures: text in, pictures or an error out, and back again.
//!
//! This crate knows no tokens, cell types or files, so the macros, run-time parsing and the updater
//! of `grid` all read a picture the same way. It is a private part of `grid`, and any release may
//! change it.

#![no_std]

extern crate alloc;

pub mod body;
pub mod code;
mod error;
mod fenced;
pub mod literal;
pub mod number;
mod packed;
mod picture;
mod read;
pub mod site;
mod sketch;
pub mod text;
pub mod write;

pub use error::{Error, ErrorKind, Fault, excerpt};
pub use picture::{Block, Cell, Holder, Layout, Picture, Sink, Span, Style};
pub use read::{MACRO_LIMIT, Origin, Rules, TEXT_LIMIT, Want, read, read_fenced_output};
pub use sketch::{Glyph, Sketch};
