//! Editing frames without changing their style: the new lines of each one, and where they go.

use std::ops::Range;
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use grid_syntax::literal::{self, Literal};
use grid_syntax::text::{indent, left_of, line_end, spaces, width};
use grid_syntax::{Document, Frame, Layout, Quoting, Span, Style, write};

use super::band::{self, BandMap, LaneChange};
use super::rewriter::Rewriter;
use super::rows::{self, Separator};
use super::text::{Edit, EditedText, NewLine};
use crate::failure::Redraw;

/// Each method returns `None` if a frame cannot hold its new board in this style.
#[derive(Clone, Copy)]
pub(super) struct FrameEditor<'a> {
    pub rewriter: &'a Rewriter<'a>,
    pub text: EditedText<'a>,
    pub old: &'a Document,
    pub quoting: Quoting,
}

impl FrameEditor<'_> {
    /// Edits frames whose rows are lines of the text, one band at a time.
    pub fn frames(&self, frames: Range<usize>) -> Option<Vec<Edit>> {
        let mut edits = Vec::new();
        let mut first = frames.start;
        for band in self.old.frames[frames.clone()].chunk_by(|a, b| a.band == b.band) {
            let indices = first..first + band.len();
            first = indices.end;
            if !self.rewriter.redraws_any(indices.clone()) {
                continue;
            }
            if band[0].fences.is_none() && self.quoting != Quoting::Beside {
                edits.push(self.unfenced(indices.start)?);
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
        let mut lanes = Vec::new();
        for n in frames.clone() {
            let new_lines = if self.rewriter.redraw(n).is_some() {
                Some(self.new_lines(n, Some(&map))?)
            } else {
                None
            };
            lanes.push(LaneChange {
                lines: self.old.frames[n].lines(),
                arrows: arrows_of(n),
                new_lines,
            });
        }
        match &lanes[..] {
            [LaneChange { lines, arrows, new_lines: Some(new) }]
                if self.quoting != Quoting::Beside
                    && arrows.iter().all(|arrow| arrow.start >= end) =>
            {
                let indent = indent(self.text.text, lines.last()?.start);
                let lead = format!("{}{indent}", self.text.newline);
                Some(vec![rows::replace(self.text, lines, new, Separator::None, &lead)?])
            }
            _ => Some(band::edits(self.text, &map, &lanes)),
        }
    }

    /// Edits a frame without fences, whose rows are the lines of a string or a file.
    fn unfenced(&self, n: usize) -> Option<Edit> {
        let span = self.old.frames[n].span.clone();
        let margin = left_of(self.text.text, span.start);
        let mut text = String::new();
        for (y, line) in self.new_lines(n, None)?.iter().enumerate() {
            if y > 0 {
                text += self.text.newline;
                text += if line.text.is_empty() { "" } else { margin };
            }
            text += &line.text;
        }
        Some(Edit { span, text })
    }

    /// Edits a frame whose rows are strings with commas between. A new row starts with `lead`.
    pub fn list(&self, n: usize, lead: &str) -> Option<Edit> {
        rows::replace(
            self.text,
            &self.old.frames[n].rows,
            &self.new_lines(n, None)?,
            Separator::Comma,
            lead,
        )
    }

    /// The fences and rows that frame `n` is redrawn with. A fenced frame has the `map` of its band.
    fn new_lines(&self, n: usize, map: Option<&BandMap>) -> Option<Vec<NewLine>> {
        let Rewriter { purpose, notation, .. } = *self.rewriter;
        let frame = &self.old.frames[n];
        let redraw = self.rewriter.redraw(n)?;
        let style = Style { quoting: self.quoting, layout: frame.layout };
        let mut rows = redraw.lines(style, purpose, notation)?;
        let mut fences = None;
        if frame.layout.is_fenced() {
            fences = Some((rows.remove(0), rows.pop()?));
        }
        let first_row = usize::from(fences.is_some());
        let slant = self.slant(frame, redraw, style, map);
        let old_rows = pair_rows(frame.rows.len(), rows.len(), redraw.has_last_row_of(frame));
        let mut lines = Vec::new();
        for (row, old) in rows.into_iter().zip(old_rows) {
            let mut text = spaces(old.map_or(0, |y| slant[y])) + &row;
            if self.quoting.has_quoted_rows() {
                text = self.quote(&text, old.map(|y| &frame.rows[y]));
            }
            lines.push(NewLine { text, from: old.map(|y| y + first_row) });
        }
        if let Some((open, close)) = fences {
            lines.insert(0, NewLine { text: open, from: Some(0) });
            lines.push(NewLine { text: close, from: Some(frame.rows.len() + 1) });
        }
        Some(lines)
    }

    /// For each row, how much further it is indented than we would write it, as on a Hex board.
    fn slant(
        &self,
        frame: &Frame,
        redraw: &Redraw,
        style: Style,
        map: Option<&BandMap>,
    ) -> Vec<usize> {
        let indents: Vec<usize> =
            frame.rows.iter().map(|row| self.indentation(frame, row, map)).collect();
        // The spaces that start a packed row or a printed line are part of the picture.
        if frame.layout == Layout::Packed
            || matches!(redraw, Redraw::Lines(_))
            || is_upright(frame, &indents)
        {
            return vec![0; indents.len()];
        }
        let plain =
            write::lines(&frame.glyphs, style, self.rewriter.purpose, self.rewriter.notation);
        let plain_rows = plain.iter().skip(usize::from(frame.layout.is_fenced()));
        indents
            .iter()
            .zip(plain_rows)
            .map(|(indent, plain)| indent.saturating_sub(leading_spaces(plain)))
            .collect()
    }

    /// The columns between a row and its fence, or else the spaces that it starts with.
    fn indentation(&self, frame: &Frame, row: &Span, map: Option<&BandMap>) -> usize {
        let text = self.text.text;
        match frame.fences.as_ref().zip(map) {
            Some(([_, close], map)) => map.indentation(self.text, close, row),
            None if self.quoting.has_quoted_rows() => {
                Literal::parse(text, row.start).map_or(0, |row| leading_spaces(&row.text))
            }
            None => leading_spaces(&text[row.clone()]),
        }
    }

    /// A row as a string literal. If its value has not changed, the `old` literal is kept as it is.
    fn quote(&self, row: &str, old: Option<&Span>) -> String {
        match old.and_then(|span| Literal::parse(self.text.text, span.start)) {
            Some(old) if old.text == row => self.text.text[old.span].into(),
            _ => literal::string(row),
        }
    }
}

/// For each new row, the old row whose comments and indentation it takes over. Rows are paired from
/// the bottom if the last one is unchanged, and otherwise from the top.
fn pair_rows(old: usize, new: usize, has_same_last_row: bool) -> Vec<Option<usize>> {
    let from_top = |y: usize| (y < old).then_some(y);
    let from_bottom = |y: usize| (y + old).checked_sub(new);
    (0..new).map(|y| if has_same_last_row { from_bottom(y) } else { from_top(y) }).collect()
}

/// Whether the rows are indented only to line up the cells of the first column.
fn is_upright(frame: &Frame, indents: &[usize]) -> bool {
    let first_width = |y| frame.glyphs.row(y).next().map_or(0, |symbol| width(symbol.text()));
    let widest = (0..indents.len()).map(first_width).max().unwrap_or(0);
    indents.iter().enumerate().all(|(y, indent)| indent + first_width(y) <= widest)
}

fn leading_spaces(row: &str) -> usize {
    row.len() - row.trim_start_matches(' ').len()
}
