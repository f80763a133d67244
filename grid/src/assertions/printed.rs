//! `assert_picture!`: comparing what a value prints with a picture, glyph by glyph.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;

use grid_syntax::Gather;
use grid_syntax::text::{graphemes, rows};
use grid_syntax::{Form, Layout, Purpose, Sketch, Symbol};

use super::compare::{AnyBoard, Comparison};
use super::output::{Output, Reading};
use super::verdict::{ExpectedPicture, Message, Verdict};
use crate::Coord;
use crate::cells::Drawn;
use crate::cells::fallback::PickOmission;
use crate::mismatch::{Mismatch, Obstacle};
use crate::picture::embedded::{RawScript, Script};
use crate::report::Context;

/// `assert_picture!`. The lines are those of a fenced picture whose rows have walls, or none.
#[track_caller]
pub fn assert_printed<D: Display + ?Sized, S: PickOmission<D>>(
    actual: &D,
    _selector: S,
    (script, walled, message): (RawScript, &[&str], Message<'_>),
) {
    assert_text(&actual.to_string(), S::omission(actual), Script(script), walled, message);
}

#[track_caller]
fn assert_text(
    text: &str,
    omission: Option<String>,
    script: Script,
    walled: &[&str],
    message: Message<'_>,
) {
    let mut verdict = Verdict::new(Some(script), Purpose::Printed);
    if let Err(report) = check(text, script, walled, &mut verdict) {
        verdict.fail(Obstacle::UnreadableOutput, report);
    }
    if let Some(omission) = omission {
        let differences = verdict
            .take_report()
            .map(|report| format!("\n{}", crate::report::without_paste(&report)));
        verdict.fail(Obstacle::Omission, omission + &differences.unwrap_or_default());
    }
    verdict.conclude(message);
}

fn check(text: &str, script: Script, walled: &[&str], verdict: &mut Verdict) -> Result<(), String> {
    let (picture, style, notation) = script.written(0);
    // A file has no way to end in blank rows that an editor would keep.
    let text = if style.form == Form::Text { text.trim_end() } else { text };
    let mut output = Output::new(text, notation);
    let mut expected =
        Reading { sketch: picture.clone(), has_gaps: style.layout == Layout::Spaced };
    let mut layout = style.layout;
    if !walled.is_empty() && output.fenced.is_some() && !output.is_printed_grid() {
        // Between a game's own walls and border, blanks count.
        let lines = rows(text).map(str::trim).filter(|line| !line.is_empty()).list();
        if lines == walled {
            return Ok(());
        }
        let lines = walled
            .iter()
            .map(|line| graphemes(line).map(|(_, glyph)| Symbol::Text(glyph)).list())
            .list();
        (expected.sketch, layout, output.fenced) =
            (Sketch::from_rows(&lines, " "), Layout::Packed, None);
    }
    let mut actual = if layout == Layout::Packed { output.packed()? } else { output.words()? };
    if layout == Layout::Packed
        && (actual.sketch != expected.sketch || output.has_misplaced_words())
        && output.has_border(&expected.sketch)
    {
        output.fenced = None;
        actual = output.packed()?;
    }
    // Only fenced output has quotes, with which it tells the dot of a `Some` from `None`. And only a
    // fence gives a width to output with no rows.
    let is_fenced = output.fenced.is_some();
    let agrees =
        |in_expected, in_actual| match (expected.symbol(in_expected), actual.symbol(in_actual)) {
            (Some(expected), Some(found)) if !is_fenced => expected.text() == found.text(),
            (expected, found) => expected == found,
        };
    let comparison = Comparison { expected: &expected, actual: &actual, agrees: &agrees };
    if comparison.holds() || (!is_fenced && (expected.size().1, actual.size().1) == (0, 0)) {
        return Ok(());
    }
    let mismatch = comparison.mismatch(None);
    let redraw = || {
        let mut redraw =
            output.redraw(&expected.sketch, layout).ok_or(Obstacle::UnreadableOutput)?;
        redraw.words = redraw.words.map(|words| keep_quoted_dots(words, &picture, &mismatch));
        Ok(redraw)
    };
    let context =
        Context { is_printed: true, is_packed: layout == Layout::Packed, ..Context::default() };
    verdict.differ(
        &mismatch,
        context,
        Some(&ExpectedPicture {
            index: 0,
            picture: (picture.clone(), style, notation),
            is_pattern: |_| false,
        }),
        &redraw,
    );
    Ok(())
}

/// The `words`, with each cell that agrees as the `picture` has it.
fn keep_quoted_dots(words: Sketch, picture: &Sketch, mismatch: &Mismatch) -> Sketch {
    if words.size() != picture.size() || mismatch.differs.len() != words.symbols().len() {
        return words;
    }
    let mut kept = Sketch::new(words.size().0, words.size().1);
    for ((word, written), differs) in words.symbols().zip(picture.symbols()).zip(&mismatch.differs)
    {
        kept.push(if !differs && written == Symbol::QuotedDot { written } else { word });
    }
    kept
}

impl Reading {
    fn symbol(&self, at: Coord) -> Option<Symbol<'_>> {
        Some(self.sketch.at(at.x, at.y))
            .filter(|symbol| !(self.has_gaps && symbol.text().is_empty()))
    }
}

impl AnyBoard for Reading {
    fn size(&self) -> (usize, usize) {
        self.sketch.size()
    }

    fn draw(&self, at: Coord, out: &mut String) -> Drawn {
        out.push_str(self.symbol(at).map_or(" ", Symbol::text));
        match self.symbol(at) {
            Some(Symbol::Text(_)) => Drawn::Text,
            Some(Symbol::QuotedDot) => Drawn::QuotedDot,
            None => Drawn::Missing,
        }
    }

    fn describe(&self, at: Coord) -> String {
        match self.symbol(at) {
            Some(Symbol::Text(text)) => format!("{text:?}"),
            Some(Symbol::QuotedDot) => "\".\" in quotes".into(),
            None => "nothing".into(),
        }
    }
}
