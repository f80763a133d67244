//! Guessing the cause of a difference from the glyphs of the two boards.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use grid_syntax::text::is_fence;
use grid_syntax::{GlyphGrid, Size, Symbol};

use super::Context;
use crate::Coord;
use crate::diff::Diff;
use crate::picture::coords;

pub(super) enum Hint {
    ColourCodes,
    LeadingLineBreak,
    IndentedOutput,
    FirstRowUnindented,
    Slashes,
    SpacedRows,
    OnlySpaces,
    QuotedRows,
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
            Self::LeadingLineBreak => "the output starts with a line break, and that empty row counts; draw it as \"\", or trim the output",
            Self::IndentedOutput => "every row of the output starts with whitespace, but indentation is removed from a multi-line picture; give one string per row",
            Self::FirstRowUnindented => "the picture's first row seems to have lost its indentation; open its string with `\"` and a line break, and no `\\`",
            Self::Slashes => "a `/` in a picture is a cell; give one string per row, or read this notation with `Format::row_separator`",
            Self::SpacedRows => "each space in a packed picture is a cell; put fences around these rows, or `#[spaced]` before them",
            Self::OnlySpaces => "only the spaces differ; if the output is right, run the tests once with GRID_UPDATE=1",
            Self::QuotedRows => "each row of the output is in quotes; print it with `{}`, and not with `{:?}`",
            Self::FencesInOutput => "the output is not exactly what a `Grid` prints, so its lines of `=` are rows; if it is right, run the tests once with GRID_UPDATE=1",
            Self::BeforeOrigin => "a picture cannot grow on that side; to show such a cell, pad the first frame and the others with empty cells there",
            Self::Unchanged => "the step changed nothing",
            Self::MarksMoved(how) => return write!(f, "the answer is the marks {how}"),
            Self::Moved(how) => return write!(f, "the actual board is the expected one {how}"),
        })
    }
}

