//! Boards as the glyphs that a recording holds, and comparing them with it.

use std::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::{GlyphGrid, Size, Symbol};

use super::text::{Cells, Change, OwnedSymbol};
use crate::Grid;
use crate::adapter::View;
use crate::cells::{Drawn, DynLegend};
use crate::diff::{Diff, Expected, Fit, Seen};
use crate::search::bug::Mismatch;

const GLYPHS: DynLegend<OwnedSymbol> = DynLegend {
    draw: |glyph, out| Drawn::of_symbol(glyph.borrowed(), out),
    is_pattern: |_| false,
    fits: |_, _| false,
};

/// The glyph of a cell, if it has one of its own. A pattern would hide a change to another of its values.
pub fn glyph_of<T>(cell: &T, legend: DynLegend<T>) -> Option<OwnedSymbol> {
    let mut text = String::new();
    match (legend.draw)(cell, &mut text) {
        Drawn::Missing => None,
        Drawn::QuotedDot => Some(OwnedSymbol::QuotedDot),
        Drawn::Text if (legend.is_pattern)(Symbol::Text(&text)) => None,
        Drawn::Text | Drawn::None => Some(OwnedSymbol::Text(text)),
    }
}

/// Draws the boards of one game.
pub struct Painter<T> {
    pub legend: DynLegend<T>,
    /// The size of the picture that the game started from.
    pub start: Size,
}

impl<T: PartialEq + Debug> Painter<T> {
    /// The cells whose glyphs have changed, or else a picture.
    pub fn cells(&self, before: Option<&View<T>>, after: &View<T>) -> Result<Cells, Mismatch> {
        let Some(changed) = before.and_then(|before| after.changes_since(before)) else {
            return self.picture(after).map(Cells::Picture);
        };
        let mut changes = Vec::new();
        for (point, old, new) in changed {
            let glyph = glyph_of(new, self.legend).ok_or_else(|| no_glyph(new))?;
            if glyph_of(old, self.legend).as_ref() != Some(&glyph) {
                changes.push(Change { point, glyph });
            }
        }
        Ok(Cells::Changed(changes))
    }

    /// The whole board, or as much of a sparse one as a picture can reach.
    pub fn picture(&self, view: &View<T>) -> Result<GlyphGrid, Mismatch> {
        let seen = view.see(whole(view, self.start));
        if let Some(cell) = seen.cells.iter().find(|cell| glyph_of(**cell, self.legend).is_none()) {
            return Err(no_glyph(cell));
        }
        if seen.size().cols == 0 {
            return Err(Mismatch::NoColumns);
        }
        Ok(seen.snapshot(self.legend).glyphs)
    }

    pub fn diff_picture(
        &self,
        picture: &GlyphGrid,
        caption: Option<&str>,
        actual: &View<T>,
    ) -> Option<Diff> {
        let Size { cols, rows } = picture.size();
        let recorded = Grid::from_fn(cols, rows, |at| picture.at(at.x, at.y).into());
        let actual = self.glyphs(actual);
        let seen = actual.see(whole(&actual, self.start));
        let seen = Seen { background: None, out_of_reach: Vec::new(), ..seen };
        Expected::of_board(Seen::of_grid(&recorded), GLYPHS).with_caption(caption).diff(&seen)
    }

    /// The recorded board is the one `before` the move, with these changes.
    pub fn diff_changes(
        &self,
        before: &View<T>,
        changes: &[Change],
        caption: Option<&str>,
        actual: &View<T>,
    ) -> Result<Option<Diff>, Mismatch> {
        let mut recorded = self.glyphs(before);
        recorded.caption = caption.map(String::from);
        for Change { point, glyph } in changes {
            recorded.set(*point, glyph.clone()).ok_or(Mismatch::OffTheBoard(*point))?;
        }
        Ok(recorded.diff(&self.glyphs(actual), self.start, GLYPHS))
    }

    /// Only the blank cell of a sparse board can still lack a glyph here.
    fn glyphs(&self, view: &View<T>) -> View<OwnedSymbol> {
        view.map(|cell| glyph_of(cell, self.legend).unwrap_or(Symbol::Text("?").into()))
    }
}

/// The fit for all of a board that was first loaded from a picture of the size `start`.
pub fn whole<T>(view: &View<T>, start: Size) -> Fit {
    if view.grid().is_some() { Fit::WHOLE_BOARD } else { Fit::first_frame(start) }
}

fn no_glyph(cell: &dyn Debug) -> Mismatch {
    Mismatch::NoGlyph(format!("{cell:?}"))
}
