//! Splitting frames that are side by side. Such frames are a *band*, and the screen columns of one
//! frame are its *lane*. A frame with no other beside it is a band of one lane.
//!
//! ```text
//! ===      ===
//! a .  =>  . .
//! ===      ===
//! ^ lane 0 ^ lane 1
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem};

use super::captions;
use super::cursor::Cursor;
use crate::rust::{group_end, step};
use crate::text::{ARROW, ColumnCounter, is_fence, lines, skip_whitespace, trim, words};
use crate::{Cause, Span, SyntaxError};

/// How the lines of a band are split.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// Whether `=[…]=>` is an arrow. It is one in the tokens of `frames!`, and a cell anywhere else.
    pub has_moves: bool,
    /// The columns between tab stops.
    pub tab: usize,
}

impl Dialect {
    /// The end of the arrow at the cursor, if there is one.
    pub fn arrow_end(self, cursor: Cursor<'_>) -> Option<usize> {
        let has_moves = self.has_moves && cursor.rest().starts_with("=[");
        let head = if has_moves { group_end(cursor.text, cursor.at + 1)? } else { cursor.at };
        cursor.text[head..].starts_with(ARROW).then_some(head + ARROW.len())
    }
}

/// Finds something like `= [1]=>` or `=[1] =>`, from byte `at` on.
pub(super) fn find_malformed_arrow(source: &str, mut at: usize) -> Option<Span> {
    while at < source.len() {
        let mut cursor = Cursor { text: source, at };
        if !(cursor.eat("=") && cursor.rest().starts_with('[')) {
            at = step(source, at);
            continue;
        }
        let end = group_end(source, cursor.at)?;
        let head = skip_whitespace(source, end);
        let has_tail = cursor.at == at + 1;
        let has_head = source[head..].starts_with(ARROW);
        let is_well_formed = has_tail && has_head && head == end;
        let is_end_of_fence = source[..at].ends_with('=');
        if (has_tail || has_head) && !is_well_formed && !is_end_of_fence {
            return Some(at..end);
        }
        at = end;
    }
    None
}

pub(super) struct Band {
    pub lanes: Vec<Lane>,
    /// The byte at which it ends.
    pub end: usize,
}

#[derive(Default)]
pub(super) struct Lane {
    /// The frame's part of each line: its fences and rows, or its quoted rows.
    pub lines: Vec<Span>,
    /// The arrows to its right.
    pub arrows: Vec<Span>,
    /// The screen column at which it starts.
    column: usize,
    /// The screen column at which its leftmost arrow ends.
    arrow_end: Option<usize>,
    /// Cells that are closer to what follows them than to the rest of their row.
    detached_cells: Vec<Word>,
    is_closed: bool,
    /// The frames that are only a `""`, between this fenced one and the next.
    empty_frames: Vec<Lane>,
}

/// An empty frame beside fenced ones.
const EMPTY: &str = "\"\"";

/// A cell, a fence, a quoted row or an arrow.
#[derive(Clone)]
struct Word {
    span: Span,
    columns: Range<usize>,
    kind: WordKind,
}

#[derive(Clone, Copy, PartialEq)]
enum WordKind {
    Arrow,
    Other,
}

impl Word {
    fn is_arrow(&self) -> bool {
        self.kind == WordKind::Arrow
    }
}

