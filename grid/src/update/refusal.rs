//! Why a picture is not rewritten, and the rest of the updater's wording.

use std::string::String;
use std::{fmt, format, io};

use grid_syntax::text::printable;

use super::place::Place;
use crate::assertions::Failure;

pub(super) const OFFER: &str = "to accept the actual board, run the tests with GRID_UPDATE=1";

pub(super) fn notice(verb: &str, place: &Place) -> String {
    format!("grid: {verb} the picture at {}:{}\n", printable(place.name, 200), place.call.0)
}

#[derive(Debug)]
pub(super) enum Refusal {
    InCi,
    Failed(Failure),
    NotInPlace,
    NotInSource,
    OtherPackage,
    OtherMacro,
    Changed,
    Conflict,
    Comment,
    NoForm,
    ReadOnly,
    Io(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("GRID_UPDATE left the picture as it was: ")?;
        f.write_str(match self {
            Self::InCi => "`CI` is set",
            Self::Failed(Failure::Ragged) => "a picture cannot be ragged",
            Self::Failed(Failure::Adapter) => "the adapter fails its check of the first frame, so its boards cannot be trusted",
            Self::Failed(Failure::Step) => "a step returned an error",
            Self::Failed(Failure::NoGlyph) => "a cell of the actual board has no glyph, or is not equal to itself",
            Self::Failed(Failure::TooLarge) => "the actual board is over the limit of a macro",
            Self::NotInPlace => "only a `grid!` that is the whole second argument, or a `frames!`, can be rewritten",
            Self::NotInSource => "it is in a doctest or a generated file, was made by another macro, or was not built by Cargo",
            Self::OtherPackage => "it is not in the package that Cargo is testing",
            Self::OtherMacro => "the assertion was made by another macro, or is called by another name",
            Self::Changed => "its file has changed since the build; run the tests again",
            Self::Conflict => "this one assertion saw different boards, as in a loop, and one picture cannot match them all",
            Self::Comment => "a comment inside it would be lost; move the comment above the picture",
            Self::NoForm => "no picture that can stand in its place holds the actual board",
            Self::ReadOnly => "its file is read-only",
            Self::Io(error) => return write!(f, "its file cannot be written: {error}"),
        })
    }
}
