//! `Format`: its options, and reading.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
use alloc::string::String;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use alloc::vec::Vec;
use core::fmt;
use core::mem::needs_drop;

use grid_syntax::{Cause, Notation, Symbol};

use super::board::Board;
use super::lines::{self, Wanted};
use super::picture::{Legend, Picture};
use crate::cells::Parse;
use crate::picture::no_cell;
use crate::{FromGlyph, Grid, ParseError};

/// The memory for the cells of a text that has more cells than bytes.
const MAX_BYTES_FROM_COUNTS: usize = 1 << 28;
const SMALLEST_ALLOCATION: usize = 32;

/// Parses and writes boards in another notation, such as a level file or FEN.
///
/// [`Adapter::text`](crate::Adapter::text) uses one to talk to a game's own parser and printer. A
/// format accepts a BOM and any line endings, and skips empty lines before the first row and after the
/// last. It keeps indentation and trailing spaces. You ask for anything else with a method.
///
/// ```
/// use grid::{Format, Grid, grid};
///
/// let life = Format::new().ragged('.').notes(|line| line.starts_with('!'));
/// let glider: Grid<char> = life.parse("!Name: Glider\n.O\n..O\nOOO\n")?;
/// assert_eq!(glider, grid! { ".O.", "..O", "OOO" });
/// assert_eq!(life.write(&glider), ".O\n..O\nOOO");
/// # Ok::<(), grid::ParseError>(())
/// ```
#[derive(Clone, Default)]
#[must_use = "a format does nothing until it reads or writes"]
pub struct Format {
    filler: Option<String>,
    cell_width: Option<usize>,
    spaced: bool,
    row_separator: Option<String>,
    cols: Option<usize>,
    run_glyph: Option<String>,
    repeat_counts: bool,
    prefixes: String,
    ignored: String,
    notes: Vec<IsNote>,
}

type IsNote = Shared<dyn Fn(&str) -> bool + Send + Sync>;

impl Format {
    /// Creates a format in which each line is a row and each character is a cell. All rows must have
    /// the same length.
    pub fn new() -> Self {
        Self::default()
    }

    /// Creates the format of the board in a FEN: `/` separates the rows, and a number stands for that
    /// many `.` cells.
    pub fn fen() -> Self {
        Self::new().row_separator("/").run_lengths('.')
    }

    /// Fills short rows on the right with this glyph, which is a `char` or a `&str`.
    pub fn ragged(self, glyph: impl Into<String>) -> Self {
        Self { filler: Some(glyph.into()), ..self }
    }

    /// Makes each cell this many screen columns wide, and turns [`spaced`](Self::spaced) off.
    /// With 2, each of `..`, `Ab` and `🐸` is one cell.
    ///
    /// # Panics
    ///
    /// Panics if `width` is 0.
    #[track_caller]
    pub fn cell_width(self, width: usize) -> Self {
        assert!(width > 0, "a cell cannot be 0 columns wide");
        Self { cell_width: Some(width), spaced: false, ..self }
    }

    /// Separates the cells with whitespace, and turns [`cell_width`](Self::cell_width) off. Quotes
    /// have no special meaning.
    pub fn spaced(self) -> Self {
        Self { spaced: true, cell_width: None, ..self }
    }

    /// Puts all rows on one line, with `separator` between them. If it is `""`, you must also call
    /// [`cols`](Self::cols).
    pub fn row_separator(self, separator: impl Into<String>) -> Self {
        Self { row_separator: Some(separator.into()).filter(|separator| separator != "\n"), ..self }
    }

    /// Sets the number of cells in a row.
    ///
    /// # Panics
    ///
    /// Panics if `cols` is 0.
    #[track_caller]
    pub fn cols(self, cols: usize) -> Self {
        assert!(cols > 0, "a row cannot have 0 cells");
        Self { cols: Some(cols), ..self }
    }

