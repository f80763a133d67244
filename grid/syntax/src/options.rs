//! All that decides how a text is read.

use alloc::string::String;

/// The most cells in one macro call.
pub const MACRO_LIMIT: usize = 1 << 20;

/// The most cells in one text read at run time.
pub const TEXT_LIMIT: usize = 1 << 26;

/// How to read a text.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations)]
pub struct Options<'a> {
    /// What it should hold.
    pub purpose: Purpose,
    /// Where it comes from.
    pub origin: Origin<'a>,
    /// How its rows are written.
    pub notation: Notation<'a>,
}

/// What a text should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// One picture.
    Input,
    /// One picture, which may be left blank for the updater to draw.
    Expected,
    /// As `Expected`, to compare with printed text: blanks at the end of a packed row do not count.
    Printed,
    /// Pictures with arrows between them.
    Frames,
    /// Pictures with empty lines or notes between them.
    Collection,
}

impl Purpose {
    /// The purpose of one picture that is read apart from the rest of its text.
    pub fn of_one_picture(self) -> Self {
        if self == Self::Frames { Self::Expected } else { self }
    }
}

/// Where a text comes from.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations)]
pub enum Origin<'a> {
    /// The inside of a macro call, with its comments [blanked](crate::comments::blank).
    Call {
        /// The byte at which the pictures start. What comes before only sets the column.
        start: usize,
        /// Gives the text of an `include_str!`. Without it, a file reads as one blank picture.
        read_file: Option<ReadFile<'a>>,
    },
    /// A file that a macro call includes.
    File,
    /// Text as people save it, read by `str::parse`.
    Saved {
        /// Whether the cell type has this glyph.
        has_glyph: &'a dyn Fn(&str) -> bool,
    },
    /// Text in a `Format`, of which nothing is guessed.
    Format {
        /// Whether this line is no row.
        is_note: &'a dyn Fn(&str) -> bool,
    },
}

/// From a path to the file's text, or to why it cannot be read.
type ReadFile<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// How rows are written. A macro's attributes set the first three, and a `Format` any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation<'a> {
    /// The glyph that fills short rows.
    pub filler: Option<&'a str>,
    /// The screen columns of a packed cell. Without it, a cell is a grapheme.
    pub cell_width: Option<usize>,
    /// Whether cells outside fences have blanks between them.
    pub spaced: bool,
    /// What stands between rows in place of a line break.
    pub row_separator: Option<&'a str>,
    /// The cells in a row.
    pub cols: Option<usize>,
    /// The glyph of which a number stands for that many.
    pub run_glyph: Option<&'a str>,
    /// Characters that are no cells.
    pub ignored: &'a str,
}

impl Notation<'static> {
    /// Packed rows of equal length, on lines.
    pub const PLAIN: Self = Self {
        filler: None,
        cell_width: None,
        spaced: false,
        row_separator: None,
        cols: None,
        run_glyph: None,
        ignored: "",
    };
}

impl Notation<'_> {
    /// Whether all rows are on one line, with nothing between them.
    pub fn joins_rows(self) -> bool {
        self.row_separator.is_some_and(str::is_empty)
    }
}

impl<'a> Options<'a> {
    /// For the inside of a macro call, from byte `start` on, without its files.
    pub fn call(purpose: Purpose, notation: Notation<'a>, start: usize) -> Self {
        Self { purpose, origin: Origin::Call { start, read_file: None }, notation }
    }

    pub(crate) fn is_in_macro(&self) -> bool {
        matches!(self.origin, Origin::Call { .. } | Origin::File)
    }

    pub(crate) fn limit(&self) -> usize {
        if self.is_in_macro() { MACRO_LIMIT } else { TEXT_LIMIT }
    }
}
