//! Finding the pictures and arrows of a text. [`fenced`](crate::fenced) and [`unfenced`] then split
//! the rows into cells.
//!
//! [`Parser`] has the rules for adding frames and arrows. `call.rs` and `text.rs` each
//! add the methods for an [`Origin`].

mod band;
mod call;
mod captions;
mod cursor;
mod lines;
#[cfg(test)]
mod tests;
mod text;

use alloc::vec::Vec;

use crate::fenced::FencedLines;
use crate::text::{ARROW, after_bom, line_start};
use crate::{
    Arrow, Cause, Document, Frame, Layout, Options, Origin, Purpose, Row, Size, Span, SyntaxError,
    columns, marks, printed, unfenced,
};
use band::{Dialect, Lane};
use cursor::Cursor;

/// Parses the pictures of a text.
///
/// # Errors
///
/// Fails at the first mistake in how they are written. The glyphs themselves are not checked.
pub fn parse(text: &str, options: Options<'_>) -> Result<Document, SyntaxError> {
    if text.len() > u32::MAX as usize {
        return Err(Cause::TooLarge { limit: options.limit() }.at(0..0));
    }
    // The frame that a cell belongs to can depend on the width of a tab, which the text does not say.
    let may_have_tabs = ["\t", "\\t", "include_str"].iter().any(|sign| text.contains(sign));
    let is_story = options.purpose == Purpose::Frames;
    let error = match Parser::new(options, 4).parse(text) {
        Err(error) if is_story => error,
        result => return result,
    };
    if may_have_tabs && let Ok(document) = Parser::new(options, 8).parse(text) {
        return Ok(document);
    }
    if let Origin::Call { start, .. } = options.origin
        && let Some(arrow) = band::find_malformed_arrow(text, start)
    {
        return Err(Cause::BrokenArrow.at(arrow));
    }
    Err(error)
}

/// One attempt to parse a text. After an error it is thrown away.
struct Parser<'a> {
    options: Options<'a>,
    dialect: Dialect,
    document: Document,
    cells_left: usize,
}

impl<'a> Parser<'a> {
    fn new(options: Options<'a>, tab: usize) -> Self {
        let dialect = Dialect { has_moves: options.purpose == Purpose::Frames, tab };
        let document = Document { tab, ..Document::default() };
        Self { options, dialect, document, cells_left: options.limit() }
    }

    fn parse(mut self, text: &str) -> Result<Document, SyntaxError> {
        let origin = self.options.origin;
        match origin {
            Origin::Call { start, .. } => self.call(Cursor::new(text, start))?,
            Origin::File => self.file(text)?,
            Origin::FromStr { .. } => self.text(text, after_bom(text))?,
        }
        let start = if let Origin::Call { start, .. } = origin { start } else { 0 };
        let first_line = || Cursor::new(text, start).line_span();
        match (&self.document.frames[..], origin) {
            ([], _) => Err(Cause::Empty.at(first_line())),
            ([_], Origin::Call { .. }) if self.wants_frames() && self.knows_frame_count() => {
                Err(Cause::SingleFrame.at(first_line()))
            }
            ([only], Origin::FromStr { .. }) if self.wants_frames() => {
                Err(Cause::SingleFrame.at(only.span.clone()))
            }
            _ => Ok(self.document),
        }
    }

    fn wants_frames(&self) -> bool {
        self.options.purpose == Purpose::Frames
    }

    fn wants_marks(&self) -> bool {
        self.options.purpose == Purpose::Marks
    }

    /// Whether the next picture can be left empty for the updater to draw.
    fn allows_empty(&self) -> bool {
        match self.options.purpose {
            Purpose::Input | Purpose::Marks => false,
            Purpose::Expected | Purpose::Printed => true,
            Purpose::Frames => !self.document.frames.is_empty() && self.options.is_in_macro(),
        }
    }

    /// The arrow after the last frame so far, which is still waiting for the next frame.
    fn open_arrow(&self) -> Option<Span> {
        let last = self.document.arrows.last()?;
        (last.after + 1 == self.document.frames.len()).then_some(last.span.clone())
    }

    fn check_no_open_arrow(&self) -> Result<(), SyntaxError> {
        match self.open_arrow() {
            Some(arrow) => Err(Cause::StrayArrow.at(arrow)),
            None => Ok(()),
        }
    }

    /// Adds an arrow that is not part of a band.
    fn add_arrow(&mut self, span: Span) -> Result<(), SyntaxError> {
        if self.document.frames.is_empty() || self.open_arrow().is_some() {
            return Err(Cause::StrayArrow.at(span));
        }
        self.document.arrows.push(Arrow { span, after: self.document.frames.len() - 1 });
        Ok(())
    }

    /// Adds a frame that has no other beside it.
    fn add_frame(&mut self, frame: Frame) {
        self.add_to_band(frame, self.document.frames.len());
    }

    fn add_to_band(&mut self, mut frame: Frame, band: usize) {
        frame.band = band;
        self.cells_left = self.cells_left.saturating_sub(frame.glyphs.size().area());
        self.document.frames.push(frame);
    }

