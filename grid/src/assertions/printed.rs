//! `assert_picture!`: comparing what a value prints with a picture, line by line.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use grid_syntax::script::Script;
use grid_syntax::unfenced::{self, space_filler};
use grid_syntax::{GlyphGrid, Layout, MACRO_LIMIT, Notation, Purpose, Quoting, Row, Size, Symbol};

use super::omits::PickOmissions;
use super::output;
use super::verdict::{Message, conclude};
use crate::Coord;
use crate::cells::Drawn;
use crate::cells::listed::draw_missing;
use crate::diff::{Comparison, Diff, Side, Snapshot};
use crate::failure::{Assertion, Failure, Flaw, Redraw, WrongPicture};
use crate::picture::Omission;

/// `assert_picture!`, with its encoded [`Script`].
#[track_caller]
pub fn assert_printed<D: Display + ?Sized, S: PickOmissions<D>>(
    actual: &D,
    _selector: S,
    (script, message): (&'static str, Message<'_>),
) {
    assert_text(
        &actual.to_string(),
        S::omissions(actual),
        S::flaw(actual),
        &Script::decode(script),
        message,
    );
}

#[track_caller]
fn assert_text(
    text: &str,
    omissions: Vec<Omission>,
    flaw: Option<Flaw>,
    script: &Script<'static>,
    message: Message<'_>,
) {
    let mut result = check(text, script);
    if let Some(flaw) = flaw {
        result = Err(Failure::View(flaw));
    } else if !omissions.is_empty() {
        result = Err(Failure::Omitted(omissions, result.err().map(Box::new)));
    }
    conclude(Assertion { script: Some(script), purpose: Purpose::Printed }, result, message);
}

fn check(text: &str, script: &Script<'_>) -> Result<(), Failure> {
    let (_, style) = script.pictures[0];
    let expected = &script.printed[..];
    let mut output = output::lines(text);
    // Editors remove empty lines at the end of a file, so the output's do not count either.
    if style.quoting == Quoting::Text {
        while output.pop_if(|line| line.is_empty()).is_some() {}
    }
    let has_same_ends = expected.len() > 1
        && (expected.first(), expected.last()) == (output.first(), output.last());
    match output::printed_grid(&output) {
        Some(cells) if !has_same_ends => check_cells(cells, script),
        _ => check_lines(&output, script),
    }
}

/// Compares the cells that a `Grid` has printed with those of the picture.
fn check_cells(cells: GlyphGrid, script: &Script<'_>) -> Result<(), Failure> {
    let (written, style) = script.pictures[0];
    let expected = TextCells { glyphs: written.decode(), has_gaps: style.layout == Layout::Spaced };
    let glyphs = if style.layout == Layout::Packed {
        output::without_trailing_spaces(&cells, &space_filler(script.notation))
    } else {
        cells.clone()
    };
    match compare(&expected, &TextCells { glyphs, has_gaps: false }) {
        Some(diff) => Err(WrongPicture::new(diff, style, |_| Ok(Redraw::Cells(cells))).into()),
        None => Ok(()),
    }
}

fn check_lines(output: &[&str], script: &Script<'_>) -> Result<(), Failure> {
    let (_, style) = script.pictures[0];
    let expected = &script.printed[..];
    if expected == output {
        return Ok(());
    }
    // The lines differ. They are split only so that the report can name a cell.
    let diff_by = |notation| compare(&split(expected, notation)?, &split(output, notation)?);
    let count_words = |line: &str| line.split_whitespace().count();
    let has_same_shape = expected.iter().zip(output).all(|(a, b)| count_words(a) == count_words(b));
    let mut by_words = None;
    if style.layout != Layout::Packed && has_same_shape {
        by_words = diff_by(Notation { spaced: true, ..Notation::PLAIN });
    }
    let is_packed = by_words.is_none();
    let diff = by_words
        .or_else(|| diff_by(Notation { cell_width: script.notation.cell_width, ..Notation::PLAIN }))
        .or_else(|| diff_by(Notation::PLAIN))
        .ok_or(Failure::OutputTooLarge)?;
    let lines = output.iter().map(|&line| line.into()).collect();
    Err(WrongPicture { is_packed, ..WrongPicture::new(diff, style, |_| Ok(Redraw::Lines(lines))) }
        .into())
}

/// Returns `None` if the lines do not fit the notation, or have more cells than a picture can.
fn split(lines: &[&str], notation: Notation<'_>) -> Option<TextCells> {
    let rows = lines.iter().map(|&text| Row { start: 0, text });
    let space = space_filler(notation);
    let frame =
        unfenced::parse(rows, Notation { filler: Some(&space), ..notation }, MACRO_LIMIT).ok()?;
    Some(TextCells { glyphs: frame.glyphs, has_gaps: notation.spaced })
}

fn compare(expected: &TextCells, actual: &TextCells) -> Option<Diff> {
    let agrees = |in_expected, in_actual| expected.symbol(in_expected) == actual.symbol(in_actual);
    let out_of_reach = Vec::new();
    Comparison { expected, actual, agrees: &agrees, placement: None, window: None, out_of_reach }
        .diff()
}

/// Text that has been split into cells.
struct TextCells {
    glyphs: GlyphGrid,
    /// Whether an empty glyph stands for a gap, where a short row has no word.
    has_gaps: bool,
}

impl TextCells {
    /// Returns `None` for a gap.
    fn symbol(&self, at: Coord) -> Option<Symbol<'_>> {
        let symbol = self.glyphs.at(at.x, at.y);
        if self.has_gaps && symbol.text().is_empty() { None } else { Some(symbol) }
    }
}

impl Side for TextCells {
    fn size(&self) -> Size {
        self.glyphs.size()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.size(), |at, out| match self.symbol(at) {
            Some(symbol) => Drawn::of_symbol(symbol, out),
            None => draw_missing(" ", out),
        })
    }

    fn describe(&self, at: Coord) -> String {
        match self.symbol(at) {
            Some(Symbol::Text(text)) => format!("{text:?}"),
            Some(Symbol::QuotedDot) => "\".\" in quotes".into(),
            None => "nothing".into(),
        }
    }
}
