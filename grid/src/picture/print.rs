//! `Display` for a grid.

use alloc::string::String;
use core::{fmt, iter};

use grid_syntax::literal::quoted;
use grid_syntax::write::needs_quotes;

use crate::cells::Drawn;
use crate::{Glyph, Grid};

/// A fenced picture, which parses back to an equal grid if it has columns.
///
/// `{}` puts one blank between cells, under a fence of `2n - 1` for `n` columns. `{:#}` aligns the
/// columns, with numbers to the right. Neither ends with a line break. A glyph that could not be
/// read back is quoted.
///
/// ```
/// let board = grid::Grid::from([[1, 20], [300, 4]]);
/// assert_eq!(format!("{board}"), "===\n1 20\n300 4\n===");
/// assert_eq!(format!("{board:#}"), "======\n  1 20\n300  4\n======");
/// ```
impl<T: Glyph> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each write to a formatter is a dynamic call, so text is gathered first.
        const BATCH: usize = 8192;

        if f.alternate() || self.num_cols() == 0 {
            return super::draw::<T, T>(self).fmt(f);
        }
        let fence = iter::repeat_n('=', self.num_cols().saturating_mul(2) - 1);
        let mut text = String::with_capacity(
            self.len().saturating_add(self.num_cols()).saturating_mul(4).min(BATCH),
        );
        text.extend(fence.clone());
        for row in self.rows() {
            let mut separator = '\n';
            for cell in row {
                text.push(separator);
                separator = ' ';
                let start = text.len();
                match T::__draw(cell, &mut text) {
                    Drawn::Number | Drawn::None => {}
                    Drawn::Text | Drawn::Missing if !needs_quotes(&text[start..]) => {}
                    _ => quote_from(start, &mut text),
                }
            }
            if text.len() >= BATCH {
                f.write_str(&text)?;
                text.clear();
            }
        }
        text.push('\n');
        text.extend(fence);
        f.write_str(&text)
    }
}

#[cold]
fn quote_from(start: usize, text: &mut String) {
    text.replace_range(start.., &quoted(&text[start..]));
}
