//! Editing frames without changing their style: what changes in each one, and where that goes.

use std::format;
use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use grid_syntax::literal::{self, Literal};
use grid_syntax::text::{indent, left_of, line_end};
use grid_syntax::{Document, Frame, Purpose, Quoting, Span, Style};

use super::band::{self, BandMap, LaneChange};
use super::cells::CellEditor;
use super::rows::{self, Separator};
use super::{Change, Edit, EditedText, NewLine, Rewriter, marks, matching};
use crate::redraw::{Redraw, one_column};

/// How much of a picture is written from scratch.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Cells,
    Rows,
}

impl Extent {
    /// In the order in which they are tried.
    pub const ALL: [Self; 2] = [Self::Cells, Self::Rows];
}

/// Each method returns `None` if a frame cannot hold its new board in this style.
#[derive(Clone, Copy)]
pub(super) struct FrameEditor<'a> {
    pub rewriter: &'a Rewriter<'a>,
    pub text: EditedText<'a>,
    pub old: &'a Document,
    pub quoting: Quoting,
    pub extent: Extent,
}

impl FrameEditor<'_> {
    /// Edits frames whose rows are lines of the text, one band at a time.
    pub fn frames(&self, frames: Range<usize>) -> Option<Vec<Edit>> {
        if let Some(edits) = self.marks(frames.start) {
            return Some(edits);
        }
        let mut edits = Vec::new();
        let mut first = frames.start;
        for band in self.old.frames[frames.clone()].chunk_by(|a, b| a.band == b.band) {
            let indices = first..first + band.len();
            first = indices.end;
            if !self.rewriter.redraws_any(indices.clone()) {
                continue;
            }
            if band[0].fences.is_none() && self.quoting != Quoting::Beside {
                edits.extend(self.unfenced(indices.start)?);
            } else {
                // An arrow after the last frame of a string or a file is outside that text.
                let ends_text = indices.end == frames.end
                    && !matches!(self.quoting, Quoting::Tokens | Quoting::Beside);
                edits.extend(self.band(indices, ends_text)?);
            }
        }
        Some(edits)
    }

    fn band(&self, frames: Range<usize>, ends_text: bool) -> Option<Vec<Edit>> {
        let end = self.old.frames[frames.clone()].iter().map(|frame| frame.span.end).max()?;
        // An arrow after the last frame is part of the band only if it is on one of the band's lines.
        let arrows_of = |n: usize| {
            let spans = self.old.arrows_after(n).iter().map(|arrow| arrow.span.clone());
            let is_in_band = |arrow: &Span| {
                n + 1 < frames.end || (!ends_text && arrow.start < line_end(self.text.text, end))
            };
            spans.filter(is_in_band).collect::<Vec<_>>()
        };
        let spans =
            frames.clone().flat_map(|n| [self.old.frames[n].lines(), arrows_of(n)].concat());
        let map = BandMap::new(self.text, &spans.collect::<Vec<_>>());
        let lane = |n: usize| {
            let change = self.change(n, Some(&map))?;
            Some(LaneChange { lines: self.old.frames[n].lines(), arrows: arrows_of(n), change })
        };
        let lanes: Vec<LaneChange> = frames.clone().map(lane).collect::<Option<_>>()?;
        match &lanes[..] {
            [LaneChange { lines, arrows, change }]
                if self.quoting != Quoting::Beside
                    && arrows.iter().all(|arrow| arrow.start >= end) =>
            {
                let indent = indent(self.text.text, lines.last()?.start);
                let lead = format!("{}{indent}", self.text.newline);
                rows::edits(self.text, lines, change, Separator::None, &lead)
            }
            _ => Some(band::edits(self.text, &map, &lanes)),
        }
    }

    /// Edits a frame without fences, whose rows are the lines of a string or a file.
    fn unfenced(&self, n: usize) -> Option<Vec<Edit>> {
        let frame = &self.old.frames[n];
        let lines = match self.change(n, None)? {
            Change::Rows(lines) => lines,
            change => return rows::edits(self.text, &frame.rows, &change, Separator::None, ""),
        };
        let margin = left_of(self.text.text, frame.span.start);
        let indented = lines.iter().enumerate().map(|(y, NewLine { text, .. })| {
            if y == 0 || text.is_empty() { text.clone() } else { format!("{margin}{text}") }
        });
        let text = indented.collect::<Vec<_>>().join(self.text.newline);
        Some(Vec::from([Edit { span: frame.span.clone(), text }]))
    }

    /// Edits a frame whose rows are strings with commas between. A new row starts with `lead`.
    pub fn list(&self, n: usize, lead: &str) -> Option<Vec<Edit>> {
        if let Some(edits) = self.marks(n) {
            return Some(edits);
        }
        let change = self.change(n, None)?;
        rows::edits(self.text, &self.old.frames[n].rows, &change, Separator::Comma, lead)
    }

    /// The edits of frame `n`, if it is that of a `marks!` and only its brackets are to move.
    fn marks(&self, n: usize) -> Option<Vec<Edit>> {
        if self.rewriter.purpose != Purpose::Marks || self.extent != Extent::Cells {
            return None;
        }
        let frame = &self.old.frames[n];
        let Redraw::Cells(new) = self.rewriter.redraw(n)? else { return None };
        Some(marks::edits(self.text, frame, new, self.quoting))
    }

    /// What happens to frame `n`. A fenced frame needs the `map` of its band.
    fn change(&self, n: usize, map: Option<&BandMap>) -> Option<Change> {
        let Some(redraw) = self.rewriter.redraw(n) else { return Some(Change::None) };
        let frame = &self.old.frames[n];
        let new = match redraw {
            Redraw::Cells(new)
                if self.extent == Extent::Cells
                    && new.size() == frame.glyphs.size()
                    && !new.is_empty() =>
            {
                new
            }
            _ => return Some(Change::Rows(self.new_lines(frame, redraw)?)),
        };
        let editor = CellEditor { text: self.text, frame, new, quoting: self.quoting };
        Some(Change::Cells(match (map, &frame.fences) {
            (Some(map), Some([open, _])) => editor.fenced(map, open),
            _ => editor.unfenced(self.rewriter.purpose, self.rewriter.notation)?,
        }))
    }

    fn new_lines(&self, frame: &Frame, redraw: &Redraw) -> Option<Vec<NewLine>> {
        let style = Style { quoting: self.quoting, layout: frame.layout };
        let texts = redraw.lines(style, self.rewriter.purpose, self.rewriter.notation)?;
        let old_rows = match redraw {
            Redraw::Cells(new) => matching::old_rows(&frame.glyphs, new),
            Redraw::Lines(new) => matching::old_rows(&one_column(&frame.printed), &one_column(new)),
        };
        let new_line = |(n, text): (usize, String)| {
            // In a fenced frame, the first and the last line are the fences.
            let from = match n {
                _ if !frame.layout.is_fenced() => old_rows[n],
                0 => Some(0),
                _ if n > old_rows.len() => Some(frame.rows.len() + 1),
                _ => old_rows[n - 1].map(|y| y + 1),
            };
            if self.quoting.has_quoted_rows() {
                NewLine { text: self.quote(&text, from.map(|y| &frame.rows[y])), from }
            } else {
                NewLine { text, from }
            }
        };
        Some(texts.into_iter().enumerate().map(new_line).collect())
    }

    /// A row as a string literal. If its value has not changed, the `old` literal is kept as it is.
    fn quote(&self, row: &str, old: Option<&Span>) -> String {
        match old.and_then(|span| Literal::parse(self.text.text, span.start)) {
            Some(old) if old.text == row => self.text.text[old.span].into(),
            _ => literal::string(row),
        }
    }
}
