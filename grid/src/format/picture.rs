//! What a `Format` reads with, and what it finds.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Grid;
use crate::cells::Parse;

/// A legend for cells `T`: the unit struct of a [`legend!`](crate::legend), or `Some` of one for
/// cells in an `Option`. Only that macro implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a legend for these cells",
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

    /// The lines of notes above the board, followed by those directly below it. If no empty line
    /// separates a note from either of two boards, it belongs to the lower one.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
