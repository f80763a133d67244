//! The types behind stories and marks. You need their names only to write a helper function.
//!
//! ```
//! use grid::story::Moves;
//!
//! #[track_caller]
//! fn removes(story: Moves<'_, char, usize, bool>) {
//!     story.assert_moves(|board, x| board.remove_col(x).is_ok());
//! }
//!
//! removes(grid::frames! { "abc" =[1]=> "ac" =[5 -> false]=> "ac" });
//! ```

mod accepted;
pub(crate) mod frames;
pub(crate) mod moves;
mod player;
mod steps;
mod subject;

pub use crate::assertions::{CellOrLine, Marks, MarksOn};
pub use accepted::Accepted;
pub use moves::{Moves, MovesOn};
pub use steps::FramesOn;
