//! What a printed board leaves out. `assert_picture!` compares only text, so it has to ask.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use grid_syntax::Size;

use crate::{AnyKey, Coord};

#[derive(Clone, Debug)]
pub enum Omission {
    /// The first cell whose value has no glyph.
    NoGlyph(Coord),
    /// The first cell of a packed drawing that cannot be told from its neighbours.
    Unpackable(Coord),
    /// Marks that are not on a board of this size.
    MarksOutside(Size, Vec<AnyKey>),
    /// The name of the first cell of a sparse board that could not be drawn.
    OutOfReach(String),
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_LISTED: usize = 8;
        match self {
            Self::NoGlyph(at) => {
                write!(f, "the value at {at} has no glyph, so no picture shows it")
            }
            Self::Unpackable(at) => write!(
                f,
                "the glyph at {at} is not as long as the others, so packed rows do not show where the cells end\n\
                 help: leave out `packed`, and draw the picture between fences"
            ),
            Self::MarksOutside(size, keys) => {
                write!(f, "these marks are outside the {size} board: {}", keys[0])?;
                for key in keys.iter().take(MAX_LISTED).skip(1) {
                    write!(f, ", {key}")?;
                }
                f.write_str(if keys.len() > MAX_LISTED { ", …" } else { "" })
            }
            Self::OutOfReach(name) => {
                write!(f, "the cell {name} is before the origin, or too far from it to draw")
            }
        }
    }
}
