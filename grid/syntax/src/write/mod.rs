//! Sketches as text.

mod quoting;
mod source;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use quoting::spell;
pub use quoting::{Medium, needs_quotes};
pub use source::{Indent, source};

use crate::number::is_number;
use crate::text::width;
use crate::{Glyph, Layout, Sketch};

/// The lines of a picture, fences included. Packed rows are not quoted, and may not read back.
pub fn lines(sketch: &Sketch, layout: Layout, medium: Medium) -> Vec<String> {
    let (cols, rows) = sketch.size();
    if layout == Layout::Packed {
        let row = |y| sketch.row(y).map(Glyph::text).collect::<String>();
        let cut = |row: String| if medium == Medium::Printed { row.trim_end().into() } else { row };
        return (0..rows).map(row).map(cut).collect();
    }
    if cols == 0 {
        return vec![String::new(); 2];
    }
    let mut widths = vec![0; cols];
    if layout != Layout::Plain {
        for (index, glyph) in sketch.glyphs().enumerate() {
            widths[index % cols] = widths[index % cols].max(width(&spell(glyph, medium)));
        }
    }
    // An empty cell lines up with the numbers around it.
    let has_numbers =
        layout != Layout::Plain && sketch.glyphs().any(|glyph| is_number(glyph.text()));
    let goes_right = |word: &str| has_numbers && (word == "." || is_number(word));
    let row = |y| {
        let (mut line, mut owed) = (String::new(), 0);
        for (glyph, room) in sketch.row(y).zip(&widths) {
            let word = spell(glyph, medium);
            let spare = room.saturating_sub(width(&word));
            let before = if spare > 0 && goes_right(&word) { spare } else { 0 };
            line.extend(core::iter::repeat_n(' ', owed + before));
            line.push_str(&word);
            owed = spare - before + 1;
        }
        line
    };
    let in_full = layout == Layout::Aligned && cols > 1 && rows > 0;
    let fence = "=".repeat(if in_full { widths.iter().sum() } else { cols } + cols - 1);
    [fence.clone()].into_iter().chain((0..rows).map(row)).chain([fence]).collect()
}
