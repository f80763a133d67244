//! Why an assertion failed, as data. `report` turns it into text, and `update` into edits.
//!
//! To add a kind of failure, add a variant to [`MoveError`] if it happens in one move of a story, and
//! to [`Failure`] otherwise. The compiler then asks for its text in `report/mod.rs`, and for the
//! [`Obstacle`] that it is to an update in [`Failure::pictures_to_update`].

mod adapter;
mod redraw;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use grid_syntax::script::Script;
use grid_syntax::{GlyphGrid, Layout, MACRO_LIMIT, Notation, Purpose, Size, Style};

use crate::diff::{Diff, Placement, Point, Snapshot, coords};
use crate::picture::Omission;
pub(crate) use adapter::{AdapterError, DerivedError, Flaw, StaleValue};
pub(crate) use redraw::Redraw;

/// The macro call that made an assertion.
#[derive(Clone, Copy)]
pub(crate) struct Assertion<'a> {
    /// This is `None` if the expected pictures are not written in the call.
    pub script: Option<&'a Script<'static>>,
    pub purpose: Purpose,
}

impl Assertion<'_> {
    /// For a check that has no picture in the source, such as that of `Adapter::load`.
    pub const WITHOUT_PICTURE: Self = Self { script: None, purpose: Purpose::Expected };

    pub fn notation(self) -> Notation<'static> {
        self.script.map_or(Notation::PLAIN, |script| script.notation)
    }
}

pub(crate) enum Failure {
    /// The board differs from a picture. There are several only under `GRID_UPDATE`.
    Cells(Vec<WrongPicture>),
    /// Something other than the cells went wrong in one move of a story.
    Move(Box<MoveStart>, Box<MoveError>),
    /// The adapter could not load or read the board.
    Adapter(AdapterError),
    /// The board that the adapter has just loaded does not match the picture.
    LoadMismatch {
        diff: Box<Diff>,
        /// The layout of the picture, if it is the first frame of a story.
        first_frame: Option<Layout>,
    },
    /// An adapter's view cannot be compared.
    View(Flaw),
    /// The pictures have captions, but there is no adapter that has one.
    UncheckedCaptions,
    /// The rows of a `Vec` or an array differ in length.
    Ragged(Which, RaggedRows),
    /// The printed text has more cells than any picture in a macro can have.
    OutputTooLarge,
    /// The answer to `assert_marks` has items that no marks could show. Its other cells may be wrong too.
    BadAnswer(Vec<BadItem>, Option<Box<Failure>>),
    AnswerIsErr,
    /// The printed value left something out. Its comparison with the picture may have failed too.
    Omitted(Vec<Omission>, Option<Box<Failure>>),
}

impl Failure {
    /// The pictures to redraw, or the reason why redrawing would not fix this failure.
    #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "there is no updater"))]
    pub fn pictures_to_update(&self) -> Result<&[WrongPicture], Obstacle> {
        match self {
            Self::Cells(pictures) => Ok(pictures),
            Self::Move(_, error) => Err(error.obstacle()),
            Self::Adapter(_) | Self::UncheckedCaptions | Self::LoadMismatch { .. } => {
                Err(Obstacle::Adapter)
            }
            Self::View(Flaw::NoFloor) => Err(Obstacle::Adapter),
            Self::View(_) => Err(Obstacle::Derived),
            Self::Ragged(..) => Err(Obstacle::Ragged),
            Self::OutputTooLarge => Err(Obstacle::TooLarge),
            Self::BadAnswer(..) | Self::AnswerIsErr => Err(Obstacle::BadAnswer),
            Self::Omitted(..) => Err(Obstacle::Omission),
        }
    }
}

impl From<WrongPicture> for Failure {
    fn from(picture: WrongPicture) -> Self {
        Self::Cells(vec![picture])
    }
}

impl From<AdapterError> for Failure {
    fn from(error: AdapterError) -> Self {
        Self::Adapter(error)
    }
}

/// Why redrawing the pictures would not make an assertion pass. `update/refusal.rs` has the words.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Obstacle {
    Ragged,
    Adapter,
    StepPanicked,
    WrongResult,
    Derived,
    BadAnswer,
    NoGlyph,
    Omission,
    TooLarge,
    OutOfReach,
    FarCell(
        #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "there is no updater"))] Point,
    ),
    ResizedPatterns,
    WeakerPattern,
}

/// An expected picture that differs from the board.
pub(crate) struct WrongPicture {
    pub diff: Diff,
    /// The index of the picture in its call.
    #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "there is no updater"))]
    pub index: usize,
    /// How the picture is written.
    pub style: Style,
    /// Whether it was compared as packed rows. A fenced picture of printed text can be.
    pub is_packed: bool,
    /// In a story, the step that should have led to this picture, and the board before that step.
    pub step: Option<(Step, Snapshot)>,
    /// What the picture should be instead.
    pub redraw: Result<Redraw, Obstacle>,
    /// Why the redrawn picture would check less than this one. It can then be pasted, but is not written.
    pub weakness: Option<Obstacle>,
}

