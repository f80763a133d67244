//! Before/after picture tests for board games, puzzles and simulations.

#![no_std]

extern crate alloc;

mod container;

pub use container::{AnyKey, Coord, Count, Error, Grid, Key};
