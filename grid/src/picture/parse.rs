//! Reading pictures at run time.

use alloc::string::String;
use alloc::vec::Vec;
use core::convert::identity;
use core::str::FromStr;

use grid_syntax::text::rows;
use grid_syntax::{
    Cell, Error, Fault, Glyph as Text, Origin, Picture, Rules, Span, TEXT_LIMIT, Want,
};

use super::ParseError;
use crate::cells::{Parse, Unread};
use crate::{FromGlyph, Grid};

/// Reads a fenced or a packed picture, as people save it.
///
/// It takes a BOM, any line ends, tabs, indentation, trailing blanks, blank lines, and a title
/// above a fence. In packed text, blanks are cells if `T` has a blank glyph, and are otherwise
/// ignored around rows. The limit is 2<sup>26</sup> cells.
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
pub fn parse<L: Parse<T>, T>(text: &str) -> Result<Grid<T>, ParseError> {
    let (pictures, cells) = read::<L, T>(text, Want::Picture)?;
    Ok(assemble(&pictures[0], cells))
}

pub(super) fn parse_frames<T: FromGlyph>(text: &str) -> Result<Vec<Grid<T>>, ParseError> {
    let (pictures, cells) = read::<T, T>(text, Want::Frames)?;
    let mut cells = cells.into_iter();
    let grid = |picture: &Picture| {
        assemble(picture, cells.by_ref().take(picture.cols * picture.rows).collect())
    };
    Ok(pictures.iter().map(grid).collect())
}

fn assemble<T>(picture: &Picture, cells: Vec<T>) -> Grid<T> {
    Grid::from_vec(picture.cols, picture.rows, cells).expect("the parser has counted the cells")
}

fn read<L: Parse<T>, T>(text: &str, want: Want) -> Result<(Vec<Picture>, Vec<T>), ParseError> {
    let has_glyph = |glyph: &str| L::__parse(Text::Text(glyph)).is_ok();
    // Enough for a small board at once. A large one grows as its cells prove to be there.
    let mut cells = Vec::with_capacity((text.len() / 2).min(256));
    let mut unread = None;
    let rules = Rules { want, origin: Origin::Saved(&has_glyph) };
    // Inlined into the parser's loop, this reads a cell of one byte in a few instructions.
    let mut sink = identity(
        #[inline(always)]
        |cell: Cell<'_>| match L::__parse(Text::from(&cell)) {
            Ok(value) => cells.push(value),
            Err(why) => keep_first(&mut unread, why, cell.glyph, cell.span, L::__known),
        },
    );
    let pictures = grid_syntax::read(text, rules, &mut sink);
    // A fault in the layout comes first, since it may be what made a glyph look wrong.
    match (pictures, unread) {
        (Ok(pictures), None) => Ok((pictures, cells)),
        (Err(error), _) | (_, Some(error)) => Err(ParseError::new(text, &error)),
    }
}

#[cold]
fn keep_first(
    first: &mut Option<Error>,
    why: Unread,
    glyph: &str,
    span: Span,
    known: fn() -> String,
) {
    first.get_or_insert_with(|| {
        let (glyph, known) = (glyph.into(), known());
        match why {
            Unread::Unknown => Fault::UnknownGlyph { glyph, known }.at(span),
            Unread::OutOfRange => Fault::OutOfRange { glyph, known }.at(span),
        }
    });
}

impl Grid<char> {
    /// The lenient reader: every line is a row, and short ones are padded with blanks.
    ///
    /// It knows no fences and removes no indentation. It drops only a BOM and one final line break.
    ///
    /// ```
    /// let level = grid::Grid::from_lines("####\n#@\n");
    /// assert_eq!(level, grid::grid!["####", "#@  "]);
    /// ```
    ///
    /// # Panics
    ///
    /// If the grid would have more than 2<sup>26</sup> cells.
    #[must_use]
    #[track_caller]
    pub fn from_lines(text: &str) -> Self {
        let lines = rows(text.strip_prefix('\u{feff}').unwrap_or(text));
        let (cols, rows) = lines
            .clone()
            .fold((0, 0), |(cols, rows), line| (line.chars().count().max(cols), rows + 1));
        assert!(
            cols.saturating_mul(rows) <= TEXT_LIMIT,
            "a {cols} by {rows} grid is over the limit of {TEXT_LIMIT} cells"
        );
        let mut chars =
            lines.flat_map(|line| line.chars().chain(core::iter::repeat(' ')).take(cols));
        Self::from_fn(cols, rows, |_| chars.next().unwrap_or(' '))
    }
}
