//! Writing a board in a `Format`. The text is read back before anybody gets it.

use alloc::string::{String, ToString};
use core::{fmt, iter};

use grid_syntax::literal::shown;
use grid_syntax::text::{has_line_break, width};
use grid_syntax::{
    GlyphGrid, Layout, Notation, Purpose, Quoting, Row, Size, Style, Symbol, TEXT_LIMIT,
};
use grid_syntax::{unfenced, write};

use super::lines::Wanted;
use super::parse::Format;
use crate::diff::{Snapshot, coords};
use crate::{Coord, Glyph, Grid};

/// Why a [`Format`] cannot represent a board. If one cell is the cause, its message names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError(Reason);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    Size(Size),
    NoCols,
    NoGlyph(Coord),
    /// The cell with this glyph would be parsed as something else.
    Ambiguous(Coord, String),
    /// This glyph is not as wide as the format's cells, which have this width.
    Width(Coord, String, usize),
}

impl core::error::Error for WriteError {}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Reason::Size(size) => {
                write!(f, "this format cannot write a board of {size} (columns by rows)")
            }
            Reason::NoCols => {
                f.write_str("this format has an empty row separator, so it needs `cols`")
            }
            Reason::NoGlyph(at) => {
                write!(f, "this format cannot write the cell at {at}, which has no glyph")
            }
            Reason::Width(at, glyph, cell_width) => write!(
                f,
                "this format cannot write the cell {} at {at}, because its cells are {cell_width} columns wide\n\
                 help: if that cell is from a packed picture, put `#[cell_width = {cell_width}]` before the picture",
                shown(glyph)
            ),
            Reason::Ambiguous(at, glyph) => write!(
                f,
                "this format cannot write the cell {} at {at}: the text would be parsed as a different board",
                shown(glyph)
            ),
        }
    }
}

impl Format {
    /// Writes a board as text that [`parse`](Self::parse) turns back into an equal board.
    ///
    /// The text has no final line break. With [`ragged`](Self::ragged), the filler at the end of each
    /// row is left out where possible.
    ///
    /// ```
    /// assert_eq!(grid::Format::fen().write(&grid::grid! { "k..", ".P." }), "k2/1P1");
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if the format cannot represent the board. For example, FEN would parse a cell `1` as
    /// a run length. The message names the cell.
    #[must_use]
    #[track_caller]
    pub fn write<T: Glyph>(&self, grid: &Grid<T>) -> String {
        match self.try_write(grid) {
            Ok(text) => text,
            Err(why) => panic!("{why}"),
        }
    }

    /// Does what [`write`](Self::write) does, without a panic.
    ///
    /// # Errors
    ///
    /// Fails if the format cannot represent the board.
    pub fn try_write<T: Glyph>(&self, grid: &Grid<T>) -> Result<String, WriteError> {
        self.write_snapshot(&Snapshot::of_grid(grid, T::__draw)).map_err(WriteError)
    }

    fn write_snapshot(&self, snapshot: &Snapshot) -> Result<String, Reason> {
        let glyphs = &snapshot.glyphs;
        let size = snapshot.size();
        let notation = self.notation();
        if size.is_empty() || notation.cols.unwrap_or(size.cols) != size.cols {
            return Err(Reason::Size(size));
        } else if notation.joins_rows() && notation.cols.is_none() {
            return Err(Reason::NoCols);
        } else if let Some(at) = snapshot.first_missing() {
            return Err(Reason::NoGlyph(at));
        }
        // A row without its filling may look like a note or a rule.
        for filler in [notation.filler, None] {
            let text = text_of(glyphs, Notation { filler, ..notation });
            if self.reads_as(&text, glyphs) {
                return Ok(text);
            }
        }
        let at = self.culprit(glyphs);
        let glyph = String::from(snapshot.symbol(at).text());
        Err(match notation.cell_width {
            Some(cell_width) if width(&glyph) != cell_width => Reason::Width(at, glyph, cell_width),
            _ => Reason::Ambiguous(at, glyph),
        })
    }

    fn reads_as(&self, text: &str, glyphs: &GlyphGrid) -> bool {
        let Ok(boards) = self.boards(text, Wanted::One) else { return false };
        let mut symbols = glyphs.symbols();
        let mut is_equal = boards[0].size == glyphs.size();
        let visited = boards[0].try_for_each_run(&mut |run| {
            is_equal &=
                symbols.by_ref().take(run.count).all(|symbol| symbol == Symbol::Text(&run.glyph));
            Ok(())
        });
        is_equal && visited.is_ok()
    }

    /// The first cell that does not read back within its row, or else the start of the first row
    /// that does not read back as a line.
    fn culprit(&self, glyphs: &GlyphGrid) -> Coord {
        let size = glyphs.size();
        let notation = Notation { filler: None, cols: None, ..self.notation() };
        let is_lost = |&Coord { x, y }: &Coord| {
            let index = y * size.cols + x;
            !reads_back(glyphs, index, 1, notation)
                || (x > 0 && !reads_back(glyphs, index - 1, 2, notation))
        };
        let is_lost_row = |&y: &usize| {
            let row = GlyphGrid::from_rows(&[glyphs.row(y).collect()], "");
            !self.reads_as(&text_of(&row, notation), &row)
        };
        coords(size)
            .find(is_lost)
            .unwrap_or_else(|| Coord { x: 0, y: (0..size.rows).find(is_lost_row).unwrap_or(0) })
    }
}

/// Whether `count` cells, from a flat index on, read back as a row of their own.
fn reads_back(glyphs: &GlyphGrid, first: usize, count: usize, notation: Notation<'_>) -> bool {
    let text = unfenced::write_row(glyphs.slice(first..first + count), notation);
    let has_separator = notation
        .row_separator
        .is_some_and(|separator| !separator.is_empty() && text.contains(separator));
    let row = iter::once(Row { start: 0, text: &text });
    let read = unfenced::parse(row, Notation { row_separator: None, ..notation }, TEXT_LIMIT);
    !has_line_break(&text)
        && !has_separator
        && read.is_ok_and(|frame| frame.glyphs.symbols().eq(glyphs.slice(first..first + count)))
}

fn text_of(glyphs: &GlyphGrid, notation: Notation<'_>) -> String {
    if notation.joins_rows() {
        // A run or a word goes on into the next row.
        return unfenced::write_row(glyphs.symbols(), notation);
    }
    let style = Style { quoting: Quoting::Text, layout: Layout::Packed };
    let rows = write::lines(glyphs, style, Purpose::Input, notation);
    match notation.row_separator {
        Some(separator) if notation.repeat_counts => join_with_counts(&rows, separator),
        separator => rows.join(separator.unwrap_or("\n")),
    }
}

/// Each row and the empty ones after it share one separator, with a count.
fn join_with_counts(rows: &[String], separator: &str) -> String {
    let mut text = String::new();
    let mut groups = rows.chunk_by(|_, next| next.is_empty()).peekable();
    while let Some(group) = groups.next() {
        text.push_str(&group[0]);
        if group.len() > 1 {
            text.push_str(&group.len().to_string());
        }
        if groups.peek().is_some() {
            text.push_str(separator);
        }
    }
    text
}
