//! One board of a text in a `Format`: its rows, and the runs of cells in them.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::{self, repeat_n};

use grid_syntax::number::trailing_digits;
use grid_syntax::text::{line_start, lines, trim};
use grid_syntax::unfenced::{self, Extent, Visit};
use grid_syntax::{Cause, Notation, Row, Size, Span, SyntaxError, TEXT_LIMIT};

use super::line_kind::{LineKind, classify};

/// A board that has been measured. Its cells are not stored, since a short text can have very many.
#[derive(Debug)]
pub(super) struct Board<'a> {
    /// The columns and the rows.
    pub size: Size,
    /// The lines of notes that belong to it.
    pub notes: Vec<Span>,
    /// Its lines, which are joined if their breaks mean nothing. Rows and runs have offsets into this.
    text: Cow<'a, str>,
    /// Pairs of an offset in `text` and the matching offset in the whole source.
    source_map: Vec<(usize, usize)>,
    notation: Notation<'a>,
}

impl<'a> Board<'a> {
    /// Measures the board on these lines of the `source`, and takes its cells off `cells_left`.
    pub(super) fn new(
        source: &'a str,
        span: Span,
        notation: Notation<'a>,
        cells_left: &mut usize,
    ) -> Result<Self, SyntaxError> {
        let mut text = Cow::Borrowed(&source[span.clone()]);
        let mut source_map = vec![(0, span.start)];
        if notation.row_separator.is_some() && notation.repeat_counts {
            let mut joined = String::new();
            for line in lines(&source[..span.end], span.start) {
                source_map.push((joined.len(), line.start));
                joined.push_str(&source[line]);
            }
            text = Cow::Owned(joined);
        }
        let board = Self { size: Size::default(), notes: Vec::new(), text, source_map, notation };
        let Extent { size, cost } =
            board.measure(*cells_left).map_err(|error| board.explain(error))?;
        *cells_left -= cost;
        Ok(Self { size, ..board })
    }

    fn measure(&self, limit: usize) -> Result<Extent, SyntaxError> {
        // The message gives the whole limit, and not what was left of it.
        let too_large = || Cause::TooLarge { limit: TEXT_LIMIT }.at(0..0);
        let mut rows = 0_usize;
        for (_, count) in self.pieces().filter(|(_, count)| !count.text.is_empty()) {
            rows = rows.saturating_add(unfenced::parse_count(count)?);
        }
        if rows > limit {
            return Err(too_large());
        }
        let extent = unfenced::measure(self.rows(), self.notation, limit)?.ok_or_else(too_large)?;
        if extent.size.is_empty() { Err(Cause::Empty.at(0..self.text.len())) } else { Ok(extent) }
    }

    /// Calls `visit` with all the cells, in reading order.
    ///
    /// # Errors
    ///
    /// Returns the first error of `visit`, moved to its place in the source.
    pub fn try_for_each_run(&self, visit: &mut Visit<'_>) -> Result<(), SyntaxError> {
        let visited = self.rows().try_for_each(|row| {
            unfenced::split_and_fill(row, self.size.cols, self.notation, visit)
        });
        visited.map_err(|error| self.explain(error))
    }

    /// The rows. If the notation joins its rows, there is one that holds them all.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        let notation = self.notation;
        let own_lines = notation.row_separator.is_none().then(|| lines(&self.text, 0));
        let own_lines = own_lines.into_iter().flatten().map(|line| Row::at(&self.text, line));
        let on_lines =
            own_lines.filter(move |row| classify(row.text, notation, None) != LineKind::Ignored);
        let separated = self.pieces().flat_map(|(row, count)| {
            let empty_rows = count.text.parse().unwrap_or(1_usize).saturating_sub(1);
            iter::once(row).chain(repeat_n(count.part(0..0), empty_rows))
        });
        on_lines.chain(separated)
    }

    /// The text between the row separators, each with any count of the separator after it.
    fn pieces(&self) -> impl Iterator<Item = (Row<'_>, Row<'_>)> + Clone {
        let notation = self.notation;
        let whole = Row { start: 0, text: &self.text };
        let pieces =
            notation.row_separator.into_iter().flat_map(move |separator| split(whole, separator));
        pieces.filter_map(move |piece| {
            let len = piece.text.len();
            let is_last = piece.span().end == whole.text.len();
            let count_len =
                if notation.repeat_counts && !is_last { trailing_digits(piece.text) } else { 0 };
            // With counts, a separator can end the last row as well.
            let is_after_end = notation.repeat_counts
                && is_last
                && classify(piece.text, notation, None) != LineKind::Row;
            (!is_after_end)
                .then(|| (piece.part(0..len - count_len), piece.part(len - count_len..len)))
        })
    }

    /// Turns an error in the board's own text into one in the source. If it comes from something that
    /// follows a whole board, it says so.
    fn explain(&self, error: SyntaxError) -> SyntaxError {
        let kind = error.cause.kind();
        let mut error = match self.text_after_board(error.span.start) {
            Some(rest) if self.text[rest.clone()].trim().is_empty() => {
                Cause::TrailingSpaces(kind).at(rest)
            }
            Some(rest) => Cause::TextAfterBoard(kind).at(trim(&self.text, rest)),
            None => error,
        };
        error.span = self.source_offset(error.span.start)..self.source_offset(error.span.end);
        error
    }

    /// The rest of the line, if the error at byte `at` is on a last line of spaces, or after a board
    /// that ends at the first space of its one line.
    fn text_after_board(&self, at: usize) -> Option<Span> {
        let line = line_start(&self.text, at);
        if self.text[line..].starts_with([' ', '\t']) && self.text[line..].trim().is_empty() {
            return Some(line..self.text.len());
        }
        let space = self.text.find([' ', '\t']).filter(|&space| space <= at)?;
        let notation = self.notation;
        if notation.row_separator.is_none()
            || notation.spaced
            || (notation.filler.is_some() && space < at)
        {
            return None;
        }
        let first_field = Board {
            size: self.size,
            notes: Vec::new(),
            text: self.text[..space].into(),
            source_map: Vec::new(),
            notation,
        };
        let is_board = first_field.measure(TEXT_LIMIT).is_ok_and(|extent| extent.size.rows > 1);
        let next_line = self.source_map.iter().map(|&(own, _)| own).find(|&own| own > space);
        is_board.then_some(space..next_line.unwrap_or(self.text.len()))
    }

    fn source_offset(&self, at: usize) -> usize {
        let pair = self.source_map.partition_point(|&(own, _)| own <= at) - 1;
        let (own, source) = self.source_map[pair];
        source + (at - own)
    }
}

/// With an empty separator, the line stays whole.
fn split<'a>(line: Row<'a>, separator: &'a str) -> impl Iterator<Item = Row<'a>> + Clone {
    let max_rows = if separator.is_empty() { 1 } else { usize::MAX };
    line.text.splitn(max_rows, separator).scan(line.start, move |start, text| {
        let row = Row { start: *start, text };
        *start += text.len() + separator.len();
        Some(row)
    })
}