/// Splits a line into words. `next_word` gives the end and the kind of the word at a cursor. If it
/// ever returns `None`, so does this.
fn split_line(
    text: &str,
    line: Span,
    tab: usize,
    next_word: impl Fn(Cursor<'_>) -> Option<(usize, WordKind)>,
) -> Option<Vec<Word>> {
    let mut cursor = Cursor::new(&text[..line.end], line.start);
    let mut counter = ColumnCounter::new(text, tab, line.start);
    let mut words = Vec::new();
    while !cursor.is_at_end() {
        let (end, kind) = next_word(cursor)?;
        let span = cursor.at..end;
        words.push(Word { columns: counter.columns(&span), span, kind });
        cursor.advance_to(end);
    }
    Some(words)
}

/// Starts a lane at each word of a band's first line, except at the arrows.
fn start_lanes(words: &[Word]) -> Vec<Lane> {
    let mut lanes = Vec::<Lane>::new();
    for word in words {
        match lanes.last_mut() {
            Some(lane) if word.is_arrow() => lane.add_arrow(word),
            _ => lanes.push(Lane::starting_with(word)),
        }
    }
    lanes
}

/// The index of the last lane that starts at or to the left of a word, or else of the first lane.
fn lane_of(lanes: &[Lane], word: &Word) -> usize {
    lanes.partition_point(|lane| lane.column <= word.columns.start).saturating_sub(1)
}

/// Splits the band of fenced frames that starts at the cursor.
pub(super) fn fenced(cursor: Cursor<'_>, dialect: Dialect) -> Result<Band, SyntaxError> {
    let text = cursor.text;
    let mut lines = lines(text, cursor.at);
    let first = lines.next().unwrap_or_default();
    check_no_wrapped_arrow(text, &first, dialect)?;
    let first = fenced_words(text, first, dialect);
    let mut lanes = Vec::<Lane>::new();
    for word in &first {
        if is_fence(&text[word.span.clone()]) {
            lanes.push(Lane::starting_with(word));
        } else if !lanes.last_mut().is_some_and(|lane| lane.add_after_row(text, word)) {
            return Err(Cause::TextOnFence.at(word.span.clone()));
        }
    }
    let mut open_lanes = lanes.len();
    for line in lines.map(|line| trim(text, line)).filter(|line| !line.is_empty()) {
        check_no_wrapped_arrow(text, &line, dialect)?;
        // With one frame and no arrow, the whole line is a row, and its columns do not matter.
        if let [only] = &mut lanes[..]
            && !text[line.clone()].contains('>')
        {
            only.add_line(text, line.clone())?;
            open_lanes -= usize::from(only.is_closed);
        } else {
            let words = fenced_words(text, line.clone(), dialect);
            if lanes.len() == 1 && words.len() == 1 && words[0].is_arrow() {
                break;
            }
            open_lanes -= distribute(text, &words, &mut lanes)?;
        }
        if open_lanes == 0 {
            lanes.iter().try_for_each(Lane::check_detached_cells)?;
            let with_empty_frames = |mut lane: Lane| {
                let empty_frames = mem::take(&mut lane.empty_frames);
                iter::once(lane).chain(empty_frames)
            };
            return Ok(Band {
                lanes: lanes.into_iter().flat_map(with_empty_frames).collect(),
                end: line.end,
            });
        }
    }
    let unclosed = lanes.iter().find(|lane| !lane.is_closed).expect("a lane is still open");
    Err(match unclosed.lines.iter().find_map(|line| caption_after_fence(text, line)) {
        Some(caption) => Cause::CaptionInBand.at(caption),
        None => Cause::NoClosingFence.at(unclosed.lines[0].clone()),
    })
}

fn caption_after_fence(text: &str, line: &Span) -> Option<Span> {
    let mut cursor = Cursor::new(text, line.start);
    let is_after_fence = is_fence(cursor.peek_word());
    cursor.advance_to(cursor.word_span().end);
    captions::peek(cursor).filter(|_| is_after_fence).map(|caption| caption.span)
}

/// An arrow between frames that are side by side would take the rows of its later lines for moves.
fn check_no_wrapped_arrow(text: &str, line: &Span, dialect: Dialect) -> Result<(), SyntaxError> {
    if !dialect.has_moves {
        return Ok(());
    }
    let is_wrapped = |word: &Span| {
        dialect.arrow_end(Cursor { text, at: word.start }).is_some_and(|end| end > line.end)
    };
    match words(text, line).find(is_wrapped) {
        Some(word) => Err(Cause::WrappedArrow.at(word.start..line.end)),
        None => Ok(()),
    }
}

fn fenced_words(text: &str, line: Span, dialect: Dialect) -> Vec<Word> {
    let next_word = |cursor: Cursor<'_>| {
        let word_end = cursor.word_span().end;
        Some(match dialect.arrow_end(cursor) {
            Some(arrow_end) if arrow_end >= word_end => (arrow_end, WordKind::Arrow),
            _ => (word_end, WordKind::Other),
        })
    };
    split_line(text, line, dialect.tab, next_word).unwrap_or_default()
}

