//! What the pictures of one text must become.

use std::ops::Range;
use std::vec::Vec;

use grid_syntax::{Document, Frame, GlyphGrid, Notation, Purpose};

use crate::failure::Redraw;

pub(in crate::update) struct Rewriter<'a> {
    pub purpose: Purpose,
    pub notation: Notation<'a>,
    /// For each frame, its new glyphs if it is wrong. In a call, an included file counts as one frame.
    pub redraws: Vec<Option<&'a Redraw>>,
    /// For each caption, its new text if it is wrong.
    pub captions: Vec<Option<&'a str>>,
}

impl Rewriter<'_> {
    pub(super) fn redraw(&self, frame: usize) -> Option<&Redraw> {
        self.redraws.get(frame).copied().flatten()
    }

    pub(super) fn redraws_any(&self, mut frames: Range<usize>) -> bool {
        frames.any(|frame| self.redraw(frame).is_some())
    }

    /// Whether each frame of `new` is what it should be, and the arrows are still those of `old`.
    pub(super) fn is_done(&self, old: &Document, new: &Document) -> bool {
        let arrows = |document: &Document| -> Vec<(usize, usize)> {
            document.arrows.iter().map(|arrow| (arrow.after, arrow.span.len())).collect()
        };
        arrows(old) == arrows(new)
            && self.has_frames(new, old.frames.iter().map(|frame| &frame.glyphs))
    }

    /// Whether each frame of a document is redrawn as it should be, or else is still the `old` one.
    pub fn has_frames<'g>(
        &self,
        document: &Document,
        old: impl ExactSizeIterator<Item = &'g GlyphGrid>,
    ) -> bool {
        let is_right = |(n, (frame, old)): (usize, (&Frame, &GlyphGrid))| match self.redraw(n) {
            Some(redraw) => redraw.matches(frame),
            None => frame.glyphs == *old,
        };
        document.frames.len() == old.len()
            && document.frames.iter().zip(old).enumerate().all(is_right)
    }
}
