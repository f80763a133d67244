//! Reading a text: finding its pictures and arrows, and handing the rows to their [form](crate::forms).

mod band;
mod call;
mod lines;
mod listing;
#[cfg(test)]
mod tests;
mod text;
mod title;

use crate::forms::fenced::{self, FencedLines};
use crate::forms::unfenced::{self, Rows};
use crate::text::{after_bom, first_line, skip_blanks};
use crate::{Arrow, Document, Fault, Frame, Options, Origin, Purpose, Span, SyntaxError};
use band::Assumptions;

/// Reads the pictures of a text.
///
/// # Errors
///
/// At the first mistake in how they are written. Glyphs are not checked.
pub fn read(text: &str, options: Options<'_>) -> Result<Document, SyntaxError> {
    if u32::try_from(text.len()).is_err() {
        return Err(Fault::TooLarge { limit: options.limit() }.at(0..0));
    }
    let has_frames = options.purpose == Purpose::Frames;
    let attempt = |moves, tab| Reader::new(options, Assumptions { moves, tab }).read(text);
    // Which frame a cell belongs to may depend on the width of a tab, which the text does not say.
    let may_have_tabs =
        has_frames && (text.contains('\t') || text.contains("\\t") || text.contains("include_str"));
    let with_any_tab = |moves| match attempt(moves, 4) {
        Err(error) if may_have_tabs => attempt(moves, 8).or(Err(error)),
        result => result,
    };
    // `=[…]=>` is a valid cell, and stays one in a call that has all its arrows without it.
    let is_call = matches!(options.origin, Origin::Call { .. });
    let result = match with_any_tab(false) {
        Err(_) if has_frames && is_call && text.contains("]=>") => with_any_tab(true),
        result => result,
    };
    result.map_err(|error| match options.origin {
        Origin::Call { start, .. } if has_frames => {
            band::broken_arrow(text, start).unwrap_or(error)
        }
        _ => error,
    })
}

/// A document in the making.
struct Reader<'a> {
    options: Options<'a>,
    rules: Assumptions,
    document: Document,
    cells_left: usize,
    /// The notes above the picture that is being read.
    notes: alloc::vec::Vec<Span>,
}

impl<'a> Reader<'a> {
    fn new(options: Options<'a>, rules: Assumptions) -> Self {
        let document = Document { tab: rules.tab, ..Document::default() };
        Self {
            options,
            rules,
            document,
            cells_left: options.limit(),
            notes: alloc::vec::Vec::new(),
        }
    }

    fn read(mut self, text: &str) -> Result<Document, SyntaxError> {
        let start = match self.options.origin {
            Origin::Call { start, .. } => self.call(text, start).map(|()| start)?,
            Origin::File => self.file(text).map(|()| 0)?,
            Origin::Saved { .. } => self.text(text, after_bom(text)).map(|()| 0)?,
            Origin::Format { is_note } => self.listing(text, is_note).map(|()| 0)?,
        };
        let here = || first_line(text, skip_blanks(text, start)..text.len());
        match (&self.document.frames[..], self.options.origin) {
            ([], _) => Err(Fault::Empty.at(here())),
            (_, Origin::File) => Ok(self.document),
            ([_], Origin::Call { .. }) if self.has_frames() => Err(Fault::SingleFrame.at(here())),
            ([only], _) if self.has_frames() => Err(Fault::SingleFrame.at(only.span.clone())),
            _ => Ok(self.document),
        }
    }

    fn has_frames(&self) -> bool {
        self.options.purpose == Purpose::Frames
    }

    /// Whether the next picture may be left for the updater to draw.
    fn allows_blank(&self) -> bool {
        match self.options.purpose {
            Purpose::Input | Purpose::Collection => false,
            Purpose::Expected | Purpose::Printed => true,
            Purpose::Frames => !self.document.frames.is_empty() && self.options.is_in_macro(),
        }
    }

    /// The arrow after the last frame so far.
    fn open_arrow(&self) -> Option<Span> {
        let last = self.document.arrows.last()?;
        (last.after + 1 == self.document.frames.len()).then(|| last.span.clone())
    }

    /// Adds an arrow that does not stand beside a frame.
    fn add_arrow(&mut self, span: Span) -> Result<(), SyntaxError> {
        match self.document.frames.len().checked_sub(1) {
            Some(after) if self.open_arrow().is_none() => {
                self.document.arrows.push(Arrow { span, after })
            }
            _ => return Err(Fault::StrayArrow.at(span)),
        }
        Ok(())
    }

    /// Adds a frame, which starts a band unless it stands `beside` the last.
    fn add_frame(&mut self, mut frame: Frame, beside: bool) {
        let frames = &mut self.document.frames;
        frame.band = frames.last().filter(|_| beside).map_or(frames.len(), |last| last.band);
        self.cells_left = self.cells_left.saturating_sub(frame.sketch.symbols().len());
        frames.push(frame);
    }

    fn too_large(&self, at: usize) -> SyntaxError {
        Fault::TooLarge { limit: self.options.limit() }.at(at..at)
    }

    fn fenced_frame(&self, text: &str, block: FencedLines) -> Result<Frame, SyntaxError> {
        let filler = self.options.notation.filler;
        let cols = block.cols(text, filler);
        let cells = cols.saturating_mul(block.rows.len());
        // A long first row must not make room for cells that the text does not have.
        if filler.is_none() && cells > block.fences[1].start - block.fences[0].end {
            block.blame_row(text).map_or(Ok(()), Err)?;
        }
        if cells > self.cells_left {
            return Err(self.too_large(block.fences[0].start));
        }
        fenced::read(text, block, cols, filler, self.allows_blank())
    }

    /// Reads rows without fences. If there are none, the picture is at byte `at`.
    fn unfenced_frame(&self, rows: Rows<'_, '_>, at: usize) -> Result<Frame, SyntaxError> {
        let is_printed = self.options.purpose == Purpose::Printed;
        let frame = if is_printed {
            unfenced::read_printed(rows, self.options.notation, self.cells_left)
        } else {
            unfenced::read(rows, self.options.notation, self.cells_left)
        };
        let mut frame = frame.map_err(|error| match error.fault {
            Fault::TooLarge { .. } => self.too_large(error.span.start),
            _ => error,
        })?;
        if frame.rows.is_empty() {
            frame.span = at..at;
        }
        let may_lack_cells = self.allows_blank() && (frame.rows.is_empty() || is_printed);
        if frame.sketch.is_empty() && !may_lack_cells {
            return Err(Fault::Empty.at(frame.span));
        }
        Ok(frame)
    }
}
