//! The rules and Connect Four.

mod counts;
mod discs;
mod game;
mod gravity;
mod lines;
mod positions;
mod properties;
mod recorded;
mod reference;
mod search;
mod stories;
mod wins;
