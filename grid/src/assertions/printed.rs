//! `assert_picture!`: comparing what a value prints with a picture, glyph by glyph.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use grid_syntax::script::Script;
use grid_syntax::text::{graphemes, rows};
use grid_syntax::{GlyphGrid, Layout, Purpose, Quoting, Size, Symbol};

use super::output::{Output, TextCells};
use super::verdict::{Message, conclude};
use crate::Coord;
use crate::adapter::Flaw;
use crate::cells::Drawn;
use crate::cells::listed::draw_missing;
use crate::diff::{Comparison, Diff, Side};
use crate::failure::{Assertion, Failure, Obstacle, WrongPicture};
use crate::picture::{Omission, PickOmissions, Snapshot, coords};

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
    let (written, style) = script.pictures[0];
    let written = written.decode();
    // Editors remove empty lines at the end of a file, so the output's do not count either.
    let text = if style.quoting == Quoting::Text { text.trim_end() } else { text };
    let mut output = Output::new(text, script.notation);
    let mut layout = style.layout;
    let mut expected = TextCells { glyphs: written.clone(), has_gaps: layout == Layout::Spaced };
    if let Some(walled) = script.walled
        && output.fenced.is_some()
        && !output.is_printed_grid()
    {
        // The game prints its own border and walls, and the spaces between them count.
        if trimmed_lines(text) == walled {
            return Ok(());
        }
        expected.glyphs = as_packed(walled);
        layout = Layout::Packed;
        output.fenced = None;
    }
    let is_packed = layout == Layout::Packed;
    let mut actual = if is_packed { output.packed()? } else { output.words()? };
    if is_packed
        && (actual.glyphs != expected.glyphs || output.has_misplaced_words())
        && output.has_border(&expected.glyphs)
    {
        output.fenced = None;
        actual = output.packed()?;
    }
    let Some(diff) = compare(&expected, &actual, output.fenced.is_some()) else { return Ok(()) };
    let wrong = WrongPicture::new(diff, style, |diff| {
        let mut redraw =
            output.redraw(&expected.glyphs, layout).ok_or(Obstacle::UnreadableOutput)?;
        redraw.words = redraw.words.map(|words| keep_quoted_dots(words, &written, diff));
        Ok(redraw)
    });
    Err(WrongPicture { is_packed, ..wrong }.into())
}

/// Only output that `is_fenced` has quotes, which tell `'.'` from `.`. And only a fence gives a width
/// to output with no rows.
fn compare(expected: &TextCells, actual: &TextCells, is_fenced: bool) -> Option<Diff> {
    if !is_fenced && expected.size().rows == 0 && actual.size().rows == 0 {
        return None;
    }
    let agrees =
        |in_expected, in_actual| match (expected.symbol(in_expected), actual.symbol(in_actual)) {
            (Some(expected), Some(found)) if !is_fenced => expected.text() == found.text(),
            (expected, found) => expected == found,
        };
    let out_of_reach = Vec::new();
    Comparison { expected, actual, agrees: &agrees, placement: None, window: None, out_of_reach }
        .diff()
}

/// The lines that are not empty, each trimmed and ended with LF.
fn trimmed_lines(text: &str) -> String {
    let lines = rows(text).map(|row| row.text.trim()).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn as_packed(text: &str) -> GlyphGrid {
    let cells = |text| graphemes(text).map(Symbol::Text).collect();
    GlyphGrid::from_rows(&rows(text).map(|row| cells(row.text)).collect::<Vec<_>>(), " ")
}

/// Puts the quotes back on each dot of the output that agrees with a `'.'` in the picture.
fn keep_quoted_dots(words: GlyphGrid, written: &GlyphGrid, diff: &Diff) -> GlyphGrid {
    let size = words.size();
    if size != written.size() || size != diff.size() {
        return words;
    }
    let symbol = |at @ Coord { x, y }| match written.at(x, y) {
        Symbol::QuotedDot if !diff.differs_at(at) => Symbol::QuotedDot,
        _ => words.at(x, y),
    };
    GlyphGrid::from_symbols(size, coords(size).map(symbol))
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
