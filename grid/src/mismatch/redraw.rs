//! What a picture must become to match the actual board, for pasting and for the updater.
//!
//! No text is trusted until it has been read back, by the parser that the macros use, as the glyphs
//! that it should mean.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::forms::source::{self, Indent};
use grid_syntax::{
    Form, Frame, Layout, Notation, Options, Origin, Purpose, Sketch, Style, comments,
};

use super::found::Mismatch;
use crate::picture::embedded::Script;
use crate::picture::places;

/// All that an assertion has to say to the updater.
pub(crate) struct Request {
    /// `None` if the pictures are not written in the assertion.
    pub script: Option<Script>,
    pub purpose: Purpose,
    /// The pictures that differ, by their index in the call and in that order.
    pub redraws: Vec<(usize, Redraw)>,
    pub obstacle: Option<Obstacle>,
}

/// A failure that no redrawing mends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Obstacle {
    Ragged,
    Adapter,
    StepError,
    WrongResult,
    NoGlyph,
    Omission,
    UnreadableOutput,
    TooLarge,
    OutOfReach,
    ResizedPatterns,
}

/// The glyphs that a picture must have. Printed text reads in two ways, and so has two sketches.
#[derive(Clone, Debug)]
pub(crate) struct Redraw {
    /// If blanks part the cells of the picture. Words with gaps among them fit in no fence.
    pub words: Option<Sketch>,
    /// If the picture is packed.
    pub packed: Sketch,
}

impl Redraw {
    pub fn new(sketch: Sketch) -> Self {
        Self { words: Some(sketch.clone()), packed: sketch }
    }

    /// The actual board. Each cell that agrees with the `written` picture keeps its glyph there.
    pub fn of(mismatch: &Mismatch, written: Option<&Sketch>) -> Result<Self, Obstacle> {
        let (overlay, (cols, rows)) = (mismatch.overlay, mismatch.actual.size());
        if !mismatch.out_of_reach.is_empty() {
            return Err(Obstacle::OutOfReach);
        }
        let mut sketch = Sketch::new(cols, rows);
        for at in places((cols, rows)) {
            let place = overlay.place((cols, rows), at);
            let kept = written.filter(|_| !mismatch.differs_at(place)).and_then(|written| {
                overlay.within(written.size(), place).map(|at| written.at(at.x, at.y))
            });
            match kept {
                Some(symbol) => sketch.push(symbol),
                None if mismatch.actual.is_missing(at) || mismatch.has_unequal_cell => {
                    return Err(Obstacle::NoGlyph);
                }
                None => sketch.push(mismatch.actual.sketch.at(at.x, at.y)),
            }
        }
        Ok(Self::new(sketch))
    }

    pub fn sketch(&self, layout: Layout) -> Option<&Sketch> {
        if layout == Layout::Packed { Some(&self.packed) } else { self.words.as_ref() }
    }

    pub fn is_met_by(&self, frame: &Frame) -> bool {
        self.sketch(frame.layout) == Some(&frame.sketch)
    }

    /// Each text that reads as this: first in the style of the picture that was `written`, and then
    /// in the nearest styles that can stand in the same place.
    pub fn sources<'a>(
        &'a self,
        written: Style,
        purpose: Purpose,
        notation: Notation<'a>,
        indent: Indent<'a>,
    ) -> impl Iterator<Item = String> {
        let unfenced = if notation.spaced { Layout::Spaced } else { Layout::Packed };
        let others = match written.form {
            Form::SharedString | Form::SharedRawString | Form::Beside => [None, None],
            Form::Text if purpose == Purpose::Frames => [None, None],
            Form::Text => [Some((Form::Text, unfenced)), Some((Form::Text, Layout::Aligned))],
            _ => [Some((Form::List, unfenced)), Some((Form::String, Layout::Aligned))],
        };
        let purpose = if purpose == Purpose::Frames { Purpose::Expected } else { purpose };
        let others = others.into_iter().flatten().map(|(form, layout)| Style { form, layout });
        [written].into_iter().chain(others).filter_map(move |style| {
            let text = source::write(self.sketch(style.layout)?, style, purpose, notation, indent)?;
            let alone = match style.form {
                Form::SharedString => format!("\"\n{text}\n\""),
                Form::SharedRawString => format!("r\"\n{text}\n\""),
                Form::Beside => format!("[{}]", text.replace(indent.newline, ",")),
                _ => text.clone(),
            };
            self.is_read_from(&alone, style.form, purpose, notation).then_some(text)
        })
    }

    /// Whether `text` is one picture that means this.
    pub fn is_read_from(
        &self,
        text: &str,
        form: Form,
        purpose: Purpose,
        notation: Notation<'_>,
    ) -> bool {
        let read = match form {
            Form::Text => {
                grid_syntax::read(text, Options { purpose, origin: Origin::File, notation })
            }
            _ => grid_syntax::read(&comments::blank(text, 0), Options::call(purpose, notation, 0)),
        };
        read.is_ok_and(|document| matches!(&document.frames[..], [only] if self.is_met_by(only)))
    }
}
