//! `assert_picture!`: comparing what a value prints with a picture, glyph by glyph.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;

use grid_syntax::{Glyph as Text, Layout, Sketch, Want, code};

use super::Message;
use super::output::Output;
use super::verdict::Verdict;
use crate::Coord;
use crate::cells::Drawn;
use crate::picture::Call;
use crate::report::{Comparison, Side};

/// `assert_picture!`.
#[track_caller]
pub fn assert_printed(
    actual: &dyn Display,
    (code, site): (&'static str, &'static str),
    at: (u32, u32),
    message: Message<'_>,
) {
    let mut verdict = Verdict::new(Some(Call { code, site, at }), Want::Printed);
    let (mut heads, glyphs) = code::decode(code);
    let head = heads.next().expect("the macro has read one picture");
    let text = actual.to_string();
    let mut output = Output::new(&text);
    let mut expected = Sketch::new(head.cols, head.rows);
    // Only fenced output has quotes, with which it tells the dot of a `Some` from `None`.
    let has_quotes = output.fenced.is_some();
    glyphs
        .for_each(|glyph| expected.push(if has_quotes { glyph } else { Text::Text(glyph.text()) }));

    let is_packed = head.style.layout == Layout::Packed;
    let mut actual = if is_packed { output.packed() } else { output.words() };
    if is_packed && actual != expected && output.has_border(&expected) {
        output.fenced = None;
        actual = output.packed();
    }
    // Only a fence gives a width to output with no rows.
    let both_empty = output.fenced.is_none() && (head.rows, actual.size().1) == (0, 0);
    let is_ragged = output.is_ragged(&actual);
    if (actual != expected || is_ragged) && !both_empty {
        let redraw = || Some(output.redraw(&expected, is_packed));
        let (expected, actual) = (Glyphs(&expected, false), Glyphs(&actual, is_ragged));
        let same = |in_expected, in_actual| expected.glyph(in_expected) == actual.glyph(in_actual);
        let comparison = Comparison {
            before: None,
            unchanged: false,
            expected: &expected,
            actual: &actual,
            same: &same,
        };
        verdict.differs(0, "", &comparison, &redraw);
    }
    verdict.conclude(message);
}

/// A sketch, and whether its empty glyphs are gaps at the ends of short rows.
struct Glyphs<'a>(&'a Sketch, bool);

impl Glyphs<'_> {
    fn glyph(&self, at: Coord) -> Option<Text<'_>> {
        let glyph = self.0.glyph(at.y * self.0.size().0 + at.x);
        Some(glyph).filter(|glyph| !(self.1 && glyph.text().is_empty()))
    }
}

impl Side for Glyphs<'_> {
    fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    fn draw(&self, at: Coord, out: &mut String) -> Drawn {
        out.push_str(self.glyph(at).map_or(" ", Text::text));
        match self.glyph(at) {
            Some(Text::Text(_)) => Drawn::Text,
            Some(Text::QuotedDot) => Drawn::QuotedDot,
            None => Drawn::Missing,
        }
    }

    fn value(&self, at: Coord) -> String {
        match self.glyph(at) {
            Some(Text::Text(text)) => format!("{text:?}"),
            Some(Text::QuotedDot) => "\".\" in quotes".into(),
            None => "nothing".into(),
        }
    }
}
