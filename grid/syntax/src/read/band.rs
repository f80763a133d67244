//! Arrows, and bands: the frames that open on one line, and so stand side by side.

use alloc::vec::Vec;
use core::ops::Range;

use crate::comments::{group_end, step};
use crate::literal::Literal;
use crate::text::{ARROW, ColumnCounter, Lines, is_fence, line_start, skip_blanks, trim, word_end};
use crate::{Fault, Span, SyntaxError};

/// What a text leaves open, and so is tried both ways.
#[derive(Clone, Copy)]
pub(super) struct Assumptions {
    /// Whether `=[…]=>` is an arrow.
    pub moves: bool,
    /// The columns between tab stops.
    pub tab: usize,
}

/// One frame of a band, cut out and not yet read.
#[derive(Default)]
pub(super) struct Lane {
    /// Its part of each line: fences and rows, or quoted rows.
    pub parts: Vec<Span>,
    /// The arrows to its right.
    pub arrows: Vec<Span>,
    /// The screen column at which it starts.
    column: usize,
    /// The leftmost screen column that is past one of its arrows.
    past_arrow: Option<usize>,
    /// Cells that are nearer to what follows them than to their own row, with their columns.
    loose_cells: Vec<(Span, usize)>,
    is_closed: bool,
}

/// A word, a quoted row or an arrow on a line.
struct PlacedWord {
    span: Span,
    columns: Range<usize>,
    is_arrow: bool,
}

impl Assumptions {
    /// The end of the arrow that starts at byte `at`.
    pub fn arrow_end(self, text: &str, at: usize) -> Option<usize> {
        let shaft_end = match &text[at..] {
            rest if self.moves && rest.starts_with("=[") => group_end(text, at + 1)?,
            _ => at,
        };
        text[shaft_end..].starts_with(ARROW).then_some(shaft_end + ARROW.len())
    }

    /// The words of a line, each of which `end_of` measures. `None` if it refuses one.
    fn words(self, text: &str, line: Span, end_of: EndOf<'_>) -> Option<Vec<PlacedWord>> {
        let (mut words, text) = (Vec::new(), &text[..line.end]);
        let (mut ruler, mut at) =
            (ColumnCounter::new(text, self.tab, line.start), skip_blanks(text, line.start));
        while at < line.end {
            let (end, is_arrow) = end_of(text, at)?;
            words.push(PlacedWord { span: at..end, columns: ruler.columns(&(at..end)), is_arrow });
            at = skip_blanks(text, end);
        }
        Some(words)
    }

    fn fenced_words(self, text: &str, line: Span) -> Vec<PlacedWord> {
        let end_of = |text: &str, at| {
            let end = word_end(text, at);
            let arrow = self.arrow_end(text, at).filter(|&arrow_end| arrow_end >= end);
            Some((arrow.unwrap_or(end), arrow.is_some()))
        };
        self.words(text, line, &end_of).unwrap_or_default()
    }

    /// `None` if the line holds anything but strings and arrows.
    fn quoted_words(self, text: &str, line: Span) -> Option<Vec<PlacedWord>> {
        self.words(text, line, &|text, at| match self.arrow_end(text, at) {
            Some(end) => Some((end, true)),
            None => Some((Literal::read_string(text, at)?.span.end, false)),
        })
    }

