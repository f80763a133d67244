//! A search with moves: playing random games until one fails, and finding the shortest one like it.

mod engine;
mod evidence;
mod law;
mod lengths;
mod moves;
mod order;
mod player;
mod position;
mod run;
mod shrink;

pub(super) use engine::{Engine, ListMoves, Step};
pub(super) use law::{GameLaw, Turn};
pub(super) use lengths::Chooser;
pub(super) use moves::Played;
pub(super) use player::{Choose, Player};
pub(super) use position::Position;
pub(super) use run::run;
