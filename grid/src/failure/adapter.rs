//! Why an adapter could not load or read a board, and why a `derived` value failed its check.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use core::fmt;
use core::panic::Location;

use grid_syntax::Size;
#[cfg(feature = "std")]
use grid_syntax::text::MAX_LINE_LEN;
use grid_syntax::text::{MAX_TEXT_LEN, printable};

use crate::ParseError;
use crate::diff::{Diff, Point};
use crate::format::WriteError;

pub(crate) enum AdapterError {
    EmptyPicture,
    PictureTooLarge {
        picture: Size,
        board: Size,
    },
    /// A sparse, `bottom_aligned` board is read outside a story.
    NoFloor,
    /// A picture differs from the new board of an adapter that has no setter.
    ReadOnly,
    /// A point does not fit in the integer type with this name.
    Overflow(Point, &'static str),
    /// A sparse board has two cells at one point.
    DuplicatePoint {
        name: String,
        /// Their `Debug` texts, if the caller's cells have any.
        values: Option<(String, String)>,
    },
    #[cfg(feature = "std")]
    GetterPanicked {
        point: Point,
        /// The origin and the size that the adapter was given.
        origin: Point,
        size: Size,
        message: String,
    },
    /// `Adapter::text` could not write the picture for the game's parser.
    Write(WriteError),
    /// `Adapter::captioned_text` has written a board with a space in it.
    SpaceInBoard,
    /// `Adapter::text` could not parse what the game printed.
    Parse(ParseError),
}

impl fmt::Display for AdapterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyPicture => f.write_str("the picture is empty; draw at least one cell"),
            Self::PictureTooLarge { picture, board } => {
                write!(
                    f,
                    "the picture is {picture}, but the board is only {board} (columns by rows)"
                )
            }
            Self::NoFloor => f.write_str(
                "a sparse, `bottom_aligned` board has a floor only in a story, where it is the last row of the first frame\n\
                 help: use `frames! { … }.on(adapter)`, or remove `bottom_aligned` and draw the full height",
            ),
            Self::ReadOnly => f.write_str(
                "this adapter is `read_only`, so it can load no board but the new one\n\
                 help: start from the new board and reach this one by moves, or give `Adapter::cells` a setter",
            ),
            Self::Overflow((x, y), integer) => write!(
                f,
                "the cell ({x}, {y}) does not fit the adapter's coordinates, which are `{integer}`"
            ),
            Self::DuplicatePoint { name, values: None } => write!(f, "the adapter's `view` gives the point {name} twice"),
            Self::DuplicatePoint { name, values: Some((first, second)) } => write!(
                f,
                "the adapter's `view` gives the point {name} twice, with {} and with {}",
                printable(first, MAX_TEXT_LEN),
                printable(second, MAX_TEXT_LEN)
            ),
            #[cfg(feature = "std")]
            Self::GetterPanicked { point, origin, size, message } => {
                write!(f, "the adapter's getter panicked when it was asked for {point:?}: {}\nhelp: ", printable(message, MAX_LINE_LEN))?;
                if *origin != (0, 0) {
                    write!(f, "`origin` gives the coordinates of the board's corner, and does not move the picture; ")?;
                }
                write!(f, "the adapter asks for every cell of a board of {size} (columns by rows) that starts at {origin:?}")
            }
            Self::SpaceInBoard => f.write_str(
                "this board's text has a space, but `captioned_text` takes the first space as the start of the caption\n\
                 help: use `Adapter::text` with `.caption(get, set)`",
            ),
            Self::Write(error) => error.fmt(f),
            Self::Parse(error) => {
                write!(f, "the text from the adapter's `print` does not fit its format, at {error}")
            }
        }
    }
}

pub(crate) enum DerivedError {
    Stale(StaleValue),
    NotReloaded(Box<AdapterError>),
    /// The fresh board does not show what it was loaded from.
    ReloadMismatch(Box<Diff>),
}

/// The `Debug` texts of a value that differs.
pub(crate) struct StaleValue {
    /// The call of `derived`.
    pub place: &'static Location<'static>,
    pub fresh: String,
    pub actual: String,
}

/// Why no assertion on a view can pass, whatever its cells are.
#[derive(Clone)]
#[allow(missing_debug_implementations, private_interfaces)]
pub enum Flaw {
    NoFloor,
    Derived(Rc<DerivedError>),
    /// A function that the check of `derived` calls has panicked with this message.
    #[cfg(feature = "std")]
    DerivedPanicked(String),
}
