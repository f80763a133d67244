//! What a search checks. Each law is a [`BoardLaw`](super::boards::BoardLaw) or a
//! [`GameLaw`](super::games::GameLaw), and has a method on `Search` or on `Play` that runs it.

mod agree;
mod agree_with;
mod always;
mod refuses;
mod symmetric;
mod undoes;

pub(super) use agree::Agree;
pub(super) use agree_with::AgreeWith;
pub(super) use always::{AlwaysInGames, AlwaysOnBoards};
pub(super) use refuses::Refuses;
pub(super) use symmetric::{SymmetricBoards, SymmetricGames};
pub(super) use undoes::Undoes;
