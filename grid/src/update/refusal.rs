//! Why a picture is not rewritten, and the rest of the updater's wording.

use std::boxed::Box;
use std::path::PathBuf;
use std::string::String;
use std::{fmt, format, io};

use grid_syntax::script::NoSite;
use grid_syntax::text::{MAX_TEXT_LEN, printable};

use crate::failure::Obstacle;

pub(super) const OFFER: &str = "to accept the actual board, run the tests with GRID_UPDATE=1";

/// nextest hides all that a passing test prints.
pub(super) const NEXTEST_TIP: &str = "grid: with GRID_UPDATE=1, add `--success-output final` to see which pictures are rewritten, or run `git diff`";

const RENAME: &str = "put `.expected` in its name, as in `start.expected.txt`";

pub(super) fn drawn_once(file: &str) -> String {
    format!("grid: {file:?} was empty; to let later updates redraw it, {RENAME}\n")
}

pub(super) fn notice(verb: &str, file: &str, line: usize) -> String {
    format!("grid: {verb} the picture at {}:{line}\n", printable(file, MAX_TEXT_LEN))
}

#[derive(Debug)]
pub(crate) enum Refusal {
    InCi,
    Failed(Obstacle),
    NotInPlace,
    NoSite(NoSite),
    NotStartedByCargo,
    OtherPackage,
    ShouldPanic,
    Changed,
    Conflict,
    SharedFile,
    /// With the name of the file.
    MayBeInput(&'static str),
    Comment,
    NoStyle,
    Unreadable(io::Error),
    Unwritable(io::Error),
    NoLock(PathBuf, io::Error),
    /// An earlier round of a loop has redrawn the picture, and this kept it from being put back.
    NotRestored(Box<Refusal>),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotRestored(_) => {
                "GRID_UPDATE redrew the picture for an earlier board, and could not put it back: "
            }
            _ => "GRID_UPDATE left the picture as it was: ",
        })?;
        f.write_str(&self.reason())
    }
}

impl Refusal {
    pub fn reason(&self) -> String {
        String::from(match self {
            Self::InCi => "`CI` is set",
            Self::Failed(Obstacle::Ragged) => "the rows of the actual board differ in length",
            Self::Failed(Obstacle::Adapter) => {
                "the adapter did not load the first frame correctly or could not read the board, so the board may be wrong"
            }
            Self::Failed(Obstacle::StepPanicked) => "a step panicked",
            Self::Failed(Obstacle::WrongResult) => {
                "a step's result is wrong, and an update never changes a move or its result"
            }
            Self::Failed(Obstacle::Derived) => {
                "a `derived` value is stale or could not be checked, and no picture can fix that"
            }
            Self::Failed(Obstacle::BadAnswer) => {
                "brackets cannot show an `Err`, or a cell that is repeated or outside the picture"
            }
            Self::Failed(Obstacle::NoGlyph) => {
                "a cell of the actual board has no glyph, or is not equal to itself"
            }
            Self::Failed(Obstacle::Omission) => {
                "a cell has no glyph or is off the board, or packed cells run together, so the printed board is incomplete"
            }
            Self::Failed(Obstacle::TooLarge) => {
                "the actual board has more cells than a macro allows"
            }
            Self::Failed(Obstacle::OutOfReach) => {
                "the picture cannot grow to a cell that is before the origin, or too far from it"
            }
            Self::Failed(Obstacle::FarCell((x, y))) => {
                return format!(
                    "the picture would need thousands of empty cells to reach the cell at ({x}, {y})"
                );
            }
            Self::Failed(Obstacle::ResizedPatterns) => {
                "it has patterns and would change its size; use an adapter, which says on which side the picture grows"
            }
            Self::Failed(Obstacle::WeakerPattern) => {
                "an exact glyph would become a pattern, which checks less; give the actual value a glyph, or paste the picture"
            }
            Self::NotInPlace => {
                "only a `grid!` that is the whole second argument, or a `frames!`, can be rewritten"
            }
            Self::NoSite(NoSite::NormalisedCell) => {
                "the compiler changes the Unicode form of one of its cells; quote each cell that is not ASCII"
            }
            Self::NoSite(NoSite::NotInSource) => {
                "it is in a doctest or a generated file, was made by another macro, or was not built by Cargo"
            }
            Self::NotStartedByCargo => {
                "the test program was not started by Cargo or nextest, which say where the package is; from a debugger, set CARGO_MANIFEST_DIR and CARGO_PKG_NAME"
            }
            Self::OtherPackage => "it is not in the package that Cargo is testing",
            Self::NoSite(NoSite::OtherMacro) => {
                "the assertion was made by another macro, or is called by another name"
            }
            Self::ShouldPanic => "its test is `#[should_panic]`",
            Self::Changed => {
                "its file has changed since the build, perhaps for another test that saw another board; run the tests again"
            }
            Self::Conflict => {
                "this one assertion saw different boards, as in a loop, and one picture cannot match them all"
            }
            Self::SharedFile => {
                "its file is shared by assertions that disagree, or by one that saw different boards; give each a file of its own"
            }
            Self::MayBeInput(name) => {
                return format!(
                    "{name:?} may be an input, such as a level; if it is only expected, {RENAME}"
                );
            }
            Self::Comment => {
                "a comment inside it would be lost; move the comment above the picture"
            }
            Self::NoStyle => {
                "an actual board, perhaps of a later step, does not fit the form of its picture; draw the frames between fences, with no comment that spans lines"
            }
            Self::Unreadable(error) => return format!("its file cannot be read: {error}"),
            Self::Unwritable(error) => return format!("its file cannot be written: {error}"),
            Self::NoLock(path, error) => return format!("{path:?} cannot be locked: {error}"),
            Self::NotRestored(why) => return why.reason(),
        })
    }
}
