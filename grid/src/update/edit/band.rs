//! Editing frames that are side by side. When a frame grows or shrinks, those to its right move with
//! its edge. Each comment stays on its line.

use std::ops::Range;
use std::string::String;
use std::vec;
use std::vec::Vec;

use grid_syntax::Span;
use grid_syntax::text::{
    ColumnCounter, column_after, indent, line_start, lines, skip_whitespace, spaces,
};

use super::text::{Edit, EditedText, NewLine};

/// Where the fences, rows and arrows of a band are on the screen.
pub(super) struct BandMap {
    lines: Vec<BandLine>,
}

#[derive(Default)]
struct BandLine {
    /// The whole line, without its break.
    span: Span,
    /// What the band has on this line, from the left.
    pieces: Vec<OldPiece>,
}

/// A fence, a row or an arrow, where it was.
struct OldPiece {
    span: Span,
    /// This counts from the first line of the band.
    line: usize,
    columns: Range<usize>,
}

impl BandMap {
    /// The first span must be on the first line, and the spans of each line must come from the left.
    pub fn new(text: EditedText<'_>, spans: &[Span]) -> Self {
        let text_of_band = text.uncommented;
        let last_start = spans.iter().map(|span| span.start).max().unwrap_or(0);
        let band_lines = lines(text_of_band, line_start(text_of_band, spans[0].start))
            .take_while(|line| line.start <= last_start)
            .map(|span| BandLine { span, pieces: Vec::new() });
        let mut map = Self { lines: band_lines.collect() };
        let new_counter =
            |line: &BandLine| ColumnCounter::new(text_of_band, text.tab, line.span.start);
        let mut counters: Vec<ColumnCounter<'_>> = map.lines.iter().map(new_counter).collect();
        for span in spans {
            let line = map.line_of(span);
            let columns = counters[line].columns(span);
            map.lines[line].pieces.push(OldPiece { span: span.clone(), line, columns });
        }
        map
    }

    fn line_of(&self, span: &Span) -> usize {
        self.lines.partition_point(|line| line.span.end < span.start)
    }

    /// The screen columns from `fence` to `row`. That is 0 after a comment, which stays where it is, and with it the row.
    pub fn indentation(&self, text: EditedText<'_>, fence: &Span, row: &Span) -> usize {
        let row = self.get(row);
        if text.has_comment(self.lines[row.line].span.start..row.span.start) {
            return 0;
        }
        row.columns.start.saturating_sub(self.get(fence).columns.start)
    }

    /// Looks up one of the spans that the map was made from.
    fn get(&self, span: &Span) -> &OldPiece {
        let pieces = &self.lines[self.line_of(span)].pieces;
        &pieces[pieces.partition_point(|piece| piece.span.start < span.start)]
    }
}

/// One frame of a band, the arrows to its right, and what happens to it.
pub(super) struct LaneChange {
    pub lines: Vec<Span>,
    pub arrows: Vec<Span>,
    /// `None` if the frame stays as it is.
    pub new_lines: Option<Vec<NewLine>>,
}

/// A fence, a row or an arrow, at its new screen column.
#[derive(Clone)]
struct NewPiece<'a> {
    column: usize,
    text: &'a str,
}

pub(super) fn edits(text: EditedText<'_>, map: &BandMap, lanes: &[LaneChange]) -> Vec<Edit> {
    let lines = vec![Vec::new(); new_height(map, lanes)];
    let mut layout = BandLayout { text, map, lines, shift: 0, first_free: None };
    for lane in lanes {
        let right_edge = layout.add_frame(lane);
        layout.add_arrows(lane, right_edge);
    }

    let old = &map.lines;
    let margin = indent(text.text, lanes[0].lines[0].start);
    let band_end = end_of_band(text, map);
    let end_of = |n: usize| if n + 1 == old.len() { band_end } else { old[n].span.end };
    let mut edits = Vec::new();
    let mut added = String::new();
    for (n, pieces) in layout.lines.iter().enumerate() {
        if let Some(old_line) = old.get(n) {
            let line = write_line(text, old_line, end_of(n), pieces, margin);
            edits.push(Edit { span: old_line.span.start..end_of(n), text: line });
        } else {
            added.push_str(text.newline);
            added.push_str(&write_line(text, &BandLine::default(), 0, pieces, margin));
        }
    }
    if layout.lines.len() != old.len() {
        let last_kept = old.len().min(layout.lines.len()) - 1;
        edits.push(Edit { span: end_of(last_kept)..band_end, text: added });
    }
    edits
}

impl LaneChange {
    /// The new lines, if there are more or fewer of them than before.
    fn resized(&self) -> Option<&[NewLine]> {
        self.new_lines.as_deref().filter(|new| new.len() != self.lines.len())
    }
}

fn new_height(map: &BandMap, lanes: &[LaneChange]) -> usize {
    if lanes.iter().all(|lane| lane.resized().is_none()) {
        return map.lines.len();
    }
    let height = |lane: &LaneChange| match lane.resized() {
        Some(lines) => lines.len(),
        None => map.get(&lane.lines[lane.lines.len() - 1]).line + 1,
    };
    lanes.iter().map(height).fold(1, usize::max)
}

