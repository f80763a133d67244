//! The ways to write rows of cells. Each has its reader and its writer side by side.

mod commonest;
pub mod fenced;
pub mod source;
pub mod unfenced;
