//! Errors as data: a fault and a place.

mod excerpt;
mod wording;

use alloc::string::String;

pub use excerpt::excerpt;

use crate::Span;

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub fault: Fault,
    /// Where. It lies within the text, and may be empty.
    pub span: Span,
}

/// What is wrong with a picture. [`Fault::message`] says what each one means.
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
    RaggedPacked { expected: usize, found: usize },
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
    NotARow,
    MissingComma,
    LineBreakInRow,
    UnknownGlyph { glyph: String, known: String },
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
}

impl Fault {
    /// The error of this fault at `span`.
    pub fn at(self, span: Span) -> Error {
        Error { fault: self, span }
    }

    /// The kind that users can match on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Empty | Self::NotAPicture => ErrorKind::Empty,
            Self::TooLarge { .. } => ErrorKind::TooLarge,
            Self::NoOpeningFence | Self::NoClosingFence | Self::TextOnFence => {
                ErrorKind::MissingFence
            }
            Self::UnequalFences { .. } => ErrorKind::UnequalFences,
            Self::FenceLength { .. } | Self::EvenFence { .. } => ErrorKind::FenceLength,
            Self::PackedInFence => ErrorKind::PackedInFence,
            Self::Ragged { .. }
            | Self::RaggedPacked { .. }
            | Self::NotARow
            | Self::MissingComma
            | Self::LineBreakInRow => ErrorKind::RaggedRow,
            Self::BadQuotes | Self::QuoteInCell => ErrorKind::BadQuotes,
            Self::TextBeforeFence | Self::AmbiguousTitle => ErrorKind::AmbiguousTitle,
            Self::TextAfterFence => ErrorKind::TextAfterFence,
            Self::SeveralPictures => ErrorKind::SeveralPictures,
            Self::SingleFrame => ErrorKind::SingleFrame,
            Self::MissingArrow => ErrorKind::MissingArrow,
            Self::StrayArrow | Self::MixedFrames | Self::Misaligned => ErrorKind::StrayArrow,
            Self::UnknownGlyph { .. } => ErrorKind::UnknownGlyph,
            Self::OutOfRange { .. } => ErrorKind::OutOfRange,
        }
    }
}
