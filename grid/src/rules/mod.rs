//! Rules that many games share. They know only the container.

mod gravity;
mod lines;
