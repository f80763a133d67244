//! Errors as data: a fault and a place.

mod advice;
mod excerpt;
mod wording;

use alloc::format;
use alloc::string::String;

pub use advice::{Advice, advise};
use excerpt::excerpt;
pub use wording::NOTES;

use crate::Span;
use crate::text::{position, printable};

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// What is wrong.
    pub fault: Fault,
    /// Where. It lies within the text, and may be empty.
    pub span: Span,
    /// For a fault inside a string or a file, where the compiler cannot point: its line, drawn.
    excerpt: Option<String>,
}

impl SyntaxError {
    /// Moves an error in `text` to `span`, the string that holds it or the call that includes `file`.
    pub(crate) fn inside(self, text: &str, file: Option<&str>, span: Span) -> Self {
        let (line, column) = position(text, self.span.start);
        let place = file.map(|file| format!(" --> {}:{line}:{column}", printable(file, 200)));
        let excerpt = match (place, excerpt(text, &self.span)) {
            (Some(place), Some(lines)) => Some(format!("{place}\n{lines}")),
            (place, lines) => place.or(lines),
        };
        Self { fault: self.fault, span, excerpt }
    }

    /// What is wrong and the remedy, for a compiler that shows the place itself.
    pub fn message(&self) -> String {
        self.fault.message(self.excerpt.clone())
    }

    /// What is wrong, its line of `text` with a caret, and the remedy.
    pub fn message_in(&self, text: &str) -> String {
        self.fault.message(excerpt(text, &self.span))
    }
}

/// What is wrong with a picture. `wording.rs` says what each one means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Fault {
    Empty,
    NotAPicture,
    TooLarge { limit: usize },
    NoOpeningFence,
    NoClosingFence,
    TextOnFence,
    UnequalFences { open: usize, close: usize },
    FenceLength { fence: usize, cols: usize },
    EvenFence { fence: usize },
    PackedInFence,
    Ragged { expected: usize, found: usize, by_fence: bool },
    RaggedUnfenced { expected: usize, found: usize, advice: Advice },
    LastRowShort { cols: usize, found: usize },
    NoRow,
    NoteAmongRows,
    SecondLine,
    NoCols,
    AcrossCells { cell_width: usize },
    PartOfCell { cell_width: usize },
    BadRunLength,
    BadQuotes,
    QuoteInCell,
    TextBeforeFence,
    TextAfterFence,
    AmbiguousTitle,
    SeveralPictures,
    SingleFrame,
    MissingArrow,
    StrayArrow,
    MixedFrames,
    Misaligned,
    LeftOfFence,
    RowOutOfColumn,
    SecondArrow,
    BrokenArrow,
    NotAPath,
    Unreadable { path: String, why: String },
    NotARow,
    MissingComma,
    LineBreakInRow,
    UnknownGlyph { glyph: String, known: String, advice: Advice },
    UnknownGlyphInNote { glyph: String },
    NoValue { glyph: String },
    OutOfRange { glyph: String, known: String },
}

/// What kind of mistake a picture has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text holds no picture.
    Empty,
    /// There are more cells than the limit.
    TooLarge,
    /// A fence is missing, or shares its line with other text.
    MissingFence,
    /// The opening and closing fences differ in length.
    UnequalFences,
    /// The length of the fences does not suit the rows.
    FenceLength,
    /// One-word rows under a long fence could be packed rows or one wide column.
    PackedInFence,
    /// A row has too few or too many cells.
    RaggedRow,
    /// A quoted cell is not a Rust literal.
    BadQuotes,
    /// Text above the fence may be part of the board.
    AmbiguousTitle,
    /// There is text after the closing fence.
    TextAfterFence,
    /// There are several pictures where one was wanted.
    SeveralPictures,
    /// There is one picture where frames were wanted.
    SingleFrame,
    /// Two frames have no `=>` between them.
    MissingArrow,
    /// A `=>` does not stand between two frames of one form.
    StrayArrow,
    /// The cell type has no such glyph.
    UnknownGlyph,
    /// A number does not fit the cell type.
    OutOfRange,
    /// A glyph does not fit the cells of `Format::cell_width`.
    CellWidth,
    /// A run length is 0, or starts with one.
    RunLength,
    /// The `Format` joins its rows, and does not say how long they are.
    IncompleteFormat,
    /// The legend can expect this glyph, but has no value to build for it.
    NoValue,
}

impl Fault {
    /// The error of this fault at `span`.
    pub fn at(self, span: Span) -> SyntaxError {
        SyntaxError { fault: self, span, excerpt: None }
    }

    /// The kind that users can match on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Empty | Self::NotAPicture | Self::NotAPath | Self::Unreadable { .. } => {
                ErrorKind::Empty
            }
            Self::TooLarge { .. } => ErrorKind::TooLarge,
            Self::NoOpeningFence | Self::NoClosingFence | Self::TextOnFence => {
                ErrorKind::MissingFence
            }
            Self::UnequalFences { .. } => ErrorKind::UnequalFences,
            Self::FenceLength { .. } | Self::EvenFence { .. } => ErrorKind::FenceLength,
            Self::PackedInFence => ErrorKind::PackedInFence,
            Self::Ragged { .. }
            | Self::RaggedUnfenced { .. }
            | Self::LastRowShort { .. }
            | Self::NoRow
            | Self::RowOutOfColumn
            | Self::NotARow
            | Self::MissingComma
            | Self::LineBreakInRow => ErrorKind::RaggedRow,
            Self::BadQuotes | Self::QuoteInCell => ErrorKind::BadQuotes,
            Self::TextBeforeFence | Self::AmbiguousTitle => ErrorKind::AmbiguousTitle,
            Self::TextAfterFence => ErrorKind::TextAfterFence,
            Self::SeveralPictures | Self::NoteAmongRows | Self::SecondLine => {
                ErrorKind::SeveralPictures
            }
            Self::SingleFrame => ErrorKind::SingleFrame,
            Self::MissingArrow => ErrorKind::MissingArrow,
            Self::StrayArrow
            | Self::MixedFrames
            | Self::Misaligned
            | Self::LeftOfFence
            | Self::SecondArrow
            | Self::BrokenArrow => ErrorKind::StrayArrow,
            Self::AcrossCells { .. } | Self::PartOfCell { .. } => ErrorKind::CellWidth,
            Self::BadRunLength => ErrorKind::RunLength,
            Self::NoCols => ErrorKind::IncompleteFormat,
            Self::NoValue { .. } => ErrorKind::NoValue,
            Self::UnknownGlyph { .. } | Self::UnknownGlyphInNote { .. } => ErrorKind::UnknownGlyph,
            Self::OutOfRange { .. } => ErrorKind::OutOfRange,
        }
    }
}
