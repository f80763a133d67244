//! Finding the random start of a recorded game again, from its first picture.

use std::fmt::Debug;
use std::vec::Vec;

use super::boards::glyph_of;
use super::text::{Cells, Game, OwnedSymbol};
use crate::diff::{Placement, grid_size};
use crate::search::random::Sample;
use crate::search::starts::Starts;

/// The glyph of each kind of cell that random starts are made of.
fn glyphs<B, T: PartialEq + Debug + Clone>(starts: &Starts<'_, B, T>) -> Vec<Option<OwnedSymbol>> {
    let kinds = if starts.is_random() { starts.kinds() } else { 0 };
    (0..kinds).map(|kind| glyph_of(&starts.choices.value(kind), starts.choices.legend)).collect()
}

/// Whether a picture tells which cells a random start was made of.
pub fn has_distinct_glyphs<B, T: PartialEq + Debug + Clone>(starts: &Starts<'_, B, T>) -> bool {
    let glyphs = glyphs(starts);
    glyphs
        .iter()
        .enumerate()
        .all(|(kind, glyph)| glyph.is_some() && !glyphs[..kind].contains(glyph))
}

/// Returns `None` if the search cannot make the game's random cells.
pub fn sample_of<B, T: PartialEq + Debug + Clone>(
    starts: &Starts<'_, B, T>,
    game: &Game,
) -> Option<Sample> {
    let mut sample = starts.nth_sample(0);
    if !starts.is_random() {
        return Some(sample);
    }
    let Cells::Picture(picture) = &game.positions[0].cells else { return None };
    let size = grid_size(&sample);
    let whole = picture.size();
    if !whole.holds(size) {
        return None;
    }
    let top = Placement::plain(starts.adapter.anchor(), whole.rows).rows_above(size, whole);
    let glyphs = glyphs(starts);
    for &index in &starts.random_cells {
        let glyph = picture.at(index % size.cols, top + index / size.cols).into();
        sample[index] = glyphs.iter().position(|kind| kind.as_ref() == Some(&glyph))?;
    }
    Some(sample)
}