    /// Lets a number stand for that many of this glyph, which is a `char` or a `&str`. It turns
    /// [`repeat_counts`](Self::repeat_counts) off.
    pub fn run_lengths(self, glyph: impl Into<String>) -> Self {
        Self { run_glyph: Some(glyph.into()), repeat_counts: false, ..self }
    }

    /// Lets a number repeat the glyph or the row separator after it, as in Life's RLE. It turns
    /// [`run_lengths`](Self::run_lengths) off. A glyph then cannot contain a digit.
    ///
    /// With a [`row_separator`](Self::row_separator), a line break inside a board means nothing, and
    /// the last row may end with a separator too.
    ///
    /// ```
    /// let rle = grid::Format::new().row_separator("$").repeat_counts().ragged('b').ignore("!");
    /// let board: grid::Grid<char> = rle.parse("3o2$\nbo!")?;
    /// assert_eq!(board, grid::grid! { "ooo", "bbb", "bob" });
    /// assert_eq!(rle.write(&board), "3o2$bo");
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn repeat_counts(self) -> Self {
        Self { repeat_counts: true, run_glyph: None, ..self }
    }

    /// Makes each of these characters part of the glyph after it, as in shogi's `+P`. Each call adds
    /// more characters.
    ///
    /// ```
    /// let board: grid::Grid<String> = grid::Format::fen().prefixes("+").parse("+p1k")?;
    /// assert_eq!(board.as_slice(), ["+p", ".", "k"]);
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn prefixes(mut self, characters: &str) -> Self {
        self.prefixes.push_str(characters);
        self
    }

    /// Picks out the notes: lines that are not rows, such as titles, comments and headers. An empty
    /// line is never a note. If you call this several times, a line is a note if any function says so.
    ///
    /// A [`ragged`](Self::ragged) format with notes refuses a board that has a space after each of its
    /// lines, since that would make it one column too wide.
    pub fn notes(mut self, is_note: impl Fn(&str) -> bool + Send + Sync + 'static) -> Self {
        self.notes.push(Shared::new(is_note));
        self
    }

    /// Skips these characters, and any line that has no others. Each call adds more characters.
    pub fn ignore(mut self, characters: &str) -> Self {
        self.ignored.push_str(characters);
        self
    }

    /// Parses one board. An empty line between its rows counts as a row with no cells.
    ///
    /// # Errors
    ///
    /// Fails if the text is not one board in this format, has a note between rows, has a glyph that `T`
    /// lacks, or has over 2<sup>26</sup> cells. It also fails if counts or filling make more cells than the text has
    /// bytes, and those would take over 256 MiB.
    pub fn parse<T: FromGlyph>(&self, text: &str) -> Result<Grid<T>, ParseError> {
        self.one::<T, T>(text)
    }

    /// Parses one board, with the glyphs of a legend.
    ///
    /// # Errors
    ///
    /// Fails as [`parse`](Self::parse) does.
    pub fn parse_with<L: Legend<T>, T>(
        &self,
        _legend: L,
        text: &str,
    ) -> Result<Grid<T>, ParseError> {
        self.one::<L, T>(text)
    }

    /// Parses one or more boards, separated by empty lines or notes. With a
    /// [`row_separator`](Self::row_separator), each line is a board, unless the format has
    /// [`repeat_counts`](Self::repeat_counts).
    ///
    /// ```
    /// let format = grid::Format::new().notes(|line| line.ends_with(':'));
    /// let days = format.pictures::<bool>("Day 1:\n#.\n\nDay 2:\n.#\n")?;
    /// assert_eq!(days[1].notes(), ["Day 2:"]);
    /// assert_eq!(days[1].grid().as_slice(), [false, true]);
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the text has no board, has one that [`parse`](Self::parse) would refuse, or has over
    /// 2<sup>26</sup> cells in all.
    pub fn pictures<T: FromGlyph>(&self, text: &str) -> Result<Vec<Picture<T>>, ParseError> {
        self.all::<T, T>(text)
    }

