//! Small games, each with a bug that only legal play reaches.

mod kalah;
mod rack;
mod snake;
mod wells;

use std::fmt::Debug;

use grid::{Adapter, Glyph};
pub use kalah::Kalah;
pub use rack::Rack;
pub use snake::Snake;
pub use wells::{Heights, Kicks};

/// Which version of a game to play.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Right,
    Buggy,
}

pub trait Game: Sized + 'static {
    type Cell: Glyph + Clone + Debug + PartialEq;
    type Move: Copy + Debug;
    const BUG: &str;
    const SIZE: (usize, usize);

    fn new(version: Version) -> Self;
    fn cell(&self, x: usize, y: usize) -> Self::Cell;
    fn moves(&self) -> Vec<Self::Move>;
    fn play(&mut self, played: Self::Move);
    /// Panics if the bug has shown itself.
    fn check(&self);

    /// None of the games has a setter.
    fn adapter(version: Version) -> Adapter<Self, Self::Cell> {
        Adapter::read_only(Self::SIZE, move || Self::new(version), Self::cell).y_up()
    }

    /// Plays and checks a game with no library. `choose` picks one of so many moves, or ends the game.
    fn play_by_hand(version: Version, mut choose: impl FnMut(usize) -> Option<usize>) {
        let mut game = Self::new(version);
        loop {
            game.check();
            let moves = game.moves();
            if moves.is_empty() {
                return;
            }
            let Some(index) = choose(moves.len()) else { return };
            game.play(moves[index]);
        }
    }
}
