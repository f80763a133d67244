//! What a `Format` reads with, and what it finds.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Grid;
use crate::cells::Parse;

/// A legend for cells `T`: the unit struct of a [`legend!`](crate::legend), or `Some` of one for
/// cells in an `Option`. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no legend for these cells",
    note = "pass the unit struct that `legend!` declares; for a type with glyphs of its own, use `parse` or `pictures`"
)]
pub trait Legend<T>: Parse<T> {}

#[diagnostic::do_not_recommend]
impl<L: Parse<T>, T> Legend<T> for L {}

/// One board of a text that holds several, from [`Format::pictures`](crate::Format::pictures).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture<T> {
    pub(super) grid: Grid<T>,
    pub(super) notes: Vec<String>,
}

impl<T> Picture<T> {
    /// The board.
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        &self.grid
    }

    /// The board, without its notes.
    #[must_use]
    pub fn into_grid(self) -> Grid<T> {
        self.grid
    }

    /// The notes above the board, and then those that touch it below, each a whole line. Notes
    /// that touch two boards belong to the lower one.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