impl WrongPicture {
    /// For the only picture of a call. `redraw` is called unless the board is too large for a macro.
    pub fn new(
        diff: Diff,
        style: Style,
        redraw: impl FnOnce(&Diff) -> Result<Redraw, Obstacle>,
    ) -> Self {
        let fits = diff.actual.size().union(Size { cols: 1, rows: 1 }).area() <= MACRO_LIMIT;
        let redraw = match diff.far_cell {
            Some(point) => Err(Obstacle::FarCell(point)),
            None if fits => redraw(&diff),
            None => Err(Obstacle::TooLarge),
        };
        let is_packed = style.layout == Layout::Packed;
        Self { diff, index: 0, style, is_packed, step: None, redraw, weakness: None }
    }

    /// The caption that the picture should have, if its own is wrong.
    pub fn new_caption(&self) -> Option<&str> {
        self.diff.actual.caption.as_deref().filter(|_| self.diff.captions_differ)
    }

    /// What an update should write.
    pub fn update(&self) -> Result<&Redraw, Obstacle> {
        if let Some(weakness) = self.weakness {
            return Err(weakness);
        }
        self.redraw.as_ref().map_err(|&obstacle| obstacle)
    }
}

/// Draws the actual board of a diff. Each cell that agrees with the `written` picture keeps the glyph
/// that it has there, so that patterns and alternative glyphs survive.
pub(crate) fn redraw_cells(diff: &Diff, written: Option<&GlyphGrid>) -> Result<Redraw, Obstacle> {
    if !diff.out_of_reach.is_empty() {
        return Err(Obstacle::OutOfReach);
    }
    let size = diff.actual.size();
    let mut glyphs = GlyphGrid::new(size);
    for at in coords(size) {
        let agreeing =
            diff.placement.translate(at, size, diff.size()).filter(|&at| !diff.differs_at(at));
        if let Some(written) = written
            && let Some(kept) = agreeing.and_then(|at| diff.locate(at, written.size()))
        {
            glyphs.push(written.at(kept.x, kept.y));
        } else if diff.actual.is_missing(at) || diff.has_unequal_cell {
            return Err(Obstacle::NoGlyph);
        } else {
            glyphs.push(diff.actual.symbol(at));
        }
    }
    Ok(Redraw::Cells(glyphs))
}

/// A move as it is written on its arrow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Label {
    /// The index of its arrow.
    pub step: usize,
    /// The move. This is empty for the move `()`.
    pub text: &'static str,
    /// The pattern for its result.
    pub pattern: Option<&'static str>,
}

/// One arrow of a story.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// This counts from 1.
    pub number: usize,
    /// The number of steps in the story.
    pub count: usize,
    /// This is empty if the story has no moves.
    pub moves: &'static [Label],
}

/// One move of a step, and the board before it.
pub(crate) struct MoveStart {
    pub step: Step,
    /// The index of the move in its step.
    pub index: usize,
    pub before: Snapshot,
    pub placement: Placement,
    /// Whether the frame before the step is packed.
    pub is_packed: bool,
}

pub(crate) enum MoveError {
    Panicked,
    /// The step's result, as `Debug` text, is not the one that its arrow asks for.
    WrongResult {
        result: String,
        after: AfterMove,
    },
    /// A `derived` value is stale, or could not be checked.
    Derived {
        error: DerivedError,
        after: AfterMove,
    },
    /// One of the functions that the check of `derived` calls has panicked.
    DerivedPanicked,
    /// The adapter could not read the board after the move.
    Adapter(AdapterError),
}

impl MoveError {
    fn obstacle(&self) -> Obstacle {
        match self {
            Self::Panicked => Obstacle::StepPanicked,
            Self::WrongResult { .. } => Obstacle::WrongResult,
            Self::Derived { .. } | Self::DerivedPanicked => Obstacle::Derived,
            Self::Adapter(_) => Obstacle::Adapter,
        }
    }
}

/// The board after a move.
pub(crate) enum AfterMove {
    /// It matches the next frame, or there are more moves before that frame.
    Board(Box<Snapshot>),
    /// It differs from the next frame, which has this layout.
    Differs(Box<Diff>, Layout),
}

/// What is wrong with an item of an answer, with the names of its cells.
pub(crate) enum BadItem {
    OffBoard(String),
    OutsidePicture(String),
    /// One cell, or a line.
    Repeated(Vec<String>),
}

/// One of the two arguments of `assert_grid_eq!`.
#[derive(Clone, Copy)]
pub(crate) enum Which {
    Actual,
    Expected,
}

/// The first row that is not as long as row 0.
#[derive(Debug)]
pub struct RaggedRows {
    pub(crate) y: usize,
    pub(crate) len: usize,
    pub(crate) first_len: usize,
}