/// If the test itself seems to be wrong, that is the only hint, so that the engine is not blamed.
pub(super) fn find(diff: &Diff, context: Context<'_>) -> Vec<Hint> {
    let expected = &diff.expected.glyphs;
    let actual = &diff.actual.glyphs;
    if diff.is_about_marks() {
        return Vec::from_iter(movement_of_marks(expected, actual).map(Hint::MarksMoved));
    }
    if let Some(hint) = mistake_in_test(expected, actual, context) {
        return Vec::from([hint]);
    }
    if diff.out_of_reach.iter().any(|&(point, _)| diff.placement.size_to_reach(point).is_none()) {
        return Vec::from([Hint::BeforeOrigin]);
    } else if expected == actual || !diff.out_of_reach.is_empty() {
        // The glyphs do not show what is wrong.
        return Vec::new();
    }
    if context.before == Some(&diff.actual) && diff.actual.first_missing().is_none() {
        return Vec::from_iter((!diff.has_patterns).then_some(Hint::Unchanged));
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
    let gaps = |marks: &[usize]| Vec::from_iter(marks.windows(2).map(|pair| pair[1] - pair[0]));
    let has_same_shape = gaps(expected.marks()) == gaps(actual.marks());
    let is_telling = expected.marks().len() > 1;
    let expected = only_marks(expected);
    let actual = only_marks(actual);
    let shift = only_shift(&expected, &actual).filter(|_| has_same_shape);
    turn(&expected, &actual).or(shift).filter(|_| is_telling)
}

fn mistake_in_test(expected: &GlyphGrid, actual: &GlyphGrid, context: Context<'_>) -> Option<Hint> {
    if context.is_printed
        && let Some(hint) = mistake_in_output(expected, actual, context)
    {
        Some(hint)
    } else if context.has_backslash && has_lost_first_indent(expected, actual) {
        Some(Hint::FirstRowUnindented)
    } else if context.is_words_as_text {
        differs_only_in_spaces(expected, actual).then_some(Hint::OnlySpaces)
    } else if context.is_packed {
        mistake_in_packed_picture(expected, actual)
    } else {
        None
    }
}

fn mistake_in_output(
    expected: &GlyphGrid,
    actual: &GlyphGrid,
    context: Context<'_>,
) -> Option<Hint> {
    let has_colour = |glyphs: &GlyphGrid| {
        glyphs.symbols().map(Symbol::text).collect::<String>().contains("\x1b[")
    };
    let drawn = expected.size();
    let found = actual.size();
    let between_cells = if context.is_packed { "" } else { " " };
    let picture = lines(expected, between_cells);
    let output = lines(actual, between_cells);
    if expected.is_empty() || actual.is_empty() {
        None
    } else if has_colour(actual) && !has_colour(expected) {
        Some(Hint::ColourCodes)
    } else if are_quoted(&output) && !are_quoted(&picture) {
        Some(Hint::QuotedRows)
    } else if has_fences(&output) && !has_fences(&picture) {
        Some(Hint::FencesInOutput)
    } else if context.is_words_as_text {
        None
    } else if found.rows > drawn.rows && is_empty_row(actual, 0) && !is_empty_row(expected, 0) {
        Some(Hint::LeadingLineBreak)
    } else if found.cols > drawn.cols && is_indented(actual, 0) && !is_indented(expected, 0) {
        Some(Hint::IndentedOutput)
    } else if drawn.cols > found.cols
        && is_indented(expected, 1)
        && !is_indented(expected, 0)
        && !is_indented(actual, 1)
    {
        Some(Hint::FirstRowUnindented)
    } else {
        None
    }
}

/// The text of each row, without trailing whitespace.
fn lines(glyphs: &GlyphGrid, between_cells: &str) -> Vec<String> {
    let line =
        |y| Vec::from_iter(glyphs.row(y).map(Symbol::text)).join(between_cells).trim_end().into();
    (0..glyphs.size().rows).map(line).collect()
}

/// Whether the lines look like the `Debug` text of strings, or of a list of them.
fn are_quoted(lines: &[String]) -> bool {
    let rows = lines
        .iter()
        .map(|line| line.trim_matches([' ', '[', ']', ',']))
        .filter(|line| !line.is_empty());
    rows.clone().next().is_some()
        && rows.into_iter().all(|row| row.len() > 1 && row.starts_with('"') && row.ends_with('"'))
}

fn has_fences(lines: &[String]) -> bool {
    lines.iter().filter(|line| is_fence(line.trim())).count() > 1
}

/// Whether the boards differ only as they do if a `\` at the start of a string has removed the
/// indentation of its first row, and so has left that of the others.
fn has_lost_first_indent(expected: &GlyphGrid, actual: &GlyphGrid) -> bool {
    let rows =
        |glyphs| Vec::from_iter(lines(glyphs, "").into_iter().filter(|line| !line.is_empty()));
    let picture = rows(expected);
    let board = rows(actual);
    let extra_indent = |(drawn, found): (&String, &String)| {
        (drawn.trim_start() == found.trim_start())
            .then(|| drawn.len() as isize - found.len() as isize)
    };
    match picture.iter().zip(&board).map(extra_indent).collect::<Option<Vec<_>>>().as_deref() {
        Some([first, second, others @ ..]) if picture.len() == board.len() => {
            !picture[0].starts_with(' ')
                && first < second
                && *second >= 0
                && others.iter().all(|other| other == second)
        }
        _ => false,
    }
}

fn is_empty_row(glyphs: &GlyphGrid, y: usize) -> bool {
    glyphs.row(y).all(|symbol| symbol.text().trim().is_empty())
}

/// Whether every row from `first` on starts with whitespace, and not all of them are empty.
fn is_indented(glyphs: &GlyphGrid, first: usize) -> bool {
    let mut rows = first..glyphs.size().rows;
    rows.clone().all(|y| glyphs.at(0, y).text().starts_with([' ', '\t']))
        && rows.any(|y| !is_empty_row(glyphs, y))
}

fn differs_only_in_spaces(expected: &GlyphGrid, actual: &GlyphGrid) -> bool {
    let text = |glyphs| lines(glyphs, "").join("\n").replace([' ', '\t'], "");
    text(expected) == text(actual)
}

fn mistake_in_packed_picture(expected: &GlyphGrid, actual: &GlyphGrid) -> Option<Hint> {
    let drawn = expected.size();
    let found = actual.size();
    let slashes = expected.symbols().filter(|symbol| symbol.text() == "/").count();
    let has_spaces_between =
        coords(drawn).all(|Coord { x, y }| x % 2 == 0 || expected.at(x, y).text() == " ");
    let without_spaces = Size { cols: drawn.cols.div_ceil(2), ..drawn };
    if drawn.rows == 1 && found.rows > 1 && slashes == found.rows - 1 {
        Some(Hint::Slashes)
    } else if found.cols > 1 && found == without_spaces && has_spaces_between {
        Some(Hint::SpacedRows)
    } else {
        None
    }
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
