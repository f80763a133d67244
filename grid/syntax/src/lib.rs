//! The text of pictures: text in, a [`Document`] or a [`SyntaxError`] out, and back again.
//!
//! This crate knows no tokens, cell types or files, so the macros, run-time parsing and the updater
//! of `grid` all read a picture the same way. It is a private part of `grid`, and any release may
//! change it.

#![no_std]

extern crate alloc;

pub mod comments;
mod document;
pub mod encoding;
mod error;
pub mod forms;
mod gather;
pub mod literal;
pub mod number;
mod options;
mod read;
mod sketch;
pub mod text;

pub use document::{Arrow, CallItem, Document, Form, Frame, ItemKind, Layout, Style};
pub use error::{Advice, ErrorKind, Fault, NOTES, SyntaxError, advise};
pub use gather::Gather;
pub use options::{MACRO_LIMIT, Notation, Options, Origin, Purpose, TEXT_LIMIT};
pub use read::read;
pub use sketch::{Sketch, Symbol};
pub use text::Span;