/// Gives the words of a line to their lanes, and returns the number of lanes that it closes.
fn distribute(text: &str, mut words: &[Word], lanes: &mut [Lane]) -> Result<usize, SyntaxError> {
    let mut closed = 0;
    while let Some(first) = words.first() {
        let index = lane_of(lanes, first);
        let next_column = lanes.get(index + 1).map_or(usize::MAX, |next| next.column);
        let is_next_open = lanes.get(index + 1).is_some_and(|next| !next.is_closed);
        let (own, rest) = words.split_at(words.partition_point(|w| w.columns.start < next_column));
        words = rest;

        let (cells, arrows) =
            own.split_at(own.iter().position(Word::is_arrow).unwrap_or(own.len()));
        let lane = &mut lanes[index];
        if let Some(cell) = arrows.iter().position(|word| !lane.add_after_row(text, word)) {
            let cause = if lanes.len() == 1 { Cause::StrayArrow } else { Cause::Misaligned };
            return Err(cause.at(arrows[cell - 1].span.start..arrows[cell].span.end));
        }
        if let Some(last) = cells.last() {
            lane.add_line(text, first.span.start..last.span.end)?;
            closed += usize::from(lane.is_closed);
        }
        if is_next_open {
            lane.note_detached_cells(cells, next_column);
        }
    }
    Ok(closed)
}

impl Lane {
    fn starting_with(word: &Word) -> Self {
        Self { lines: vec![word.span.clone()], column: word.columns.start, ..Self::default() }
    }

    /// Adds a word that is to the right of a fenced row. Returns `false` unless it is an arrow, or an
    /// empty frame after one.
    fn add_after_row(&mut self, text: &str, word: &Word) -> bool {
        let on_its_left =
            self.empty_frames.iter_mut().rfind(|empty| empty.column < word.columns.start);
        if word.is_arrow() {
            match on_its_left {
                Some(empty) => empty.add_arrow(word),
                None => self.add_arrow(word),
            }
            return true;
        }
        let is_last = self.empty_frames.last().is_none_or(|last| last.column < word.columns.start);
        let is_empty_frame =
            &text[word.span.clone()] == EMPTY && !self.arrows.is_empty() && is_last;
        if is_empty_frame {
            self.empty_frames.push(Self::starting_with(word));
        }
        is_empty_frame
    }

    fn add_arrow(&mut self, arrow: &Word) {
        self.arrows.push(arrow.span.clone());
        self.arrow_end = Some(self.arrow_end.unwrap_or(usize::MAX).min(arrow.columns.end));
    }

    /// Adds a row, or the closing fence.
    fn add_line(&mut self, text: &str, line: Span) -> Result<(), SyntaxError> {
        if self.is_closed {
            let is_caption = captions::peek(Cursor::new(text, line.start)).is_some();
            let cause = if is_caption { Cause::CaptionInBand } else { Cause::TextAfterFence };
            return Err(cause.at(line));
        }
        self.is_closed = is_fence(&text[line.clone()]);
        self.lines.push(line);
        Ok(())
    }

    fn note_detached_cells(&mut self, cells: &[Word], next_lane: usize) {
        for (n, cell) in cells.iter().enumerate().skip(1) {
            let next = cells.get(n + 1).map_or(next_lane, |next| next.columns.start);
            let gap_before = cell.columns.start - cells[n - 1].columns.end;
            let gap_after = next.saturating_sub(cell.columns.end);
            if gap_before > gap_after.max(1) {
                self.detached_cells.push(cell.clone());
            }
        }
    }

