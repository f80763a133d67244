//! `assert_picture!`: comparing what a value prints with a picture, glyph by glyph.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use grid_syntax::text::{graphemes, rows};
use grid_syntax::{Glyph as Text, Layout, Sketch, Want, code, read_fenced_output};

use super::Message;
use super::verdict::Verdict;
use crate::Coord;
use crate::cells::Drawn;
use crate::picture::Call;
use crate::report::{Comparison, Redraw, Side};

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
    let mut expected = Sketch::new(head.cols, head.rows);
    glyphs.for_each(|glyph| expected.push(Text::Text(glyph.text())));

    let output = actual.to_string();
    let fenced = read_fenced_output(&output);
    let as_words = || fenced.clone().unwrap_or_else(|| words(&output));
    let as_packed = || packed(&output, fenced.as_ref());
    let actual = if head.style.layout == Layout::Packed { as_packed() } else { as_words() };
    // Only a fence gives a width to output with no rows.
    let both_empty = fenced.is_none() && (head.rows, actual.size().1) == (0, 0);
    if actual != expected && !both_empty {
        let is_ragged = |sketch: &Sketch| {
            fenced.is_none() && sketch.glyphs().any(|glyph| glyph.text().is_empty())
        };
        let redraw = || {
            Some(Redraw {
                fenced: Some(as_words()).filter(|words| !is_ragged(words)),
                packed: as_packed(),
            })
        };
        let (expected, actual) = (Glyphs(&expected, false), Glyphs(&actual, is_ragged(&actual)));
        let same = |in_expected, in_actual| expected.text(in_expected) == actual.text(in_actual);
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

/// Output as words. The empty glyph, which no word is, fills short rows.
fn words(output: &str) -> Sketch {
    Sketch::from_rows(
        &rows(output).map(|row| row.split_whitespace().collect()).collect::<Vec<_>>(),
        "",
    )
}

/// Output as a packed picture reads: without blanks at the ends of rows, then padded with blanks.
fn packed(output: &str, fenced: Option<&Sketch>) -> Sketch {
    let mut rows: Vec<Vec<&str>> = match fenced {
        Some(sketch) => {
            (0..sketch.size().1).map(|y| sketch.row(y).map(Text::text).collect()).collect()
        }
        None => rows(output).map(|row| graphemes(row).map(|(_, glyph)| glyph).collect()).collect(),
    };
    for row in &mut rows {
        while row.pop_if(|glyph| !glyph.is_empty() && glyph.trim().is_empty()).is_some() {}
    }
    Sketch::from_rows(&rows, " ")
}

/// A sketch, and whether its empty glyphs are gaps at the ends of short rows.
struct Glyphs<'a>(&'a Sketch, bool);

impl Glyphs<'_> {
    fn text(&self, at: Coord) -> Option<&str> {
        Some(self.0.glyph(at.y * self.0.size().0 + at.x).text())
            .filter(|text| !(self.1 && text.is_empty()))
    }
}

impl Side for Glyphs<'_> {
    fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    fn draw(&self, at: Coord, out: &mut String) -> Drawn {
        out.push_str(self.text(at).unwrap_or(" "));
        if self.text(at).is_some() { Drawn::Text } else { Drawn::Missing }
    }

    fn value(&self, at: Coord) -> String {
        self.text(at).map_or_else(|| "nothing".into(), |text| format!("{text:?}"))
    }
}
