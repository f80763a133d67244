//! Users' own boards: making one from a picture, and looking at one. Nothing is compared here.

mod access;
mod build;
mod integer;
mod view;

pub use build::Adapter;
pub use integer::Integer;
pub use view::View;
pub(crate) use view::Window;
