//! What the expansion needs to know of a picture's cells, gathered as they are read.

use std::collections::HashSet;

use grid_syntax::number::is_integer;
use grid_syntax::{Cell, Glyph, code};

use super::call::{Kind, Leaf};
use crate::marker::Marker;

/// Past this many distinct glyphs, one glyph stands for all the others of its class. That is still
/// a full check for the built-in types, and it keeps the compiler's work bounded.
const MOST_MARKERS: usize = 1024;

pub struct Cells {
    /// Every cell, in the code of [`grid_syntax::code`].
    pub code: String,
    /// The glyphs to check, as text and whether it is the quoted dot, and where each first stands.
    distinct: Vec<(String, bool, usize)>,
    /// The bare glyphs of one byte that have been met: nearly all, in a table that needs no hashing.
    bytes: [bool; 128],
    others: HashSet<String>,
    classes: HashSet<[u8; 3]>,
    most_markers: usize,
}

impl Cells {
    pub fn new(kind: Kind) -> Self {
        // An array is built at compile time, so it has no later check to fall back on.
        let most_markers = if kind == Kind::Array { usize::MAX } else { MOST_MARKERS };
        let (others, classes) = Default::default();
        Self {
            code: String::with_capacity(64),
            distinct: Vec::new(),
            bytes: [false; 128],
            others,
            classes,
            most_markers,
        }
    }

    /// Rough cells for tokens without positions: enough to choose the default type.
    pub fn guess(leaves: &[Leaf]) -> Self {
        let mut cells = Self::new(Kind::Grid);
        for (at, leaf) in leaves.iter().enumerate() {
            let is_sign =
                leaf.is(b'-') && leaves.get(at + 1).is_some_and(|next| is_integer(next.as_str()));
            let is_arrowhead = leaf.is(b'>') && at > 0 && leaves[at - 1].is(b'=');
            if !(leaf.is(b'=') || is_sign || is_arrowhead) {
                let quoted = grid_syntax::literal::Literal::read(leaf.as_str());
                let glyph = quoted.as_ref().map_or(leaf.as_str(), |literal| &literal.text);
                cells.add(&Cell { glyph, quoted: quoted.is_some(), span: 0..0 });
            }
        }
        cells
    }

    pub fn add(&mut self, cell: &Cell<'_>) {
        let glyph = Glyph::from(cell);
        code::push_cell(&mut self.code, glyph);
        let is_new = match (glyph, cell.glyph.as_bytes()) {
            (Glyph::Text(_), &[byte]) if self.bytes[byte as usize] => false,
            (Glyph::Text(_), &[byte]) => {
                self.bytes[byte as usize] = true;
                true
            }
            _ if self.others.contains(cell.glyph) => false,
            _ if self.others.len() < self.most_markers => self.others.insert(cell.glyph.to_owned()),
            _ => self.classes.insert(Marker::of(glyph).class()),
        };
        if is_new {
            self.distinct.push((
                cell.glyph.to_owned(),
                matches!(glyph, Glyph::QuotedDot),
                cell.span.start,
            ));
        }
    }

    /// The markers to check, each with the place of its first cell.
    pub fn markers(&self) -> Vec<(Marker<'_>, usize)> {
        let mut markers = Vec::with_capacity(self.distinct.len());
        for (text, is_quoted_dot, at) in &self.distinct {
            markers.push((
                Marker::of(if *is_quoted_dot { Glyph::QuotedDot } else { Glyph::Text(text) }),
                *at,
            ));
        }
        markers
    }

    /// The name of the library's pair of default types: one for a cell, and one for the inside of
    /// an `Option`, in which the dots do not count.
    pub fn defaults(&self, is_packed: bool) -> &'static str {
        let (mut has_dot, mut has_other, mut integers, mut chars) =
            (false, false, !is_packed, true);
        for (text, is_quoted_dot, _) in &self.distinct {
            if text == "." && !is_quoted_dot {
                has_dot = true;
            } else {
                has_other = true;
                integers = integers && is_integer(text);
                chars = chars && (text.len() == 1 || text.chars().count() == 1);
            }
        }
        match (integers && (has_other || !has_dot), has_dot, chars) {
            (true, false, _) => "Integers",
            (true, true, true) => "DigitsAndDots",
            (true, true, false) => "IntegersAndDots",
            (false, _, true) => "Chars",
            (false, _, false) => "Words",
        }
    }
}
