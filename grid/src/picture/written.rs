//! The run-time half of a picture in a macro. The bounds here are the compile-time checks.
//!
//! The alphabet is a parameter of its own, since each use of `L::Alphabet` would repeat the error of
//! a type that has no glyphs. The markers are an `impl`, since the compiler would blame the `_` of a
//! named parameter and not the cell.

use alloc::vec::Vec;

use grid_syntax::{Glyph as Text, Style, code};

use crate::Grid;
use crate::cells::markers::GlyphsOf;
use crate::cells::pick::Pick;
use crate::cells::{Draw, Legend, Pen};

/// Builds the grid of `grid!`.
#[must_use]
#[track_caller]
pub fn grid<L, T, D, A>(
    _selector: impl Pick<L, T, D>,
    _markers: impl GlyphsOf<A>,
    code: &'static str,
) -> Grid<T>
where
    L: Legend<T, Alphabet = A>,
{
    decode(code, L::__cell).swap_remove(0)
}

/// Pictures that an assertion expects, with what its report and the updater need to know.
#[derive(Debug)]
pub struct Written<T> {
    pub(crate) code: &'static str,
    pub(crate) site: &'static str,
    pub(crate) cell: fn(Text<'static>) -> Option<T>,
    pub(crate) pen: Pen<T>,
}

/// Keeps the pictures of `frames!`, or of a `grid!` in an assertion.
pub fn written<L, T, D, A>(
    _selector: impl Pick<L, T, D>,
    _markers: impl GlyphsOf<A>,
    code: &'static str,
    site: &'static str,
) -> Written<T>
where
    L: Legend<T, Alphabet = A>,
    A: Draw<T>,
{
    Written { code, site, cell: L::__cell, pen: A::__draw }
}

/// A call of an assertion macro, with the pictures written in it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "only the updater needs the place"))]
pub(crate) struct Call {
    pub code: &'static str,
    pub site: &'static str,
    /// The line and column of the outermost macro call.
    pub at: (u32, u32),
}

impl Call {
    /// The form in which picture `n` is written.
    pub fn style(self, n: usize) -> Option<Style> {
        code::decode(self.code).0.nth(n).map(|head| head.style)
    }
}

#[track_caller]
pub(crate) fn decode<T>(code: &'static str, cell: fn(Text<'static>) -> Option<T>) -> Vec<Grid<T>> {
    let (heads, mut glyphs) = code::decode(code);
    let mut grids = Vec::new();
    for head in heads {
        let mut cells = Vec::with_capacity(head.cols * head.rows);
        for glyph in glyphs.by_ref().take(head.cols * head.rows) {
            // Only a picture with too many distinct glyphs for the compiler to check can get here.
            let Some(cell) = cell(glyph) else {
                panic!("the cell type has no glyph {:?}", glyph.text())
            };
            cells.push(cell);
        }
        grids.push(
            Grid::from_vec(head.cols, head.rows, cells).expect("the macro has counted the cells"),
        );
    }
    grids
}

/// Stops a build in which a fenced picture could not be read.
#[must_use]
pub const fn no_positions() -> &'static str {
    panic!("the compiler gave no lines and columns for this picture: write it as a string")
}