    /// Cuts out the fenced band that opens at byte `at`, and says where it ends.
    pub fn cut_fenced(self, text: &str, at: usize) -> Result<(Vec<Lane>, usize), SyntaxError> {
        let mut lines = Lines::new(text, at);
        let first = self.fenced_words(text, lines.next().unwrap_or(at..at));
        if let Some(cell) =
            first.iter().find(|word| !word.is_arrow && !is_fence(&text[word.span.clone()]))
        {
            return Err(Fault::TextOnFence.at(cell.span.clone()));
        }
        let mut lanes = open_lanes(first);
        let mut open = lanes.len();
        for line in lines {
            let line = trim(text, line);
            if lanes.len() == 1 && !text[line.clone()].contains('>') {
                open -= usize::from(!line.is_empty() && lanes[0].add(text, line.clone())?);
            } else {
                let words = self.fenced_words(text, line.clone());
                if lanes.len() == 1 && matches!(&words[..], [only] if only.is_arrow) {
                    break;
                }
                open -= share_out(text, &words, &mut lanes)?;
            }
            if open == 0 {
                return lanes
                    .iter()
                    .try_for_each(Lane::check_loose_cells)
                    .map(|()| (lanes, line.end));
            }
        }
        let unclosed = lanes.iter().find(|lane| !lane.is_closed);
        Err(Fault::NoClosingFence.at(unclosed.map_or(at..at, |lane| lane.parts[0].clone())))
    }

    /// Cuts out the band of quoted rows that opens at byte `at`, and says where it ends. There is
    /// none if the strings do not start a line, or if arrows part each from the next. A band that
    /// `follows_band` may be one frame wide.
    pub fn cut_quoted(
        self,
        text: &str,
        at: usize,
        follows_band: bool,
    ) -> Result<Option<(Vec<Lane>, usize)>, SyntaxError> {
        let before = text[..at].trim_end_matches([' ', '\t']);
        if line_start(before, before.len()) < before.len() {
            return Ok(None);
        }
        let mut lines = Lines::new(text, at).map_while(|line| self.quoted_words(text, line));
        let Some(first) = lines.next() else { return Ok(None) };
        let mut end = first.last().map_or(at, |word| word.span.end);
        let mut ends_with_row = first.last().is_some_and(|word| !word.is_arrow);
        let mut is_band = has_two_rows_together(&first);
        let mut lanes = open_lanes(first);
        if lanes.len() < if follows_band { 1 } else { 2 } {
            return Ok(None);
        }
        for words in lines {
            let Some(word) = words.first() else {
                // An empty line ends a band that leads on to another.
                if lanes.last().is_some_and(|lane| lane.arrows.is_empty()) {
                    continue;
                } else {
                    break;
                }
            };
            let owner = lane_at(&lanes, word.columns.start);
            let is_in_gap = word.columns.start > lanes[0].column
                && owner + 1 < lanes.len()
                && lanes[owner].arrows.is_empty();
            is_band |= has_two_rows_together(&words) || (ends_with_row && !word.is_arrow);
            if !is_band || (word.is_arrow && !is_in_gap) {
                break;
            }
            for word in words {
                let owner = lane_at(&lanes, word.columns.start);
                (end, ends_with_row) = (word.span.end, !word.is_arrow);
                match &mut lanes[owner] {
                    lane if word.is_arrow && lane.arrows.is_empty() => lane.arrows.push(word.span),
                    _ if word.is_arrow => return Err(Fault::SecondArrow.at(word.span)),
                    lane if lane.column == word.columns.start => lane.parts.push(word.span),
                    _ => return Err(Fault::RowOutOfColumn.at(word.span)),
                }
            }
        }
        Ok(is_band.then_some((lanes, end)))
    }
}

/// Gives the end of the word at a byte, and whether it is an arrow.
type EndOf<'a> = &'a dyn Fn(&str, usize) -> Option<(usize, bool)>;

fn has_two_rows_together(words: &[PlacedWord]) -> bool {
    words.windows(2).any(|pair| !pair[0].is_arrow && !pair[1].is_arrow)
}

/// One lane for each word of a band's first line that is no arrow.
fn open_lanes(words: Vec<PlacedWord>) -> Vec<Lane> {
    let mut lanes = Vec::<Lane>::new();
    for word in words {
        match lanes.last_mut() {
            Some(lane) if word.is_arrow => lane.add_arrow(&word),
            _ => {
                let mut parts = Vec::with_capacity(8);
                parts.push(word.span);
                lanes.push(Lane { parts, column: word.columns.start, ..Lane::default() });
            }
        }
    }
    lanes
}