    /// Parses one or more boards, with the glyphs of a legend.
    ///
    /// # Errors
    ///
    /// Fails as [`pictures`](Self::pictures) does.
    pub fn pictures_with<L: Legend<T>, T>(
        &self,
        _legend: L,
        text: &str,
    ) -> Result<Vec<Picture<T>>, ParseError> {
        self.all::<L, T>(text)
    }

    /// Reads a board that a game has printed.
    pub(crate) fn parse_printed<T: FromGlyph>(&self, text: &str) -> Result<Grid<T>, ParseError> {
        self.cells::<T, T>(text, &self.boards_that_fit::<T>(text, Wanted::Printed)?[0])
    }

    fn one<L: Parse<T>, T>(&self, text: &str) -> Result<Grid<T>, ParseError> {
        self.cells::<L, T>(text, &self.boards_that_fit::<T>(text, Wanted::One)?[0])
    }

    fn all<L: Parse<T>, T>(&self, text: &str) -> Result<Vec<Picture<T>>, ParseError> {
        let picture = |board: Board<'_>| {
            let notes = board.notes.iter().map(|note| text[note.clone()].into()).collect();
            Ok(Picture { grid: self.cells::<L, T>(text, &board)?, notes })
        };
        self.boards_that_fit::<T>(text, Wanted::Several)?.into_iter().map(picture).collect()
    }

    /// A few bytes can ask for millions of cells, so the limit is lower for cells that take more memory.
    fn boards_that_fit<'a, T>(
        &'a self,
        text: &'a str,
        wanted: Wanted,
    ) -> Result<Vec<Board<'a>>, ParseError> {
        let boards = self.boards(text, wanted)?;
        let cell_bytes = size_of::<T>() + if needs_drop::<T>() { SMALLEST_ALLOCATION } else { 0 };
        let limit = text.len().max(MAX_BYTES_FROM_COUNTS / cell_bytes.max(1));
        if boards.iter().map(|board| board.size.area()).sum::<usize>() > limit {
            return Err(ParseError::new(text, &Cause::TooLarge { limit }.at(0..0)));
        }
        Ok(boards)
    }

    pub(super) fn boards<'a>(
        &'a self,
        text: &'a str,
        wanted: Wanted,
    ) -> Result<Vec<Board<'a>>, ParseError> {
        let is_note: &dyn Fn(&str) -> bool = &|line| self.is_note(line);
        let is_note = (!self.notes.is_empty()).then_some(is_note);
        lines::boards(text, self.notation(), wanted, is_note)
            .map_err(|error| ParseError::new(text, &error))
    }

    fn is_note(&self, line: &str) -> bool {
        self.notes.iter().any(|is_note| is_note(line))
    }

    /// Builds the cells straight from the text, so that long runs take no more memory than the grid.
    fn cells<L: Parse<T>, T>(&self, text: &str, board: &Board<'_>) -> Result<Grid<T>, ParseError> {
        let mut cells = Vec::with_capacity(board.size.area());
        let built = board.try_for_each_run(&mut |run| {
            for _ in 0..run.count {
                let cell = L::__parse(Symbol::Text(&run.glyph)).map_err(|why| {
                    no_cell(why, &run.glyph, L::__known(), false).at(run.span.clone())
                });
                cells.push(cell?);
            }
            Ok(())
        });
        built.map_err(|error| ParseError::new(text, &error))?;
        Ok(Grid::from_vec(board.size.cols, board.size.rows, cells)
            .expect("the parser has counted the cells"))
    }

    pub(super) fn notation(&self) -> Notation<'_> {
        Notation {
            filler: self.filler.as_deref(),
            cell_width: self.cell_width,
            spaced: self.spaced,
            row_separator: self.row_separator.as_deref(),
            cols: self.cols,
            run_glyph: self.run_glyph.as_deref(),
            repeat_counts: self.repeat_counts,
            prefixes: &self.prefixes,
            ignored: &self.ignored,
        }
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Format")
            .field("notation", &self.notation())
            .field("has_notes", &!self.notes.is_empty())
            .finish()
    }
}
