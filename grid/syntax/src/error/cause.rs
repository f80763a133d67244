//! What can be wrong with a picture.

use alloc::string::String;

/// What is wrong with a picture. `message.rs` says what each one means.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Cause {
    Empty,
    NotAPicture,
    TooLarge {
        limit: usize,
    },
    NoOpeningFence,
    NoClosingFence,
    TextOnFence,
    UnequalFences {
        open: usize,
        close: usize,
    },
    FenceLength {
        fence: usize,
        cols: usize,
    },
    EvenFence {
        fence: usize,
    },
    PackedInFence,
    PackedMarks,
    BrokenMark,
    Ragged {
        expected: usize,
        found: usize,
        by_fence: bool,
    },
    RaggedUnfenced {
        expected: usize,
        found: usize,
        by_cols: bool,
    },
    LastRowShort {
        cols: usize,
        found: usize,
    },
    BlankCell,
    NoteAmongRows,
    SecondLine,
    /// These three explain an error of the kind that they hold.
    EmptyLineAmongRows(ErrorKind),
    TrailingSpaces(ErrorKind),
    TextAfterBoard(ErrorKind),
    NoCols,
    AcrossCells {
        cell_width: usize,
    },
    PartOfCell {
        cell_width: usize,
    },
    BadRunLength,
    LoneCount,
    LonePrefix,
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
    WrappedArrow,
    BadCaption,
    CaptionNotAllowed,
    StrayCaption,
    MissingCaption,
    MisplacedCaption,
    CaptionInBand,
    NotAPath,
    Unreadable {
        path: String,
        why: String,
    },
    NotARow,
    MissingComma,
    MissingCommaOrArrow,
    LineBreakInRow,
    UnknownGlyph {
        glyph: String,
        known: String,
        is_fenced: bool,
    },
    NoValue {
        glyph: String,
    },
    OutOfRange {
        glyph: String,
        known: String,
    },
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
    /// A `=>` is not between two frames of the same form.
    StrayArrow,
    /// The cell type has no such glyph.
    UnknownGlyph,
    /// A number does not fit the cell type.
    OutOfRange,
    /// A glyph does not fit the cells of `Format::cell_width`.
    CellWidth,
    /// A run length or a count is 0 or starts with one, or a count has nothing after it.
    RunLength,
    /// The `Format` has an empty row separator, and no `cols`.
    IncompleteFormat,
    /// The glyph is a pattern without a value, so it can only be used in an expected picture.
    NoValue,
}

impl Cause {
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
            Self::PackedInFence | Self::PackedMarks => ErrorKind::PackedInFence,
            Self::Ragged { .. }
            | Self::RaggedUnfenced { .. }
            | Self::LastRowShort { .. }
            | Self::BlankCell
            | Self::RowOutOfColumn
            | Self::NotARow
            | Self::MissingComma
            | Self::MissingCommaOrArrow
            | Self::LineBreakInRow => ErrorKind::RaggedRow,
            Self::BadQuotes | Self::QuoteInCell | Self::BrokenMark => ErrorKind::BadQuotes,
            Self::TextBeforeFence | Self::AmbiguousTitle => ErrorKind::AmbiguousTitle,
            // Only a macro has captions, and it shows no kind.
            Self::TextAfterFence
            | Self::BadCaption
            | Self::CaptionNotAllowed
            | Self::StrayCaption
            | Self::MissingCaption
            | Self::MisplacedCaption
            | Self::CaptionInBand => ErrorKind::TextAfterFence,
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
            | Self::BrokenArrow
            | Self::WrappedArrow => ErrorKind::StrayArrow,
            Self::AcrossCells { .. } | Self::PartOfCell { .. } => ErrorKind::CellWidth,
            Self::BadRunLength | Self::LoneCount => ErrorKind::RunLength,
            Self::EmptyLineAmongRows(kind)
            | Self::TrailingSpaces(kind)
            | Self::TextAfterBoard(kind) => *kind,
            Self::NoCols => ErrorKind::IncompleteFormat,
            Self::NoValue { .. } => ErrorKind::NoValue,
            Self::UnknownGlyph { .. } | Self::LonePrefix => ErrorKind::UnknownGlyph,
            Self::OutOfRange { .. } => ErrorKind::OutOfRange,
        }
    }
}
