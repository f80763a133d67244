//! Reading pictures at run time.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use grid_syntax::text::{after_bom, lines, rows};
use grid_syntax::{
    Cause, Document, ErrorKind, Frame, Notation, Options, Origin, Purpose, Size, Span, Symbol,
    TEXT_LIMIT,
};

use super::error::ParseError;
use crate::cells::{NoCell, Parse};
use crate::{FromGlyph, Grid};

/// Parses a fenced or a packed picture of up to 2<sup>26</sup> cells.
///
/// It accepts a BOM, any line endings, tabs, indentation, trailing spaces, empty lines around the
/// picture, and a title above a fence. In packed text, a space is a cell if it is a glyph of `T`.
/// Otherwise the spaces around a row are ignored. For other notations, use a [`Format`](crate::Format).
///
/// ```
/// let board: grid::Grid<u8> = "Level 1\r\n=====\r\n1\t2\t3\r\n=====\r\n".parse()?;
/// assert_eq!(board.as_slice(), [1, 2, 3]);
/// # Ok::<(), grid::ParseError>(())
/// ```
impl<T: FromGlyph> FromStr for Grid<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::<T, T>(text)
    }
}

/// Reads one picture with legend `L`.
///
/// # Errors
///
/// Fails if the text is not one picture, or has a glyph that the legend lacks.
pub fn parse<L: Parse<T>, T>(text: &str) -> Result<Grid<T>, ParseError> {
    let document = parse_document::<L, T>(text, Purpose::Input)?;
    cells_of::<L, T>(text, &document.frames[0])
}

pub(crate) fn parse_document<L: Parse<T>, T>(
    text: &str,
    purpose: Purpose,
) -> Result<Document, ParseError> {
    // A pattern's value may have effects, so it is not built just to ask.
    let has_glyph = |glyph: &str| {
        L::__is_pattern(Symbol::Text(glyph)) || L::__parse(Symbol::Text(glyph)).is_ok()
    };
    let options = Options {
        purpose,
        origin: Origin::FromStr { has_glyph: &has_glyph },
        notation: Notation::PLAIN,
    };
    grid_syntax::parse(text, options).map_err(|error| ParseError::new(text, &error))
}

/// The cells of a frame that was read from `text`.
pub(crate) fn cells_of<L: Parse<T>, T>(text: &str, frame: &Frame) -> Result<Grid<T>, ParseError> {
    let Size { cols, rows } = frame.glyphs.size();
    let mut cells = Vec::with_capacity(cols * rows);
    for symbol in frame.glyphs.symbols() {
        match L::__parse(symbol) {
            Ok(cell) => cells.push(cell),
            Err(why) => {
                let cause = no_cell(why, symbol.text(), L::__known(), frame.layout.is_fenced());
                let error = cause.at(frame.cell_span(cells.len()));
                return Err(ParseError::new(text, &error));
            }
        }
    }
    // This comes last, since a title or a wrong glyph is the likelier mistake.
    if let Some(line) = empty_line_between_rows(text, frame) {
        return Err(ParseError::new(
            text,
            &Cause::EmptyLineAmongRows(ErrorKind::SeveralPictures).at(line),
        ));
    }
    Ok(Grid::from_vec(cols, rows, cells).expect("the parser has counted the cells"))
}

/// Without fences, such a line may be a row, or may part two boards.
fn empty_line_between_rows(text: &str, frame: &Frame) -> Option<Span> {
    if frame.layout.is_fenced() {
        return None;
    }
    frame.rows.windows(2).find_map(|pair| {
        let next_line = lines(text, pair[0].end).nth(1)?;
        (next_line.end < pair[1].start).then_some(next_line)
    })
}

/// The error for a glyph that gave no cell. `known` is the end of the sentence "a cell is …".
pub(crate) fn no_cell(why: NoCell, glyph: &str, known: String, is_fenced: bool) -> Cause {
    let glyph = glyph.into();
    match why {
        NoCell::UnknownGlyph => Cause::UnknownGlyph { glyph, known, is_fenced },
        NoCell::OutOfRange => Cause::OutOfRange { glyph, known },
        NoCell::NoValue => Cause::NoValue { glyph },
    }
}

impl Grid<char> {
    /// Makes a row from each line of the text, and pads short rows with spaces.
    ///
    /// Fences and indentation are cells like any others. Only a BOM and one final line break are
    /// removed.
    ///
    /// ```
    /// let level = grid::Grid::from_lines("####\n#@\n");
    /// assert_eq!(level, grid::grid! { "####", "#@  " });
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if the grid would have more than 2<sup>26</sup> cells.
    #[must_use]
    #[track_caller]
    pub fn from_lines(text: &str) -> Self {
        let text = &text[after_bom(text)..];
        let mut size = Size::default();
        for line in rows(text) {
            size = Size { cols: size.cols.max(line.text.chars().count()), rows: size.rows + 1 };
        }
        assert!(size.area() <= TEXT_LIMIT, "a {size} grid is over the limit of {TEXT_LIMIT} cells");
        let mut cells = Vec::with_capacity(size.area());
        for line in rows(text) {
            let mut chars = line.text.chars();
            for _ in 0..size.cols {
                cells.push(chars.next().unwrap_or(' '));
            }
        }
        Self::from_vec(size.cols, size.rows, cells).expect("each row has been filled")
    }
}
