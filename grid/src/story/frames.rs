//! A sequence of pictures. Its assertions are in `steps.rs`.

use alloc::vec::{self, Vec};
use core::str::FromStr;
use core::{fmt, slice};

use grid_syntax::{GlyphGrid, Purpose, fenced};

use crate::picture::{OnceCell, ParseError, Pictures, cells_of, parse_document};
use crate::{FromGlyph, Grid};

/// A story without moves: two or more pictures of one board, with one step between each pair.
///
/// It comes from [`frames!`](crate::frames) or from [`str::parse`]. Check it with
/// [`assert_steps`](Self::assert_steps), or iterate over its grids.
#[must_use = "frames check nothing until you call `assert_steps`"]
#[derive(Clone)]
pub struct Frames<T> {
    pub(super) pictures: Pictures<T>,
    /// Building a pattern's value can have side effects or be impossible, so the grids are built only
    /// when they are asked for.
    grids: OnceCell<Vec<Grid<T>>>,
}

/// Builds the value of `frames!`.
pub fn frames<T>(pictures: Pictures<T>) -> Frames<T> {
    Frames { pictures, grids: OnceCell::new() }
}

impl<T> Frames<T> {
    #[track_caller]
    fn build_grids(&self) -> Vec<Grid<T>> {
        let mut grids = Vec::new();
        for n in 0..self.pictures.len() {
            grids.push(self.pictures.build(n));
        }
        grids
    }

    fn glyphs(&self) -> Vec<GlyphGrid> {
        (0..self.pictures.len()).map(|n| self.pictures.glyphs(n)).collect()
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
        // A panic inside `get_or_init` would not point at the caller.
        let built = if self.grids.get().is_none() { self.build_grids() } else { Vec::new() };
        self.grids.get_or_init(|| built).iter()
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
        let grids: Vec<_> =
            frames.iter().map(|frame| cells_of::<T, T>(text, frame)).collect::<Result<_, _>>()?;
        let glyph_grids = frames.into_iter().map(|frame| (frame.glyphs, frame.layout)).collect();
        Ok(Self { pictures: Pictures::of_text(glyph_grids), grids: grids.into() })
    }
}

/// Prints the grids, or the glyphs if the frames have patterns, and then any captions.
impl<T: fmt::Debug> fmt::Debug for Frames<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pictures.has_patterns() {
            let mut list = f.debug_list();
            for (n, glyphs) in self.glyphs().iter().enumerate() {
                let text = fenced::write(glyphs, self.pictures.style(n));
                list.entry(&text.split('\n').collect::<Vec<_>>());
            }
            list.finish()?;
        } else {
            self.build_grids().fmt(f)?;
        }
        self.captions().iter().try_for_each(|caption| write!(f, " ({caption:?})"))
    }
}

/// Frames are equal when their grids and captions are. If they have patterns, their glyphs are compared.
impl<T: PartialEq> PartialEq for Frames<T> {
    fn eq(&self, other: &Self) -> bool {
        let has_same_cells = match (self.pictures.has_patterns(), other.pictures.has_patterns()) {
            (false, false) => self.build_grids() == other.build_grids(),
            (true, true) => self.glyphs() == other.glyphs(),
            _ => false,
        };
        has_same_cells && self.captions() == other.captions()
    }
}

impl<T: Eq> Eq for Frames<T> {}

impl<T> IntoIterator for Frames<T> {
    type Item = Grid<T>;
    type IntoIter = vec::IntoIter<Grid<T>>;

    #[track_caller]
    fn into_iter(mut self) -> Self::IntoIter {
        self.assert_no_captions();
        match self.grids.take() {
            Some(grids) => grids.into_iter(),
            None => self.build_grids().into_iter(),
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
