//! The other ways to print a grid.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use core::fmt::{self, Write};

use grid_syntax::text::stand_in;
use grid_syntax::write::{Medium, lines};
use grid_syntax::{Glyph as Text, Layout, Sketch};

use crate::cells::Draw;
use crate::{Glyph, Grid, Key};

/// A grid as glyphs, ready to print. `{}` and `{:#}` work as they do for a [`Grid`].
///
/// It comes from [`Grid::packed`], [`Grid::marked`], [`Grid::display_with`] or a legend's `draw`,
/// and its methods combine those.
///
/// ```
/// let board = grid::Grid::from([[0, 7], [3, 0]]);
/// let drawing = board.display_with(|&depth| if depth > 0 { '~' } else { '.' });
/// assert_eq!(drawing.packed().to_string(), ".~\n~.");
/// ```
#[derive(Clone, PartialEq, Eq)]
#[must_use = "a drawing does nothing until it is printed"]
pub struct Drawing {
    sketch: Sketch,
    is_packed: bool,
}

impl Drawing {
    /// Prints rows with no fence, no blanks between cells and no quotes. A control character other
    /// than a tab prints as a symbol, such as `␛`.
    pub fn packed(self) -> Self {
        Self { is_packed: true, ..self }
    }

    /// Prints these cells in brackets, as `[y]`. A key outside marks nothing.
    pub fn marked(self, keys: impl IntoIterator<Item = impl Key>) -> Self {
        let (cols, rows) = self.sketch.size();
        let mut marks = vec![false; cols * rows];
        keys.into_iter()
            .filter_map(|key| key.locate(cols, rows))
            .for_each(|index| marks[index] = true);
        let mut sketch = Sketch::new(cols, rows);
        for (glyph, is_marked) in self.sketch.glyphs().zip(marks) {
            if is_marked {
                sketch.push(Text::Text(&format!("[{}]", glyph.text())));
            } else {
                sketch.push(glyph);
            }
        }
        Self { sketch, ..self }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = match (self.is_packed, f.alternate()) {
            (true, _) => Layout::Packed,
            (false, true) => Layout::Aligned,
            (false, false) => Layout::Plain,
        };
        for (n, line) in lines(&self.sketch, layout, Medium::Text).iter().enumerate() {
            if n > 0 {
                f.write_char('\n')?;
            }
            let safe = |c: char| if c.is_control() && c != '\t' { stand_in(c) } else { c };
            f.write_str(&line.chars().map(safe).collect::<String>())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Draws a grid with legend `L`.
pub fn draw<L: Draw<T>, T>(grid: &Grid<T>) -> Drawing {
    let (mut sketch, mut text) = (Sketch::new(grid.num_cols(), grid.num_rows()), String::new());
    for cell in grid {
        text.clear();
        sketch.push(L::__draw(cell, &mut text).glyph(&text));
    }
    Drawing { sketch, is_packed: false }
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

    /// Prints these cells in brackets. A key outside marks nothing.
    ///
    /// ```
    /// let board = grid::grid!["xo", "ox"];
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

    /// Prints each cell as `glyph` says, for cells that have no glyphs of their own.
    pub fn display_with<'a, D: fmt::Display>(
        &'a self,
        mut glyph: impl FnMut(&'a T) -> D,
    ) -> Drawing {
        let mut sketch = Sketch::new(self.num_cols(), self.num_rows());
        self.iter().for_each(|cell| sketch.push(Text::Text(&glyph(cell).to_string())));
        Drawing { sketch, is_packed: false }
    }
}
