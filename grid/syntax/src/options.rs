//! The options of the parser.

use alloc::string::String;

/// The most cells in one macro call.
pub const MACRO_LIMIT: usize = 1 << 20;

/// The most cells in one text that is parsed at run time.
pub const TEXT_LIMIT: usize = 1 << 26;

/// How to parse a text.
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
    /// One picture, which can be left empty for the updater to draw.
    Expected,
    /// As `Expected`, but it stands for [lines of text](crate::printed).
    Printed,
    /// One picture, in which brackets mark cells.
    Marks,
    /// Pictures with arrows between them.
    Frames,
}

impl Purpose {
    pub(crate) fn allows_captions(self) -> bool {
        matches!(self, Self::Frames | Self::Marks)
    }

    /// The purpose of one picture that is parsed apart from the rest of its text.
    pub fn of_one_picture(self) -> Self {
        if self == Self::Frames { Self::Expected } else { self }
    }
}

/// Where a text comes from.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations)]
pub enum Origin<'a> {
    /// The inside of a macro call, with its comments [erased](crate::rust::erase_comments).
    Call {
        /// The byte at which the pictures start. The text before it only gives their column.
        start: usize,
        /// Gives the text of an `include_str!`. Without it, a file counts as one empty picture.
        read_file: Option<ReadFile<'a>>,
    },
    /// A file that a macro call includes.
    File,
    /// Text for `str::parse`, which allows for titles, indentation and stray whitespace.
    FromStr {
        /// Whether the cell type has this glyph.
        has_glyph: &'a dyn Fn(&str) -> bool,
    },
}

/// Takes a path, and returns the file's text or the reason why it cannot be read.
type ReadFile<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// How rows without fences are written. A macro's attributes can set the first three fields, and a
/// `Format` can set them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation<'a> {
    /// The glyph that fills short rows.
    pub filler: Option<&'a str>,
    /// The screen columns of a packed cell. Without it, a cell is a grapheme.
    pub cell_width: Option<usize>,
    /// Whether cells outside fences have whitespace between them.
    pub spaced: bool,
    /// The text between rows, if it is not a line break.
    pub row_separator: Option<&'a str>,
    /// The cells in a row.
    pub cols: Option<usize>,
    /// If this is set, a number stands for that many cells with this glyph.
    pub run_glyph: Option<&'a str>,
    /// Whether a number repeats the glyph or the row separator after it. This excludes `run_glyph`.
    pub repeat_counts: bool,
    /// Characters that join the glyph after them.
    pub prefixes: &'a str,
    /// Characters that are skipped.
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
        repeat_counts: false,
        prefixes: "",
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
