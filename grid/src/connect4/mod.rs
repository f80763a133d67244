//! Connect Four.
//!
//! The functions work on a [`Board`] of any size, whether its position is legal or not. Its top row
//! is a hidden row, where a new disc waits before it falls. A [`Game`] makes only legal moves, and
//! uses bitboards to play quickly.
//!
//! ```
//! use grid::connect4::{self, Disc};
//!
//! let mut board = grid::grid! {
//!     =======
//!     . . . y
//!     y y y .
//!     =======
//! };
//! assert!(!connect4::check_win(&board, Disc::Yellow));
//! connect4::update_whole_board(&mut board);
//! assert!(connect4::check_win(&board, Disc::Yellow));
//! ```

mod bits;
mod board;
mod disc;
mod error;
mod game;
mod outcome;
mod position;
mod win;

pub use board::{Board, can_disc_fall, drop_disc_one_square, is_full, update_whole_board};
pub use disc::Disc;
pub use error::{DropError, MovesError, PlayError, PositionError};
pub use game::{Game, SizedGame};
pub use outcome::Outcome;
pub use win::{
    check_diagonal_wins, check_horizontal_win, check_vertical_win, check_win, winning_line,
};