/// The last lane that starts at or left of `column`, or else the first.
fn lane_at(lanes: &[Lane], column: usize) -> usize {
    lanes.partition_point(|lane| lane.column <= column).saturating_sub(1)
}

/// Gives the words of a line to their lanes, and returns how many lanes that closed.
fn share_out(text: &str, words: &[PlacedWord], lanes: &mut [Lane]) -> Result<usize, SyntaxError> {
    let (mut rest, mut closed) = (words, 0);
    while let Some(first) = rest.first() {
        let owner = lane_at(lanes, first.columns.start);
        let next = lanes.get(owner + 1).map(|lane| (lane.column, lane.is_closed));
        let own;
        (own, rest) = rest.split_at(
            rest.partition_point(|word| next.is_none_or(|next| word.columns.start < next.0)),
        );
        let (cells, arrows) = own.split_at(own.iter().take_while(|word| !word.is_arrow).count());
        if let Some(at) = arrows.iter().position(|word| !word.is_arrow) {
            let fault = if lanes.len() == 1 { Fault::StrayArrow } else { Fault::Misaligned };
            return Err(fault.at(arrows[at - 1].span.start..arrows[at].span.end));
        }
        let lane = &mut lanes[owner];
        arrows.iter().for_each(|arrow| lane.add_arrow(arrow));
        if let (Some(first), Some(last)) = (cells.first(), cells.last()) {
            closed += usize::from(lane.add(text, first.span.start..last.span.end)?);
        }
        if let Some((next_column, false)) = next {
            lane.note_loose_cells(cells, next_column);
        }
    }
    Ok(closed)
}

impl Lane {
    /// Adds a row or the closing fence, and says whether it was the fence.
    fn add(&mut self, text: &str, part: Span) -> Result<bool, SyntaxError> {
        if self.is_closed {
            return Err(Fault::TextAfterFence.at(part));
        }
        self.is_closed = is_fence(&text[part.clone()]);
        self.parts.push(part);
        Ok(self.is_closed)
    }

    fn add_arrow(&mut self, arrow: &PlacedWord) {
        self.arrows.push(arrow.span.clone());
        self.past_arrow = Some(self.past_arrow.unwrap_or(usize::MAX).min(arrow.columns.end));
    }

    fn note_loose_cells(&mut self, cells: &[PlacedWord], next_column: usize) {
        for (n, pair) in cells.windows(2).enumerate() {
            let (before, cell) = (&pair[0].columns, &pair[1].columns);
            let after = cells.get(n + 2).map_or(next_column, |word| word.columns.start);
            if cell.start - before.end > after.saturating_sub(cell.end).max(1) {
                self.loose_cells.push((pair[1].span.clone(), cell.start));
            }
        }
    }

    /// Refuses a cell that looks like the next frame's, though it starts left of that fence.
    fn check_loose_cells(&self) -> Result<(), SyntaxError> {
        let is_past_arrow = |column| self.past_arrow.is_some_and(|past| column >= past);
        match self.loose_cells.iter().find(|cell| is_past_arrow(cell.1)) {
            Some((span, _)) => Err(Fault::LeftOfFence.at(span.clone())),
            None => Ok(()),
        }
    }
}

/// The error for a call with something that is nearly an arrow with moves.
pub(super) fn broken_arrow(source: &str, mut at: usize) -> Option<SyntaxError> {
    while at < source.len() {
        let bracket = skip_blanks(source, step(source, at));
        if source[at..].starts_with('=') && source[bracket..].starts_with('[') {
            let end = group_end(source, bracket)?;
            let head = skip_blanks(source, end);
            let has_head = source[head..].starts_with(ARROW);
            let (tail_touches, follows_fence) = (bracket == at + 1, source[..at].ends_with('='));
            if !follows_fence
                && (has_head || tail_touches)
                && !(tail_touches && has_head && head == end)
            {
                return Some(Fault::BrokenArrow.at(at..end));
            }
            at = end;
        } else {
            at = step(source, at);
        }
    }
    None
}
