//! Facts about two boards that point to the cause of their difference.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use grid_syntax::text::is_fence;
use grid_syntax::{GlyphGrid, Size, Symbol};

use super::context::Context;
use crate::Coord;
use crate::diff::{Diff, coords};

pub(super) enum Hint {
    ColourCodes,
    OnlySpaces,
    FencesInOutput,
    BeforeOrigin,
    Unchanged,
    /// The actual board is the expected one, moved in the way that this text describes.
    Moved(&'static str),
    /// The same for marks.
    MarksMoved(&'static str),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ColourCodes => "the output has ANSI colour codes; turn its colour off, or strip them",
            Self::OnlySpaces => "only the spaces differ; if the output is right, run the tests once with GRID_UPDATE=1",
            Self::FencesInOutput => "the output is not exactly what a `Grid` prints, so its lines of `=` are rows; if it is right, run the tests once with GRID_UPDATE=1",
            Self::BeforeOrigin => "a picture cannot grow on that side; to show such a cell, pad the first frame and the others with empty cells there",
            Self::Unchanged => "the step changed nothing",
            Self::MarksMoved(how) => return write!(f, "the answer is the marks {how}"),
            Self::Moved(how) => return write!(f, "the actual board is the expected one {how}"),
        })
    }
}

/// A hint about the form of printed output is the only one, since the cells then mean little.
pub(super) fn find(diff: &Diff, context: Context<'_>) -> Vec<Hint> {
    let expected = &diff.expected.glyphs;
    let actual = &diff.actual.glyphs;
    if diff.is_about_marks() {
        return movement_of_marks(expected, actual).map(Hint::MarksMoved).into_iter().collect();
    }
    if context.is_printed
        && let Some(hint) = about_output(expected, actual, context)
    {
        return vec![hint];
    }
    if diff.out_of_reach.iter().any(|&(point, _)| diff.placement.size_to_reach(point).is_none()) {
        return vec![Hint::BeforeOrigin];
    } else if expected == actual || !diff.out_of_reach.is_empty() {
        // The glyphs do not show what is wrong.
        return Vec::new();
    }
    if context.before == Some(&diff.actual) && diff.actual.first_missing().is_none() {
        return (!diff.has_patterns).then_some(Hint::Unchanged).into_iter().collect();
    }
    // A small board can be both turned and shifted.
    let shift = only_shift(expected, actual).filter(|_| diff.count() > 1);
    turn(expected, actual).into_iter().chain(shift).map(Hint::Moved).collect()
}

/// The turn or the shift that takes every mark to a cell of the answer. One mark could be anywhere by chance.
fn movement_of_marks(expected: &GlyphGrid, actual: &GlyphGrid) -> Option<&'static str> {
    let only_marks = |glyphs: &GlyphGrid| {
        let symbol = |index| Symbol::Text(if glyphs.is_marked(index) { "#" } else { "." });
        GlyphGrid::from_symbols(glyphs.size(), (0..glyphs.size().area()).map(symbol))
    };
    let gaps = |marks: &[usize]| marks.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>();
    let has_same_shape = gaps(expected.marks()) == gaps(actual.marks());
    let is_telling = expected.marks().len() > 1;
    let expected = only_marks(expected);
    let actual = only_marks(actual);
    let shift = only_shift(&expected, &actual).filter(|_| has_same_shape);
    turn(&expected, &actual).or(shift).filter(|_| is_telling)
}

fn about_output(expected: &GlyphGrid, actual: &GlyphGrid, context: Context<'_>) -> Option<Hint> {
    let picture = text(expected);
    let output = text(actual);
    let has_colour = |text: &str| text.contains("\x1b[");
    let has_fences = |text: &str| text.lines().filter(|line| is_fence(line.trim())).count() > 1;
    let without_spaces = |text: &str| text.replace([' ', '\t'], "");
    if has_colour(&output) && !has_colour(&picture) {
        Some(Hint::ColourCodes)
    } else if has_fences(&output) && !has_fences(&picture) {
        Some(Hint::FencesInOutput)
    } else if context.is_words_as_text && without_spaces(&output) == without_spaces(&picture) {
        Some(Hint::OnlySpaces)
    } else {
        None
    }
}

/// The rows, with nothing between their cells.
fn text(glyphs: &GlyphGrid) -> String {
    (0..glyphs.size().rows).flat_map(|y| glyphs.row(y).map(Symbol::text).chain(["\n"])).collect()
}

/// The first flip or rotation that turns `expected` into `actual`.
fn turn(expected: &GlyphGrid, actual: &GlyphGrid) -> Option<&'static str> {
    let size = expected.size();
    if size.area() <= 1 {
        return None;
    }
    let swapped = Size { cols: size.rows, rows: size.cols };
    let last_x = size.cols - 1;
    let last_y = size.rows - 1;
    let is_turned = |turned: Size, target: &dyn Fn(usize, usize) -> (usize, usize)| {
        actual.size() == turned
            && coords(size).all(|Coord { x, y }| {
                let (new_x, new_y) = target(x, y);
                expected.at(x, y) == actual.at(new_x, new_y)
            })
    };
    let how = if is_turned(size, &|x, y| (x, last_y - y)) {
        "flipped top to bottom (does `y` point the other way?)"
    } else if is_turned(swapped, &|x, y| (y, x)) {
        "transposed (are `x` and `y` swapped?)"
    } else if is_turned(size, &|x, y| (last_x - x, y)) {
        "flipped left to right"
    } else if is_turned(swapped, &|x, y| (last_y - y, x)) {
        "turned a quarter clockwise"
    } else if is_turned(swapped, &|x, y| (y, last_x - x)) {
        "turned a quarter counterclockwise"
    } else {
        return None;
    };
    Some(how)
}

/// The shift by one cell that turns `expected` into `actual`. If two shifts do, neither means anything.
fn only_shift(expected: &GlyphGrid, actual: &GlyphGrid) -> Option<&'static str> {
    let shifts = [
        (0, 1, "shifted down by one cell"),
        (0, -1, "shifted up by one cell"),
        (1, 0, "shifted right by one cell"),
        (-1, 0, "shifted left by one cell"),
    ];
    let mut matching =
        shifts.into_iter().filter(|&(dx, dy, _)| is_shifted(expected, actual, dx, dy));
    let (_, _, how) = matching.next()?;
    matching.next().is_none().then_some(how)
}

fn is_shifted(expected: &GlyphGrid, actual: &GlyphGrid, dx: isize, dy: isize) -> bool {
    let size = expected.size();
    // Each expected glyph that stays on the board, and where it lands.
    let moved = || {
        coords(size).filter_map(|at| {
            let x = at.x.checked_add_signed(dx).filter(|&x| x < size.cols)?;
            let y = at.y.checked_add_signed(dy).filter(|&y| y < size.rows)?;
            Some((expected.at(at.x, at.y), x, y))
        })
    };
    let first = moved().next().map(|(symbol, ..)| symbol);
    actual.size() == size
        && moved().all(|(symbol, x, y)| symbol == actual.at(x, y))
        // An area of equal cells matches itself however it is shifted.
        && moved().any(|(symbol, ..)| Some(symbol) != first)
        // Anything can come in at the edge, so the shift must explain a difference elsewhere.
        && moved().any(|(symbol, x, y)| symbol != expected.at(x, y))
}
