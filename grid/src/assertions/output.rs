//! The ways to read what a value printed.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::forms::{fenced, unfenced};
use grid_syntax::text::{Lines, graphemes, is_fence, rows, skip_blanks};
use grid_syntax::{
    Fault, Form, Frame, Layout, MACRO_LIMIT, Notation, Options, Origin, Purpose, Sketch, Style,
    Symbol,
};

use super::columns::misplaced;
use crate::mismatch::Redraw;
use crate::report::wording;

pub(super) struct Output<'a> {
    text: &'a str,
    /// The options of the picture, under which the output is read too.
    notation: Notation<'a>,
    /// Its cells, if it is taken for a fenced picture.
    pub fenced: Option<Frame>,
}

/// Output as glyphs.
#[derive(Clone)]
pub(super) struct Reading {
    pub sketch: Sketch,
    /// Whether its empty glyphs are places where a row has no word.
    pub has_gaps: bool,
}

impl<'a> Output<'a> {
    pub fn new(text: &'a str, notation: Notation<'a>) -> Self {
        let start = skip_blanks(text, 0);
        let options = Options {
            purpose: Purpose::Input,
            origin: Origin::Saved { has_glyph: &|_| true },
            notation: Notation::PLAIN,
        };
        let may_be_fenced = text[start..].starts_with('=') && text.len() <= 64 * MACRO_LIMIT;
        let frame =
            may_be_fenced.then(|| grid_syntax::read(text, options).ok()?.frames.pop()).flatten();
        Self {
            text,
            notation,
            fenced: frame.filter(|frame| frame.layout.is_fenced() && frame.span.start == start),
        }
    }

    fn unfenced(&self, notation: Notation<'_>) -> Result<Frame, String> {
        let lines = || {
            Lines::new(self.text, 0)
                .filter(|line| line.start < self.text.len())
                .map(|line| (line.start, &self.text[line]))
        };
        unfenced::read_printed(&|| Box::new(lines()), notation, MACRO_LIMIT).map_err(|error| {
            match error.fault {
                Fault::TooLarge { limit } => wording::too_much_output(limit),
                _ => wording::unreadable_output(&crate::ParseError::new(self.text, &error)),
            }
        })
    }

    /// As a fenced or a spaced picture reads.
    pub fn words(&self) -> Result<Reading, String> {
        let spaced;
        let frame = match &self.fenced {
            Some(frame) => frame,
            None => {
                spaced =
                    self.unfenced(Notation { spaced: true, cell_width: None, ..self.notation })?;
                &spaced
            }
        };
        let is_ragged =
            (0..frame.sketch.symbols().len()).any(|index| frame.cell_span(index).is_empty());
        match (!is_ragged).then(|| misplaced(self.text, frame)).flatten() {
            Some(rows) => Ok(Reading { sketch: rectangle(rows, "")?, has_gaps: true }),
            None => Ok(Reading {
                sketch: frame.sketch.clone(),
                has_gaps: is_ragged && self.notation.filler.is_none_or(str::is_empty),
            }),
        }
    }

    /// As a packed picture reads: without blanks at the ends of rows, and then filled.
    pub fn packed(&self) -> Result<Reading, String> {
        let notation = Notation { spaced: false, ..self.notation };
        let sketch = match &self.fenced {
            None => self.unfenced(notation)?.sketch,
            Some(Frame { sketch, .. }) => {
                let row = |y| {
                    let mut row = sketch.row(y).map(|symbol| Symbol::Text(symbol.text())).list();
                    while row
                        .pop_if(|symbol| {
                            !symbol.text().is_empty() && symbol.text().trim().is_empty()
                        })
                        .is_some()
                    {}
                    row
                };
                rectangle(
                    (0..sketch.size().1).map(row),
                    notation.filler.unwrap_or(&unfenced::blank_filler(notation)),
                )?
            }
        };
        Ok(Reading { sketch, has_gaps: false })
    }

    /// Whether it is a fenced picture exactly as a `Grid` prints one.
    pub fn is_printed_grid(&self) -> bool {
        let prints_as = |frame: &Frame, layout| {
            rows(self.text).eq(fenced::write(&frame.sketch, Style { form: Form::Text, layout }))
        };
        self.fenced.as_ref().is_some_and(|frame| {
            prints_as(frame, Layout::Plain) || prints_as(frame, Layout::Aligned)
        })
    }

    /// Whether what reads as its fences is more likely a game's own border, inside which blanks
    /// count: the `packed` picture draws it too, or no `Grid` prints like this.
    pub fn has_border(&self, packed: &Sketch) -> bool {
        let is_drawn = !packed.is_empty()
            && is_fence(unfenced::write_row(&mut packed.row(0), Notation::PLAIN).trim_end());
        self.fenced.is_some() && (is_drawn || !self.is_printed_grid())
    }

    /// Whether it is fenced, and has words out of their columns.
    pub fn has_misplaced_words(&self) -> bool {
        self.fenced.as_ref().is_some_and(|frame| misplaced(self.text, frame).is_some())
    }

    /// What to draw in place of `expected`. Words are offered only where they suit the output.
    pub fn redraw(&self, expected: &Sketch, layout: Layout) -> Option<Redraw> {
        let is_one_column = |sketch: &Sketch| sketch.size().0 == 1 && sketch.size().1 > 0;
        let suits = |words: &Reading| {
            let has_packed_rows = is_one_column(&words.sketch)
                && !is_one_column(expected)
                && words.sketch.symbols().any(|word| graphemes(word.text()).nth(1).is_some());
            self.notation.spaced
                || (!words.has_gaps
                    && (self.fenced.is_some() || !(layout == Layout::Packed || has_packed_rows)))
        };
        Some(Redraw {
            words: self.words().ok().filter(suits).map(|words| words.sketch),
            packed: self.packed().ok()?.sketch,
        })
    }
}

/// The sketch of ragged rows, unless it would be over the limit.
fn rectangle<'a>(
    rows: impl Iterator<Item = Vec<Symbol<'a>>>,
    filler: &str,
) -> Result<Sketch, String> {
    let (mut all, mut cols) = (Vec::new(), 0);
    for row in rows {
        cols = row.len().max(cols);
        all.push(row);
        if cols * all.len() > MACRO_LIMIT {
            return Err(wording::too_much_output(MACRO_LIMIT));
        }
    }
    Ok(Sketch::from_rows(&all, filler))
}