    /// Adds the frames and arrows of a band. `parse_lane` makes a frame from the lines of one lane.
    fn add_band(
        &mut self,
        lanes: Vec<Lane>,
        parse_lane: impl Fn(&Self, Vec<Span>) -> Result<Frame, SyntaxError>,
    ) -> Result<(), SyntaxError> {
        // The arrows are checked first, because a mistyped one looks like cells of the frame on its left.
        self.check_arrows(&lanes)?;
        let band = self.document.frames.len();
        for Lane { lines, arrows, .. } in lanes {
            // A plain arrow can be drawn on every line, but a second arrow with moves would be lost.
            if arrows.len() > 1 && arrows.iter().any(|arrow| arrow.len() > ARROW.len()) {
                return Err(Cause::SecondArrow.at(arrows[1].clone()));
            }
            let after = self.document.frames.len();
            self.add_to_band(parse_lane(self, lines)?, band);
            self.document.arrows.extend(arrows.into_iter().map(|span| Arrow { span, after }));
        }
        Ok(())
    }

    /// Checks that an arrow comes before each frame but the very first.
    fn check_arrows(&self, lanes: &[Lane]) -> Result<(), SyntaxError> {
        if !self.wants_frames() {
            if let Some(second) = lanes.get(1) {
                return Err(Cause::SeveralPictures.at(second.lines[0].clone()));
            } else if let Some(arrow) = lanes[0].arrows.first() {
                return Err(Cause::StrayArrow.at(arrow.clone()));
            }
        }
        let mut follows_arrow = self.document.frames.is_empty() || self.open_arrow().is_some();
        for lane in lanes {
            if !follows_arrow {
                return Err(Cause::MissingArrow.at(lane.lines[0].clone()));
            }
            follows_arrow = !lane.arrows.is_empty();
        }
        Ok(())
    }

    /// Adds the band whose first fence is at the cursor. Moves past it, and returns its end.
    fn fenced_band(
        &mut self,
        cursor: &mut Cursor<'_>,
        dialect: Dialect,
    ) -> Result<usize, SyntaxError> {
        if !self.wants_frames() && !self.document.frames.is_empty() {
            let has_arrow = self.open_arrow().is_some();
            let cause = if has_arrow { Cause::SeveralPictures } else { Cause::TextAfterFence };
            return Err(cause.at(cursor.word_span()));
        }
        let text = cursor.text;
        let band = band::fenced(*cursor, dialect)?;
        self.add_band(band.lanes, |parser, mut rows| {
            let open = rows.remove(0);
            let Some(close) = rows.pop() else { return parser.empty_frame_in_band(open) };
            parser.fenced_frame(FencedLines {
                text,
                open,
                rows,
                close,
                purpose: parser.options.purpose,
            })
        })?;
        cursor.advance_to(band.end);
        Ok(band.end)
    }

    /// A `""` beside fenced frames. The updater replaces it with another of those.
    fn empty_frame_in_band(&self, span: Span) -> Result<Frame, SyntaxError> {
        if !self.allows_empty() {
            return Err(Cause::Empty.at(span));
        }
        let mut frame = Frame::new(Size::default(), Layout::Aligned, span.clone());
        frame.rows.push(span);
        Ok(frame)
    }

    fn fenced_frame(&self, lines: FencedLines<'_>) -> Result<Frame, SyntaxError> {
        if self.wants_marks() {
            lines
                .rows
                .iter()
                .try_for_each(|row| marks::check_brackets(Row::at(lines.text, row.clone())))?;
        }
        let filler = self.options.notation.filler;
        let size = lines.size(filler);
        // One long first row must not make us allocate more cells than the text has bytes.
        if filler.is_none() && size.area() > lines.close.start - lines.open.end {
            lines.check_row_lengths()?;
        }
        if self.wants_marks() && size.is_empty() {
            return Err(Cause::Empty.at(lines.open));
        } else if size.area() > self.cells_left {
            return Err(self.too_large(lines.open.start));
        }
        let text = lines.text;
        let mut frame = lines.parse(size, filler, self.allows_empty())?;
        if frame.has_filling() {
            let lines =
                frame.rows.iter().map(|row| Row::at(text, line_start(text, row.start)..row.end));
            columns::check_no_blank_cell(&frame, lines, self.dialect.tab)?;
        }
        if self.options.purpose == Purpose::Printed {
            frame.printed = printed::fenced_lines(&frame, text, self.dialect.tab);
        }
        Ok(frame)
    }

    /// Parses rows without fences. If there are no rows, the frame is placed at byte `at`.
    fn unfenced_frame<'t>(
        &self,
        rows: impl Iterator<Item = Row<'t>> + Clone,
        at: usize,
    ) -> Result<Frame, SyntaxError> {
        if self.wants_marks() {
            for row in rows.clone() {
                if !self.options.notation.spaced {
                    return Err(Cause::PackedMarks.at(row.span()));
                }
                marks::check_brackets(row)?;
            }
        }
        let is_printed = self.options.purpose == Purpose::Printed;
        let parse = if is_printed { printed::parse_unfenced } else { unfenced::parse };
        let parsed = parse(rows.clone(), self.options.notation, self.cells_left);
        let mut frame = parsed.map_err(|error| match error.cause {
            // The message gives the whole limit, and not what was left of it.
            Cause::TooLarge { .. } => self.too_large(error.span.start),
            _ => error,
        })?;
        if self.options.notation.spaced && self.options.notation.filler.is_some() {
            columns::check_no_blank_cell(&frame, rows, self.dialect.tab)?;
        }
        if frame.rows.is_empty() {
            frame.span = at..at;
        }
        let may_be_empty = self.allows_empty() && (frame.rows.is_empty() || is_printed);
        if frame.glyphs.is_empty() && !may_be_empty {
            return Err(Cause::Empty.at(frame.span));
        }
        Ok(if self.wants_marks() { marks::from_brackets(frame) } else { frame })
    }

    fn too_large(&self, at: usize) -> SyntaxError {
        Cause::TooLarge { limit: self.options.limit() }.at(at..at)
    }
}
