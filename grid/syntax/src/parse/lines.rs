//! A string or a file without fences: which of its lines are rows, and which part of each.

use core::iter;

use super::Parser;
use crate::text::{
    ARROW, graphemes, has_line_break, is_whitespace, line_start, lines, shared_prefix, trim,
};
use crate::{Cause, Origin, Purpose, Row, Span, SyntaxError};

impl Parser<'_> {
    /// A string loses one final line break. If it starts with a line break, it is a *block*, and
    /// loses that break, an empty last line, and the indentation that its rows share.
    pub(super) fn unfenced_string(&mut self, text: &str, start: usize) -> Result<(), SyntaxError> {
        let mut lines = lines(text, start);
        let first = lines.next().unwrap_or_default();
        let Some(second) = lines.next() else {
            return if first.is_empty() {
                self.add_empty(start)
            } else {
                self.add_lines(text, first, 0)
            };
        };
        let is_block = first.is_empty();
        let last = line_start(text, text.len());
        let skips_last = if is_block { text[last..].trim().is_empty() } else { last == text.len() };
        let break_len = if text[..last].ends_with("\r\n") { 2 } else { 1 };
        let from = if is_block { second.start } else { start };
        let end = if skips_last { last - break_len } else { text.len() };
        if from > end {
            return self.add_empty(start);
        }
        let indent = if is_block { self.common_indent(&text[..end], from) } else { 0 };
        self.add_frames(text, from..end, indent)
    }

    /// A file loses its empty lines at the end. For printed text, it loses trailing spaces too.
    pub(super) fn unfenced_file(&mut self, text: &str, start: usize) -> Result<(), SyntaxError> {
        let is_printed = self.options.purpose == Purpose::Printed;
        let content = text.trim_end_matches(|c| c == '\n' || c == '\r' || (c == ' ' && is_printed));
        if content.len() <= start {
            self.add_empty(start)
        } else if has_line_break(text) {
            self.add_frames(text, start..content.len(), 0)
        } else {
            self.add_lines(text, start..content.len(), 0)
        }
    }

    fn is_arrow_line(&self, line: &str) -> bool {
        self.wants_frames() && line.trim() == ARROW
    }

    /// The length of the indentation that the rows from byte `start` on share.
    fn common_indent(&self, text: &str, start: usize) -> usize {
        let rows = lines(text, start).map(|line| &text[line]);
        let rows = rows.filter(|line| !line.trim().is_empty() && !self.is_arrow_line(line));
        let indents = rows.map(|line| &line[..line.len() - line.trim_start().len()]);
        indents.reduce(|a, b| &a[..shared_prefix(a, b)]).map_or(0, str::len)
    }

    /// Adds the lines of `content`, as several frames if there are arrows among them.
    fn add_frames(&mut self, text: &str, content: Span, indent: usize) -> Result<(), SyntaxError> {
        let mut from = content.start;
        let mut last_arrow = None;
        for line in lines(&text[..content.end], content.start) {
            if self.is_arrow_line(&text[line.clone()]) {
                let arrow = trim(text, line.clone());
                self.add_frame_next_to_arrow(text, from..line.start, indent, &arrow)?;
                self.add_arrow(arrow.clone())?;
                from = line.end;
                last_arrow = Some(arrow);
            }
        }
        match last_arrow {
            Some(arrow) => self.add_frame_next_to_arrow(text, from..content.end, indent, &arrow),
            None => self.add_lines(text, content, indent),
        }
    }

    /// Such a frame cannot be empty, because the updater would not know where to draw it.
    fn add_frame_next_to_arrow(
        &mut self,
        text: &str,
        span: Span,
        indent: usize,
        arrow: &Span,
    ) -> Result<(), SyntaxError> {
        let is_empty = match self.add_lines(text, span, indent) {
            Ok(()) => self.document.frames.last().is_none_or(|frame| frame.rows.is_empty()),
            Err(SyntaxError { cause: Cause::Empty, .. }) => true,
            Err(error) => return Err(error),
        };
        if is_empty { Err(Cause::StrayArrow.at(arrow.clone())) } else { Ok(()) }
    }

    fn add_empty(&mut self, at: usize) -> Result<(), SyntaxError> {
        self.add_frame(self.unfenced_frame(iter::empty(), at)?);
        Ok(())
    }

    /// Adds the frame whose rows are the lines of `span`, without their first `indent` bytes.
    fn add_lines(&mut self, text: &str, span: Span, indent: usize) -> Result<(), SyntaxError> {
        let all_lines = lines(&text[..span.end], span.start).map(|line| {
            let line = Row::at(text, line);
            let start = if line.text.is_char_boundary(indent) { indent } else { line.text.len() };
            line.part(start..line.text.len())
        });

        // Empty lines before and after the rows are only spacing, except in printed text.
        let is_spacing = |line: &Row<'_>| {
            let is_empty = if self.options.notation.spaced {
                is_all_whitespace(line)
            } else {
                line.text.is_empty()
            };
            is_empty && self.options.purpose != Purpose::Printed
        };
        let last = all_lines.clone().filter(|line| !is_spacing(line)).last().unwrap_or_default();
        let rows =
            all_lines.clone().skip_while(is_spacing).take_while(|row| row.start <= last.start);

        // If a space is not a glyph, whitespace is only spacing too.
        let lacks_space =
            matches!(self.options.origin, Origin::FromStr { has_glyph } if !has_glyph(" "));
        let trims = lacks_space && !has_spaces_as_cells(all_lines);
        let rows = rows.filter(|row| !(lacks_space && is_all_whitespace(row)));
        let rows = rows.map(|row| if trims { Row::at(text, trim(text, row.span())) } else { row });
        let frame = self.unfenced_frame(rows, span.start)?;
        self.add_frame(frame);
        Ok(())
    }
}

fn is_all_whitespace(row: &Row<'_>) -> bool {
    row.text.chars().all(is_whitespace)
}

/// Whether the rows form a rectangle only with their spaces, so that trimming would shift cells.
fn has_spaces_as_cells<'a>(rows: impl Iterator<Item = Row<'a>> + Clone) -> bool {
    let mut rows = rows.filter(|row| !is_all_whitespace(row)).map(|row| row.text);
    let Some(first) = rows.clone().next() else { return false };
    let margins = |row: &str| {
        let left = row.len() - row.trim_start_matches(' ').len();
        let right = row.len() - row.trim_end_matches(' ').len();
        (left, right)
    };
    let len = graphemes(first).count();
    let first_margins = margins(first);
    rows.clone().all(|row| graphemes(row).count() == len && row.trim_matches(' ') == row.trim())
        && rows.any(|row| margins(row) != first_margins)
}
