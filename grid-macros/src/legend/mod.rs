//! `#[derive(Glyph)]` and `legend!`. Both read their input into a [`Declaration`](declaration::Declaration), from
//! which the same impls are written.

mod declaration;
mod derive;
mod expand;
mod input;
mod knowledge;
mod unit_struct;

pub use derive::derive;
pub use input::declare;
