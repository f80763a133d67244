//! A sequence of pictures. Its assertions are in `assertions/steps.rs`.

use alloc::string::String;
use alloc::vec::{self, Vec};
use core::marker::PhantomData;
use core::str::FromStr;
use core::{fmt, slice};

use grid_syntax::Glyph as Text;

use super::parse::parse_frames;
use super::{Call, ParseError, Written, decode};
use crate::cells::Pen;
use crate::{FromGlyph, Grid};

/// Two or more pictures of one board, a step apart. It comes from [`frames!`](crate::frames), or
/// from [`str::parse`], and iterates over its grids.
///
/// Write the type as `Frames<T>`. The second parameter is for inference alone: it lets a step
/// return a new board that is itself a number, such as a `u64`.
#[must_use = "frames check nothing until you call `assert_steps` or `assert_steps_on`"]
#[derive(Clone)]
pub struct Frames<T, S = u8> {
    pub(crate) grids: Vec<Grid<T>>,
    pub(crate) pen: Pen<T>,
    source: Source<T>,
    selector: PhantomData<S>,
}

/// What the grids were made from. Making the first one again spares the assertions `T: Clone`.
#[derive(Clone)]
enum Source<T> {
    Macro(Call, fn(Text<'static>) -> Option<T>),
    Text(String, Parser<T>),
}

type Parser<T> = fn(&str) -> Result<Vec<Grid<T>>, ParseError>;

/// Builds the value of `frames!`.
#[track_caller]
pub fn frames<T, S>(written: Written<T>, _selector: S, at: (u32, u32)) -> Frames<T, S> {
    let Written { code, site, cell, pen } = written;
    let source = Source::Macro(Call { code, site, at }, cell);
    Frames { grids: decode(code, cell), pen, source, selector: PhantomData }
}

impl<T, S> Frames<T, S> {
    /// The grids, first to last.
    pub fn iter(&self) -> slice::Iter<'_, Grid<T>> {
        self.grids.iter()
    }

    pub(crate) fn fresh_first(&self) -> Grid<T> {
        let mut grids = match &self.source {
            Source::Macro(call, cell) => decode(call.code, *cell),
            Source::Text(text, parse) => parse(text).expect("the text has parsed before"),
        };
        grids.swap_remove(0)
    }

    pub(crate) fn call(&self) -> Option<Call> {
        match self.source {
            Source::Macro(call, _) => Some(call),
            Source::Text(..) => None,
        }
    }
}

/// Reads pictures with `=>` between them, as [`Grid`] reads one.
///
/// ```
/// let frames: grid::Frames<Option<char>> = "a\n.\n=>\n.\na\n".parse()?;
/// frames.assert_steps(|board| board.fall());
/// # Ok::<(), grid::ParseError>(())
/// ```
impl<T: FromGlyph> FromStr for Frames<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let grids = parse_frames(text)?;
        Ok(Self {
            grids,
            pen: T::__draw,
            source: Source::Text(text.into(), parse_frames),
            selector: PhantomData,
        })
    }
}

impl<T: fmt::Debug, S> fmt::Debug for Frames<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// Frames are equal when their grids are.
impl<T: PartialEq, S> PartialEq for Frames<T, S> {
    fn eq(&self, other: &Self) -> bool {
        self.grids == other.grids
    }
}

impl<T: Eq, S> Eq for Frames<T, S> {}

impl<T, S> IntoIterator for Frames<T, S> {
    type Item = Grid<T>;
    type IntoIter = vec::IntoIter<Grid<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.grids.into_iter()
    }
}

impl<'a, T, S> IntoIterator for &'a Frames<T, S> {
    type Item = &'a Grid<T>;
    type IntoIter = slice::Iter<'a, Grid<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
