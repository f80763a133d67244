//! Which lines of a text without fences are rows, and which part of each.

use alloc::boxed::Box;

use super::Reader;
use crate::text::{ARROW, Lines, graphemes, line_start, trim};
use crate::{Fault, Origin, Purpose, Span, SyntaxError};

/// What a text loses at its edges.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edges {
    /// One final line break. A block, which starts with a line break, loses that, a blank last
    /// line, and the indentation of its rows.
    String,
    /// Its final empty lines, or for printed text its blank ones.
    File,
}

impl Reader<'_> {
    pub(super) fn unfenced_text(
        &mut self,
        text: &str,
        start: usize,
        edges: Edges,
    ) -> Result<(), SyntaxError> {
        let has_arrows = self.has_frames() && text[start..].contains(['\n', '\r']);
        let (content, is_block) = match edges {
            Edges::String => string_content(text, start),
            Edges::File => {
                let is_printed = self.options.purpose == Purpose::Printed;
                let end =
                    if is_printed { text.trim_end() } else { text.trim_end_matches(['\n', '\r']) }
                        .len();
                (Some(start..end).filter(|span| !span.is_empty()), false)
            }
        };
        let Some(content) = content else { return self.add_lines(text, start..start, None) };
        let text = &text[..content.end];
        let is_arrow = |line: &Span| has_arrows && text[line.clone()].trim() == ARROW;
        let lines = Lines::new(text, content.start);
        let indent = if is_block {
            common_indent(text, lines.clone().filter(|line| !is_arrow(line)))
        } else {
            0
        };

        let (mut from, mut last_arrow) = (content.start, None);
        for line in lines.filter(is_arrow) {
            let arrow = trim(text, line.clone());
            self.add_frame_by_arrow(text, from..line.start, indent, &arrow)?;
            self.add_arrow(arrow.clone())?;
            (from, last_arrow) = (line.end, Some(arrow));
        }
        match last_arrow {
            Some(arrow) => self.add_frame_by_arrow(text, from..content.end, indent, &arrow),
            None => self.add_lines(text, content, Some(indent)),
        }
    }

    /// Adds a frame next to an arrow, which must have cells: the updater could not find its place.
    fn add_frame_by_arrow(
        &mut self,
        text: &str,
        span: Span,
        indent: usize,
        arrow: &Span,
    ) -> Result<(), SyntaxError> {
        let stray = || Fault::StrayArrow.at(arrow.clone());
        match self.add_lines(text, span, Some(indent)) {
            Err(SyntaxError { fault: Fault::Empty, .. }) => Err(stray()),
            Ok(()) if self.document.frames.last().is_some_and(|frame| frame.rows.is_empty()) => {
                Err(stray())
            }
            result => result,
        }
    }

    /// Adds the frame whose rows are the lines of `span`, less their `indent`. Without one, it has
    /// no lines.
    fn add_lines(
        &mut self,
        text: &str,
        span: Span,
        indent: Option<usize>,
    ) -> Result<(), SyntaxError> {
        let text = &text[..span.end];
        let dedent = |line: Span| match line.start + indent.unwrap_or(0) {
            start if start <= line.end && text.is_char_boundary(start) => start..line.end,
            _ => line.end..line.end,
        };
        let lines = || Lines::new(text, span.start).filter(|_| indent.is_some()).map(dedent);
        let lacks_blank =
            matches!(self.options.origin, Origin::Saved { has_glyph } if !has_glyph(" "));
        let is_drawn = |row: &Span| !trim(text, row.clone()).is_empty();
        let trims = lacks_blank && !has_blanks_as_cells(text, &mut lines().filter(is_drawn));

        // Empty lines around the rows are there for spacing, except in printed text.
        let counts = |row: &Span| match self.options.purpose {
            Purpose::Printed => true,
            _ if self.options.notation.spaced => is_drawn(row),
            _ => !row.is_empty(),
        };
        let mut counted = lines().filter(counts).map(|row| row.start);
        let range = counted.next().map_or(0..0, |first| first..counted.last().unwrap_or(first) + 1);
        let rows = || {
            let rows =
                lines().filter(|row| range.contains(&row.start) && (!lacks_blank || is_drawn(row)));
            rows.map(|row| if trims { trim(text, row) } else { row })
                .map(|row| (row.start, &text[row]))
        };
        let frame = self.unfenced_frame(&|| Box::new(rows()), span.start)?;
        self.add_frame(frame, false);
        Ok(())
    }
}

/// The part of a string that holds its lines, if it has any, and whether the string is a block.
fn string_content(text: &str, start: usize) -> (Option<Span>, bool) {
    let mut lines = Lines::new(text, start);
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else {
        return (Some(start..text.len()).filter(|span| !span.is_empty()), false);
    };
    let is_block = first.is_empty();
    let start = if is_block { second.start } else { start };
    let last = line_start(text, text.len());
    let loses_last = if is_block { text[last..].trim().is_empty() } else { last == text.len() };
    let break_len = if text[..last].ends_with("\r\n") { 2 } else { 1 };
    let end = if loses_last { last - break_len } else { text.len() };
    ((start <= end).then_some(start..end), is_block)
}

/// The length of the blanks with which every line that is not blank starts.
fn common_indent(text: &str, lines: impl Iterator<Item = Span>) -> usize {
    let lines = lines.map(|line| &text[line]).filter(|line| !line.trim().is_empty());
    let indents = lines.map(|line| &line[..line.len() - line.trim_start().len()]);
    let shared = |a: &str, b: &str| {
        a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    indents.reduce(|a, b| &a[..shared(a, b)]).map_or(0, str::len)
}

/// Whether the rows are a rectangle only with their blanks, so that trimming would slide them.
fn has_blanks_as_cells(text: &str, rows: &mut dyn Iterator<Item = Span>) -> bool {
    let shape = |row: Span| {
        let row = &text[row];
        let margins = (
            row.len() - row.trim_start_matches(' ').len(),
            row.len() - row.trim_end_matches(' ').len(),
        );
        (row.trim_matches(' ') == row.trim()).then(|| (graphemes(row).count(), margins))
    };
    let Some(Some((len, margins))) = rows.next().map(shape) else { return false };
    let mut margins_differ = false;
    for row in rows {
        match shape(row) {
            Some(other) if other.0 == len => margins_differ |= other.1 != margins,
            _ => return false,
        }
    }
    margins_differ
}