/// The end of the band's last piece, or the end of that line if only a comment follows.
fn end_of_band(text: EditedText<'_>, map: &BandMap) -> usize {
    let last = &map.lines[map.lines.len() - 1];
    let rest = last.pieces[last.pieces.len() - 1].span.end..last.span.end;
    let has_code = skip_whitespace(&text.uncommented[..rest.end], rest.start) < rest.end;
    if !has_code && text.has_comment(rest.clone()) { rest.end } else { rest.start }
}

/// The pieces of each new line. The lanes are added from left to right.
struct BandLayout<'a> {
    text: EditedText<'a>,
    map: &'a BandMap,
    lines: Vec<Vec<NewPiece<'a>>>,
    /// The number of screen columns by which the next pieces move to the right.
    shift: isize,
    /// The first screen column that is free. This is `None` until something has moved.
    first_free: Option<usize>,
}

impl<'a> BandLayout<'a> {
    /// Returns the frame's new right edge.
    fn add_frame(&mut self, lane: &'a LaneChange) -> usize {
        let old: Vec<&OldPiece> = lane.lines.iter().map(|line| self.map.get(line)).collect();
        let left_edge = old[0].columns.start;
        if let Some(first_free) = self.first_free {
            self.shift = self.shift.max(first_free as isize - left_edge as isize);
        }
        let mut new_edge = 0;
        if let Some(lines) = &lane.new_lines {
            for (n, new) in lines.iter().enumerate() {
                let line = if lane.resized().is_some() { n } else { old[n].line };
                new_edge = new_edge.max(self.add(line, left_edge, &new.text));
            }
        } else {
            for old in &old {
                let text = &self.text.text[old.span.clone()];
                new_edge = new_edge.max(self.add(old.line, old.columns.start, text));
            }
        }
        let old_edge = old.iter().map(|old| old.columns.end).fold(0, usize::max);
        self.shift = new_edge as isize - old_edge as isize;
        if self.shift != 0 || lane.resized().is_some() || self.first_free.is_some() {
            self.first_free = Some(new_edge + 1);
        }
        new_edge
    }

    /// Adds a piece that was at `old_column`, and returns its right edge.
    fn add(&mut self, line: usize, old_column: usize, text: &'a str) -> usize {
        let trimmed = text.trim_start_matches(' ');
        let column = old_column.saturating_add_signed(self.shift) + text.len() - trimmed.len();
        self.lines[line].push(NewPiece { column, text: trimmed });
        column_after(column, trimmed, self.text.tab)
    }

    /// If the line of an arrow is gone, the arrow moves to the middle line.
    fn add_arrows(&mut self, lane: &LaneChange, right_edge: usize) {
        for arrow in &lane.arrows {
            let old = self.map.get(arrow);
            let height = self.lines.len();
            let line = if old.line < height { old.line } else { (height - 1) / 2 };
            let mut column = old.columns.start.saturating_add_signed(self.shift);
            if self.first_free.is_some() || line != old.line {
                column = column.max(right_edge + 1);
                self.first_free = self.first_free.max(Some(column + old.columns.len() + 1));
            }
            self.lines[line].push(NewPiece { column, text: &self.text.text[arrow.clone()] });
        }
    }
}

/// The `old` line up to byte `end`, with these pieces in place of its own.
fn write_line(
    text: EditedText<'_>,
    old: &BandLine,
    end: usize,
    pieces: &[NewPiece<'_>],
    margin: &str,
) -> String {
    let margin = old.pieces.first().map_or(margin, |first| indent(text.text, first.span.start));
    let tail = &text.text[old.pieces.last().map_or(old.span.start, |last| last.span.end)..end];
    let mut line = String::new();
    let mut column = 0;
    for piece in pieces {
        match unmoved_gap(old, column, piece.column) {
            Some(gap) => line.push_str(&text.text[gap]),
            None if line.is_empty() => line = indent_to(piece.column, margin, text.tab),
            None => line.push_str(&spaces(piece.column.saturating_sub(column).max(1))),
        }
        line.push_str(piece.text);
        column = column_after(piece.column, piece.text, text.tab);
    }
    // A line that gains its first piece, or loses its last, keeps no trailing whitespace.
    line + if pieces.is_empty() == old.pieces.is_empty() { tail } else { tail.trim_end() }
}

/// The gap that the `old` line has between exactly these screen columns. Reusing it keeps its tabs
/// and comments.
fn unmoved_gap(old: &BandLine, from: usize, to: usize) -> Option<Span> {
    let next = old.pieces.partition_point(|piece| piece.columns.start < to);
    let (start, start_column) = match old.pieces[..next].last() {
        Some(before) => (before.span.end, before.columns.end),
        None => (old.span.start, 0),
    };
    let after = old.pieces.get(next)?;
    (start_column == from && after.columns.start == to).then_some(start..after.span.start)
}

/// Indentation that reaches `column`: as much of `margin` as fits, and then spaces.
fn indent_to(column: usize, margin: &str, tab: usize) -> String {
    let mut indent = String::from(margin);
    while column_after(0, &indent, tab) > column {
        indent.pop();
    }
    let missing = column - column_after(0, &indent, tab);
    indent + &spaces(missing)
}
