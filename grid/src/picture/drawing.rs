//! Printing a grid.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_syntax::text::{graphemes, placeholder, width};
use grid_syntax::{GlyphGrid, Layout, Notation, Size, Style, Symbol};
use grid_syntax::{fenced, unfenced};

use super::omission::Omission;
use crate::cells::Draw;
use crate::diff::{Snapshot, coords, grid_size};
use crate::{AnyKey, Coord, Glyph, Grid, Key};

/// A grid as glyphs, ready to print. `{}` and `{:#}` work as they do for a [`Grid`].
///
/// It comes from [`Grid::packed`], [`Grid::marked`], [`Grid::display_with`] or a legend's `draw`,
/// and you can chain its methods.
///
/// ```
/// let board = grid::Grid::from([[0, 7], [3, 0]]);
/// let drawing = board.display_with(|&depth| if depth > 0 { '~' } else { '.' });
/// assert_eq!(drawing.packed().to_string(), ".~\n~.");
/// ```
#[derive(Clone)]
#[must_use = "a drawing does nothing until it is printed"]
pub struct Drawing {
    glyphs: GlyphGrid,
    is_packed: bool,
    /// The first cell whose value has no glyph.
    missing: Option<Coord>,
    /// The marks that are not on the board.
    outside: Vec<AnyKey>,
}

/// Drawings are equal when they print alike.
impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.glyphs == other.glyphs && self.is_packed == other.is_packed
    }
}

impl Eq for Drawing {}

impl Drawing {
    pub(crate) fn of(snapshot: Snapshot) -> Self {
        Self {
            missing: snapshot.first_missing(),
            glyphs: snapshot.glyphs,
            is_packed: false,
            outside: Vec::new(),
        }
    }

    /// Prints rows with no fence, no spaces between cells and no quotes. A control character other
    /// than a tab prints as a symbol, such as `␛`. If the glyphs differ in length, an
    /// [`assert_picture!`](crate::assert_picture) of the drawing fails, since other cells could print alike.
    pub fn packed(self) -> Self {
        Self { is_packed: true, ..self }
    }

    /// Prints these cells in brackets, as `[y]`. A key that is outside the board makes an
    /// [`assert_picture!`](crate::assert_picture) of the drawing fail.
    pub fn marked(mut self, keys: impl IntoIterator<Item = impl Key>) -> Self {
        let size @ Size { cols, rows } = self.glyphs.size();
        let mut marks = alloc::vec![false; cols * rows];
        for key in keys {
            match key.locate(cols, rows) {
                Some(index) => marks[index] = true,
                None => self.outside.push(key.erase()),
            }
        }
        let mut glyphs = GlyphGrid::new(size);
        for (symbol, is_marked) in self.glyphs.symbols().zip(marks) {
            if is_marked {
                glyphs.push(Symbol::Text(&format!("[{}]", symbol.text())));
            } else {
                glyphs.push(symbol);
            }
        }
        Self { glyphs, ..self }
    }
}

impl Drawing {
    /// What its text does not show.
    pub(crate) fn omissions(&self) -> Vec<Omission> {
        let mut omissions: Vec<_> = self.missing.map(Omission::NoGlyph).into_iter().collect();
        if self.is_packed {
            omissions.extend(first_unpackable(&self.glyphs).map(Omission::Unpackable));
        }
        if !self.outside.is_empty() {
            omissions.push(Omission::MarksOutside(self.glyphs.size(), self.outside.clone()));
        }
        omissions
    }
}

/// Packed cells can be told apart if their glyphs all have the same number of graphemes, or all have the
/// same width. Brackets delimit a glyph too, and an empty cell can be the second half of a wide one.
fn first_unpackable(glyphs: &GlyphGrid) -> Option<Coord> {
    let text = |at: Coord| glyphs.at(at.x, at.y).text();
    let is_in_brackets = |at| text(at).starts_with('[') && text(at).ends_with(']');
    let is_second_half =
        |at: Coord| text(at).is_empty() && at.x > 0 && width(text(Coord { x: at.x - 1, ..at })) > 1;
    let cells = || coords(glyphs.size()).filter(|&at| !is_in_brackets(at) && !is_second_half(at));
    let first = text(cells().next()?);
    let first_other = |measure: fn(&str) -> usize| {
        cells().find(|&at| text(at).is_empty() || measure(text(at)) != measure(first))
    };
    first_other(width).and(first_other(|glyph| graphemes(glyph).count()))
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_packed {
            let layout = if f.alternate() { Layout::Aligned } else { Layout::Unaligned };
            return f.write_str(&fenced::write(&self.glyphs, Style::text(layout)));
        }
        for (y, row) in unfenced::write(&self.glyphs, Notation::PLAIN).iter().enumerate() {
            f.write_str(if y > 0 { "\n" } else { "" })?;
            // Packed rows have no quotes in which to escape a control character.
            for c in row.chars() {
                f.write_char(if c.is_control() && c != '\t' { placeholder(c) } else { c })?;
            }
        }
        Ok(())
    }
}

/// Prints a fenced picture. If the grid has columns, the text parses back to an equal grid.
///
/// `{}` puts one space between cells, and makes the fences `2n - 1` long for `n` columns. `{:#}` aligns
/// the columns, with numbers right-aligned. Neither ends with a line break. A glyph is quoted if it
/// would not parse otherwise.
///
/// ```
/// let board = grid::Grid::from([[1, 20], [300, 4]]);
/// assert_eq!(format!("{board}"), "===\n1 20\n300 4\n===");
/// assert_eq!(format!("{board:#}"), "======\n  1 20\n300  4\n======");
/// ```
impl<T: Glyph> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw::<T, T>(self).fmt(f)
    }
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Draws a grid with legend `L`.
pub fn draw<L: Draw<T>, T>(grid: &Grid<T>) -> Drawing {
    Drawing::of(Snapshot::of_grid(grid, L::__draw))
}

impl<T> Grid<T> {
    /// Prints packed rows, as [`Drawing::packed`] does.
    ///
    /// ```
    /// let board = grid::Grid::from([[true, false], [false, true]]);
    /// assert_eq!(board.packed().to_string(), "#.\n.#");
    /// ```
    pub fn packed(&self) -> Drawing
    where
        T: Glyph,
    {
        draw::<T, T>(self).packed()
    }

    /// Prints these cells in brackets, as [`Drawing::marked`] does.
    ///
    /// ```
    /// let board = grid::grid! { "xo", "ox" };
    /// grid::assert_picture!(board.marked([(0, 0), (1, 1)]), {
    ///     =======
    ///     [x]  o
    ///      o  [x]
    ///     =======
    /// });
    /// ```
    pub fn marked(&self, keys: impl IntoIterator<Item: Key>) -> Drawing
    where
        T: Glyph,
    {
        draw::<T, T>(self).marked(keys)
    }

    /// Prints what `glyph` returns for each cell. Use it for a cell type that has no glyphs.
    pub fn display_with<'a, D: fmt::Display>(
        &'a self,
        mut glyph: impl FnMut(&'a T) -> D,
    ) -> Drawing {
        let mut glyphs = GlyphGrid::new(grid_size(self));
        self.iter().for_each(|cell| glyphs.push(Symbol::Text(&glyph(cell).to_string())));
        Drawing { glyphs, is_packed: false, missing: None, outside: Vec::new() }
    }
}
