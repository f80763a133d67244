//! `#[derive(Glyph)]` and `legend!`. Both read their input into a [`Declaration`](table::Declaration), from
//! which the same impls are written.

mod declare;
mod derive;
mod expand;
mod knowledge;
mod table;

pub use declare::declare;
pub use derive::derive;
