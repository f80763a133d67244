//! A sequence of pictures. Its assertions are in `assertions/steps.rs`.

use alloc::boxed::Box;
use alloc::vec::{self, Vec};
use core::str::FromStr;
use core::{fmt, slice};

use grid_syntax::Purpose;
use grid_syntax::fenced;

use super::OnceBox;
use super::error::ParseError;
use super::parse::{cells_of, parse_document};
use super::pictures::Pictures;
use crate::{FromGlyph, Grid};

/// A story without moves: two or more pictures of one board, with one step between each pair.
///
/// It comes from [`frames!`](crate::frames) or from [`str::parse`]. Check it with
/// [`assert_steps`](Self::assert_steps), or iterate over its grids.
#[must_use = "frames check nothing until you call `assert_steps`"]
#[derive(Clone)]
pub struct Frames<T> {
    pub(crate) pictures: Pictures<T>,
    /// This is `None` if the frames have patterns. Building a pattern's value can have side effects or
    /// be impossible, so those grids are built only when they are asked for.
    grids: Option<Vec<Grid<T>>>,
    late_grids: OnceBox<Vec<Grid<T>>>,
}

/// Builds the value of `frames!`.
#[track_caller]
pub fn frames<T>(pictures: Pictures<T>) -> Frames<T> {
    let grids = if pictures.has_patterns() { None } else { Some(build_all(&pictures)) };
    Frames::new(pictures, grids)
}

#[track_caller]
fn build_all<T>(pictures: &Pictures<T>) -> Vec<Grid<T>> {
    let mut grids = Vec::with_capacity(pictures.len());
    for n in 0..pictures.len() {
        grids.push(pictures.build(n));
    }
    grids
}

impl<T> Frames<T> {
    fn new(pictures: Pictures<T>, grids: Option<Vec<Grid<T>>>) -> Self {
        Self { pictures, grids, late_grids: OnceBox::new() }
    }

    fn captions(&self) -> &[&str] {
        self.pictures.script().map_or(&[], |script| &script.captions)
    }

    #[track_caller]
    fn assert_no_captions(&self) {
        assert!(
            self.captions().is_empty(),
            "iterating over these frames would leave their captions unchecked\n\
             help: remove the captions, or run the frames with `.on(adapter).assert_steps(step)`"
        );
    }

    /// The grids, first to last.
    ///
    /// # Panics
    ///
    /// Panics if a frame has a pattern without a value, such as a wildcard, or has a caption, which a
    /// grid cannot hold.
    #[track_caller]
    pub fn iter(&self) -> slice::Iter<'_, Grid<T>> {
        self.assert_no_captions();
        match &self.grids {
            Some(grids) => grids.iter(),
            None => {
                let built = if self.late_grids.get().is_none() {
                    build_all(&self.pictures)
                } else {
                    Vec::new()
                };
                self.late_grids.get_or_init(|| Box::new(built)).iter()
            }
        }
    }
}

/// Parses pictures with `=>` between them. Each is parsed as a [`Grid`] is.
///
/// ```
/// let frames: grid::Frames<Option<char>> = "a\n.\n=>\n.\na\n".parse()?;
/// frames.assert_steps(|board| board.fall());
/// # Ok::<(), grid::ParseError>(())
/// ```
impl<T: FromGlyph> FromStr for Frames<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let frames = parse_document::<T, T>(text, Purpose::Frames)?.frames;
        let grids =
            frames.iter().map(|frame| cells_of::<T, T>(text, frame)).collect::<Result<_, _>>()?;
        let glyph_grids = frames.into_iter().map(|frame| (frame.glyphs, frame.layout)).collect();
        Ok(Self::new(Pictures::of_text(glyph_grids), Some(grids)))
    }
}

/// Prints the grids, or the glyphs if the frames have patterns, and then any captions.
impl<T: fmt::Debug> fmt::Debug for Frames<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.grids {
            Some(grids) => grids.fmt(f)?,
            None => {
                let mut list = f.debug_list();
                for n in 0..self.pictures.len() {
                    let text = fenced::write(&self.pictures.glyphs(n), self.pictures.style(n));
                    list.entry(&Vec::from_iter(text.split('\n')));
                }
                list.finish()?;
            }
        }
        self.captions().iter().try_for_each(|caption| write!(f, " ({caption:?})"))
    }
}

/// Frames are equal when their grids and captions are. If they have patterns, their glyphs are compared.
impl<T: PartialEq> PartialEq for Frames<T> {
    fn eq(&self, other: &Self) -> bool {
        let glyphs = |frames: &Self| {
            Vec::from_iter((0..frames.pictures.len()).map(|n| frames.pictures.glyphs(n)))
        };
        self.captions() == other.captions()
            && self.grids == other.grids
            && (self.grids.is_some() || glyphs(self) == glyphs(other))
    }
}

impl<T: Eq> Eq for Frames<T> {}

impl<T> IntoIterator for Frames<T> {
    type Item = Grid<T>;
    type IntoIter = vec::IntoIter<Grid<T>>;

    #[track_caller]
    fn into_iter(self) -> Self::IntoIter {
        self.assert_no_captions();
        let grids = self.grids;
        #[cfg(feature = "std")]
        let grids = grids.or(self.late_grids.into_inner().map(|grids| *grids));
        match grids {
            Some(grids) => grids.into_iter(),
            None => build_all(&self.pictures).into_iter(),
        }
    }
}

impl<'a, T> IntoIterator for &'a Frames<T> {
    type Item = &'a Grid<T>;
    type IntoIter = slice::Iter<'a, Grid<T>>;

    #[track_caller]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
