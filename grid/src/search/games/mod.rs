//! A search with moves: playing random games until one fails, and finding the shortest one like it.

mod engine;
mod evidence;
mod law;
mod moves;
mod player;
mod run;
mod shrink;

pub(super) use engine::{Engine, ListMoves, Step};
pub(super) use law::GameLaw;
pub(super) use player::Player;
pub(super) use run::{DEFAULT_GAMES, run};
