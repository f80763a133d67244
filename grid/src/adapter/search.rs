//! What a search asks of an adapter.

use super::Adapter;
use super::access::Access;
use crate::Grid;
use crate::diff::Anchor;
use crate::failure::AdapterError;

impl<B, T: PartialEq> Adapter<B, T> {
    pub(crate) fn anchor(&self) -> Anchor {
        self.axes.anchor
    }

    /// Whether a picture can show only part of the board.
    pub(crate) fn has_windows(&self) -> bool {
        !matches!(*self.access, Access::Whole(_))
    }

    /// A picture of a new board, if this kind of adapter has one.
    pub(crate) fn new_picture(&self) -> Option<Result<Grid<T>, AdapterError>> {
        self.access.new_picture(&self.axes)
    }

    pub(crate) fn is_sparse(&self) -> bool {
        matches!(*self.access, Access::Sparse(_))
    }

    pub(crate) fn is_read_only(&self) -> bool {
        matches!(&*self.access, Access::GetAndSet(access) if !access.has_setter())
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.seeded.is_some()
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub(crate) fn has_derived(&self) -> bool {
        !self.derived.is_empty()
    }

    /// A board from `new`, with nothing loaded over it, and its cells. It is `None` if the adapter has no `new`.
    pub(crate) fn new_board(&self) -> Result<Option<(B, Grid<T>)>, AdapterError> {
        let Access::GetAndSet(access) = &*self.access else { return Ok(None) };
        let board = self.finish_loading(access.new_board(&self.axes)?, None);
        let cells = access.read(&board, &self.axes)?;
        Ok(Some((board, cells)))
    }
}
