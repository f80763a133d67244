//! Users' own boards: making one from a picture, and looking at one. Nothing is compared here.

mod access;
mod build;
mod content;
mod integer;
mod view;
mod window;

pub use build::Adapter;
pub use integer::Integer;
pub use view::View;
pub(crate) use window::{Fit, Window};
