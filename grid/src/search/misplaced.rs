//! Methods that never compile. They exist so that a call on the wrong side of `play` gets an error
//! that says where it belongs, instead of "no method named …".
//!
//! No type implements these traits.

use super::{Play, Search};
use crate::Grid;

#[diagnostic::on_unimplemented(
    message = "the start of a search must be chosen before `play`",
    label = "move this call above `.play(…)`"
)]
pub trait BeforePlay {}

#[diagnostic::on_unimplemented(
    message = "this method is for a search that plays games",
    label = "call `.play(moves, step)` before this"
)]
pub trait AfterPlay {}

#[diagnostic::on_unimplemented(
    message = "after `play`, two engines are compared with `assert_agree_with`",
    label = "write `.assert_agree_with(other_adapter, other_moves, other_step)`"
)]
pub trait WithoutPlay {}

#[doc(hidden)]
impl<B, T> Search<'_, B, T> {
    pub fn max_moves(self, _: usize) -> Self
    where
        Self: AfterPlay,
    {
        self
    }

    pub fn assert_agree_with<A, L, S>(self, _: A, _: L, _: S)
    where
        Self: AfterPlay,
    {
    }
}

#[doc(hidden)]
impl<B, T, M, R> Play<'_, B, T, M, R> {
    pub fn starting_from(self, _: Grid<T>) -> Self
    where
        Self: BeforePlay,
    {
        self
    }

    pub fn random(self, _: usize, _: usize) -> Self
    where
        Self: BeforePlay,
    {
        self
    }

    pub fn random_in(self, _: Grid<T>) -> Self
    where
        Self: BeforePlay,
    {
        self
    }

    pub fn only_if(self, _: impl FnMut(&B) -> bool) -> Self
    where
        Self: BeforePlay,
    {
        self
    }

    pub fn assert_agree<S1, S2>(self, _: S1, _: S2)
    where
        Self: WithoutPlay,
    {
    }
}