    /// Refuses a cell that was meant for the next frame, but starts to the left of its fence.
    fn check_detached_cells(&self) -> Result<(), SyntaxError> {
        let arrow_end = self.arrow_end.unwrap_or(usize::MAX);
        match self.detached_cells.iter().find(|cell| cell.columns.start >= arrow_end) {
            Some(cell) => Err(Cause::LeftOfFence.at(cell.span.clone())),
            None => Ok(()),
        }
    }
}

/// Splits the band of frames with quoted rows that starts at the cursor, if it has `min_lanes`.
///
/// There is no such band if the strings do not start their line, or if an arrow separates each
/// string from the next. Each string is then a frame of its own.
pub(super) fn quoted(
    cursor: Cursor<'_>,
    dialect: Dialect,
    min_lanes: usize,
) -> Result<Option<Band>, SyntaxError> {
    let text = cursor.text;
    let before = text[..cursor.at].trim_end_matches([' ', '\t']);
    if !(before.is_empty() || before.ends_with(['\n', '\r'])) {
        return Ok(None);
    }
    let mut lines = lines(text, cursor.at).map_while(|line| quoted_words(text, line, dialect));
    let first = lines.next().unwrap_or_default();
    let mut lanes = start_lanes(&first);
    if lanes.len() < min_lanes {
        return Ok(None);
    }
    let mut last = first[first.len() - 1].clone();
    let mut is_band = has_adjacent_rows(&first);
    for words in lines {
        let ends_with_arrow = !lanes[lanes.len() - 1].arrows.is_empty();
        let word = match words.first() {
            Some(word) => word,
            // After an empty line, the arrow at the end of this band leads to the next band.
            None if ends_with_arrow => break,
            None => continue,
        };
        is_band |= has_adjacent_rows(&words) || (!last.is_arrow() && !word.is_arrow());
        if !is_band || (word.is_arrow() && !is_between_lanes_without_arrow(&lanes, word)) {
            break;
        }
        for word in words {
            add_quoted_word(&mut lanes, &word)?;
            last = word;
        }
    }
    let next_line = Cursor::new(text, last.span.end);
    if lanes[lanes.len() - 1].arrows.is_empty()
        && lanes.len() > 1
        && is_band
        && next_line.peek_string().is_some()
    {
        check_no_wrapped_arrow(text, &next_line.line_span(), dialect)?;
    }
    Ok(is_band.then_some(Band { lanes, end: last.span.end }))
}

/// The words of a line, or `None` if it has anything but strings and arrows.
fn quoted_words(text: &str, line: Span, dialect: Dialect) -> Option<Vec<Word>> {
    split_line(text, line, dialect.tab, |cursor| match dialect.arrow_end(cursor) {
        Some(end) => Some((end, WordKind::Arrow)),
        None => Some((cursor.peek_string()?.span.end, WordKind::Other)),
    })
}

fn has_adjacent_rows(words: &[Word]) -> bool {
    words.windows(2).any(|pair| !pair[0].is_arrow() && !pair[1].is_arrow())
}

fn is_between_lanes_without_arrow(lanes: &[Lane], word: &Word) -> bool {
    let index = lane_of(lanes, word);
    word.columns.start > lanes[0].column
        && index + 1 < lanes.len()
        && lanes[index].arrows.is_empty()
}

fn add_quoted_word(lanes: &mut [Lane], word: &Word) -> Result<(), SyntaxError> {
    let lane = &mut lanes[lane_of(lanes, word)];
    let span = word.span.clone();
    match word.kind {
        WordKind::Arrow if lane.arrows.is_empty() => lane.arrows.push(span),
        WordKind::Arrow => return Err(Cause::SecondArrow.at(span)),
        WordKind::Other if lane.column == word.columns.start => lane.lines.push(span),
        WordKind::Other => return Err(Cause::RowOutOfColumn.at(span)),
    }
    Ok(())
}
