//! Writing a board in a `Format`. The text is read back before anybody gets it.
//!
//! What is not generic here is `#[inline]`, so that only a crate which writes compiles it.

use alloc::format;
use alloc::string::String;

use grid_syntax::forms::{source, unfenced};
use grid_syntax::literal::quoted;
use grid_syntax::text::printable;
use grid_syntax::{Form, Layout, Notation, Purpose, Sketch, Style, Symbol, TEXT_LIMIT};

use super::notation::Format;
use crate::picture::{Snapshot, places};
use crate::{Coord, Glyph, Grid};

impl Format {
    /// The text of a board, which [`parse`](Self::parse) reads back as an equal one. It has no final
    /// line break, and as little filling as will do.
    ///
    /// ```
    /// assert_eq!(grid::Format::fen().write(&grid::grid!["k..", ".P."]), "k2/1P1");
    /// ```
    ///
    /// # Panics
    ///
    /// Where no text would read back, as for a cell `1` in FEN. The message names the cell.
    #[must_use]
    #[track_caller]
    pub fn write<T: Glyph>(&self, grid: &Grid<T>) -> String {
        match self.try_write(grid) {
            Ok(text) => text,
            Err(why) => panic!("{why}"),
        }
    }

    pub(crate) fn try_write<T: Glyph>(&self, grid: &Grid<T>) -> Result<String, String> {
        self.write_snapshot(&Snapshot::of_grid(grid, T::__draw))
    }

    #[inline]
    fn write_snapshot(&self, snapshot: &Snapshot) -> Result<String, String> {
        let (sketch, notation) = (&snapshot.sketch, self.notation());
        let (cols, rows) = sketch.size();
        if sketch.is_empty() || notation.cols.is_some_and(|wanted| wanted != cols) {
            return Err(format!(
                "this format cannot write a board of {cols} by {rows} (columns by rows)"
            ));
        } else if notation.row_separator == Some("") && notation.cols.is_none() {
            return Err("this format has nothing between its rows, and so needs `cols`".into());
        } else if let Some(at) = snapshot.first_missing() {
            return Err(format!("this format cannot write the cell at {at}, which has no glyph"));
        }
        // A row without its filling may look like a note or a rule.
        let texts = [notation, Notation { filler: None, ..notation }]
            .map(|notation| text_of(sketch, notation));
        if let Some(text) = texts.into_iter().find(|text| self.reads_as(text, sketch)) {
            return Ok(text);
        }
        let at = self.culprit(sketch);
        let glyph = printable(&quoted(sketch.at(at.x, at.y).text()), 40);
        Err(format!(
            "this format cannot write the cell {glyph} at {at}: no text would read back as that board"
        ))
    }

    #[inline]
    fn reads_as(&self, text: &str, sketch: &Sketch) -> bool {
        self.read(text, Purpose::Input).is_ok_and(|document| document.frames[0].sketch == *sketch)
    }

    /// The first cell that does not read back within its row, or else the start of the first row
    /// that does not read back as a line.
    #[inline]
    fn culprit(&self, sketch: &Sketch) -> Coord {
        let ((cols, rows), notation) =
            (sketch.size(), Notation { filler: None, cols: None, ..self.notation() });
        let reads_back = |cells: &[Symbol<'_>]| {
            let text = unfenced::write_row(&mut cells.iter().copied(), notation);
            let separator = notation.row_separator.filter(|separator| !separator.is_empty());
            let read = unfenced::read(
                &|| alloc::boxed::Box::new([(0, &*text)].into_iter()),
                Notation { row_separator: None, ..notation },
                TEXT_LIMIT,
            );
            !text.contains(['\n', '\r'])
                && separator.is_none_or(|separator| !text.contains(separator))
                && read.is_ok_and(|frame| frame.sketch.symbols().eq(cells.iter().copied()))
        };
        let is_lost = |at: &Coord| {
            let cell = sketch.at(at.x, at.y);
            !reads_back(&[cell]) || (at.x > 0 && !reads_back(&[sketch.at(at.x - 1, at.y), cell]))
        };
        let is_lost_row = |&y: &usize| {
            let row = Sketch::from_rows(&[sketch.row(y).collect()], "");
            !self.reads_as(&text_of(&row, notation), &row)
        };
        places((cols, rows))
            .find(is_lost)
            .unwrap_or_else(|| Coord { x: 0, y: (0..rows).find(is_lost_row).unwrap_or(0) })
    }
}

#[inline]
fn text_of(sketch: &Sketch, notation: Notation<'_>) -> String {
    let lines = source::lines(
        sketch,
        Style { form: Form::Text, layout: Layout::Packed },
        Purpose::Input,
        notation,
    );
    match notation.row_separator {
        // With nothing between rows, a run or a word goes on into the next.
        Some("") => unfenced::write_row(&mut sketch.symbols(), notation),
        separator => lines.join(separator.unwrap_or("\n")),
    }
}
