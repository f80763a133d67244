//! Rows without fences, in any [`Notation`]: packed or spaced, ragged, wide, or with numbers for runs.
//!
//! The rows are walked twice. The first pass only counts, so a picture that is too large is refused
//! before any of it is stored.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::iter;

use crate::error::most_common;
use crate::number::{is_digits, leading_digits};
use crate::text::{graphemes, is_whitespace, spaces, width};
use crate::{
    Cause, ErrorKind, Frame, GlyphGrid, Layout, Notation, Row, Size, Span, Symbol, SyntaxError,
};

/// The largest `cell_width` for which a cell that ends early is padded with spaces.
pub const MAX_PADDED_WIDTH: usize = 64;

/// Parses rows that have at most `limit` cells in all.
pub fn parse<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    notation: Notation<'_>,
    limit: usize,
) -> Result<Frame, SyntaxError> {
    let start = rows.clone().next().unwrap_or_default().start;
    let extent = measure(rows.clone(), notation, limit)?;
    let size = extent.ok_or(Cause::TooLarge { limit }.at(start..start))?.size;
    let layout = if notation.spaced { Layout::Spaced } else { Layout::Packed };
    let mut frame = Frame::new(size, layout, start..start);
    for row in rows {
        split_and_fill(row, size.cols, notation, &mut |run| {
            for _ in 0..run.count {
                frame.push(Symbol::Text(&run.glyph), run.span.clone());
            }
            Ok(())
        })?;
        frame.rows.push(row.span());
        frame.span.end = row.span().end;
    }
    Ok(frame)
}

/// The glyph of a cell that is all spaces. In spaced rows that is the empty string.
pub fn space_filler(notation: Notation<'_>) -> String {
    let cell_width = notation.cell_width.unwrap_or(1).min(MAX_PADDED_WIDTH);
    spaces(if notation.spaced { 0 } else { cell_width })
}

/// What the first pass finds.
#[derive(Debug)]
pub struct Extent {
    /// The columns and the rows.
    pub size: Size,
    /// How much of the limit the cells take.
    pub cost: usize,
}

/// Returns `None` if the picture is over the limit.
pub fn measure<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    notation: Notation<'_>,
    limit: usize,
) -> Result<Option<Extent>, SyntaxError> {
    let mut height = 0;
    let mut shortest = usize::MAX;
    let mut longest = 0;
    let mut cells = 0_usize;
    let mut longest_repeated = 1;
    let mut end = 0;
    for row in rows.clone() {
        let mut len = 0_usize;
        split_row(row, notation, &mut |run| {
            len = len.saturating_add(run.count);
            if run.count > 1 {
                longest_repeated = longest_repeated.max(run.glyph.len());
            }
            Ok(())
        })?;
        height += 1;
        shortest = shortest.min(len);
        longest = longest.max(len);
        cells = cells.saturating_add(len);
        end = row.span().end;
        if cells > limit || height > limit {
            return Ok(None);
        }
    }
    let cols = notation.cols.unwrap_or(longest);
    let may_be_short = notation.filler.is_some();
    if notation.joins_rows() {
        height = cells.div_ceil(cols.max(1));
        let last = cells - height.saturating_sub(1) * cols;
        if last < cols && !may_be_short {
            return Err(Cause::LastRowShort { cols, found: last }.at(end..end));
        }
    } else if height > 0 && (longest > cols || (shortest < cols && !may_be_short)) {
        return Err(ragged_row_error(rows, notation));
    }
    let size = Size { cols, rows: height };
    let cost = size.area().saturating_mul(cell_weight(notation, longest_repeated));
    Ok((cost <= limit).then_some(Extent { size, cost }))
}

/// How many times each cell counts towards the limit. A short text can ask for many copies of a
/// long glyph, so every 8 bytes of one count as a cell.
fn cell_weight(notation: Notation<'_>, longest_repeated: usize) -> usize {
    let filler = notation.filler.map_or(1, str::len);
    filler.max(longest_repeated).max(notation.cell_width.unwrap_or(1)).div_ceil(8)
}

fn count_cells(row: Row<'_>, notation: Notation<'_>) -> Result<usize, SyntaxError> {
    let mut count = 0_usize;
    split_row(row, notation, &mut |run| {
        count = count.saturating_add(run.count);
        Ok(())
    })?;
    Ok(count)
}

/// The error for rows of unequal length. It blames trailing spaces if the rows are equal without
/// them, and otherwise the first row that differs from most.
fn ragged_row_error<'a>(
    mut rows: impl Iterator<Item = Row<'a>> + Clone,
    notation: Notation<'_>,
) -> SyntaxError {
    let len = |row| count_cells(row, notation).unwrap_or(0);
    let lengths = rows.clone().map(len).filter(|&len| len > 0);
    let expected = notation.cols.unwrap_or_else(|| most_common(lengths, None));
    let trimmed = |row: Row<'a>| Row { text: row.text.trim_end(), ..row };
    let mut trimmed_lengths = rows.clone().map(|row| len(trimmed(row))).filter(|&len| len > 0);
    let first = notation.cols.or_else(|| trimmed_lengths.next());
    if trimmed_lengths.all(|len| Some(len) == first)
        && let Some(row) = rows.clone().find(|&row| len(trimmed(row)) < len(row))
    {
        return Cause::TrailingSpaces(ErrorKind::RaggedRow)
            .at(trimmed(row).span().end..row.span().end);
    }
    let is_wrong = |len| len > expected || (len < expected && notation.filler.is_none());
    let row = rows.find(|&row| is_wrong(len(row))).unwrap_or_default();
    if row.text.is_empty() && notation.row_separator.is_none() {
        return Cause::EmptyLineAmongRows(ErrorKind::RaggedRow).at(row.span());
    }

    // The error points at the extra cells, or else at the end of the row.
    let mut found = 0_usize;
    let mut extra = row.span().end..row.span().end;
    let _ = split_row(row, notation, &mut |run| {
        found = found.saturating_add(run.count);
        if found > expected {
            extra.start = extra.start.min(run.span.start);
        }
        Ok(())
    });
    Cause::RaggedUnfenced { expected, found, by_cols: notation.cols.is_some() }.at(extra)
}

/// One cell, or several equal cells that are written with a number or not at all.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Run<'a> {
    pub glyph: Cow<'a, str>,
    pub count: usize,
    /// This is empty for the cells that fill a short row.
    pub span: Span,
}

/// Takes the runs of a row, until it returns an error.
pub type Visit<'f> = dyn FnMut(Run<'_>) -> Result<(), SyntaxError> + 'f;

impl<'a> Run<'a> {
    /// A cell, and any `count` that is written before it.
    fn of_cell(count: Option<Row<'_>>, cell: Row<'a>) -> Result<Self, SyntaxError> {
        Ok(Self {
            glyph: cell.text.into(),
            count: count.map_or(Ok(1), parse_count)?,
            span: cell.span(),
        })
    }

    fn of_length(number: Row<'_>, glyph: &'a str) -> Result<Self, SyntaxError> {
        Ok(Self { glyph: glyph.into(), count: parse_count(number)?, span: number.span() })
    }
}

/// A number that is too large for a `usize` is over any limit.
pub fn parse_count(digits: Row<'_>) -> Result<usize, SyntaxError> {
    if digits.text.starts_with('0') {
        return Err(Cause::BadRunLength.at(digits.span()));
    }
    Ok(digits.text.parse().unwrap_or(usize::MAX))
}

/// Calls `visit` with the cells of a row, and then with those that fill it to `cols`.
pub fn split_and_fill(
    row: Row<'_>,
    cols: usize,
    notation: Notation<'_>,
    visit: &mut Visit<'_>,
) -> Result<(), SyntaxError> {
    let mut count = 0;
    split_row(row, notation, &mut |run| {
        count += run.count;
        visit(run)
    })?;
    // If the notation joins its rows, this one row holds them all.
    let filled = count.next_multiple_of(cols.max(1)).max(cols);
    if filled > count {
        let end = row.span().end;
        visit(Run {
            glyph: notation.filler.unwrap_or_default().into(),
            count: filled - count,
            span: end..end,
        })?;
    }
    Ok(())
}

/// Calls `visit` with the cells of a row, from left to right.
fn split_row(
    row: Row<'_>,
    notation: Notation<'_>,
    visit: &mut Visit<'_>,
) -> Result<(), SyntaxError> {
    let is_separator = |c| notation.ignored.contains(c) || (notation.spaced && is_whitespace(c));
    let separators = row.text.match_indices(is_separator).chain([(row.text.len(), "")]);
    let mut start = 0;
    for (end, separator) in separators {
        let word = row.part(start..end);
        start = end + separator.len();
        match notation.run_glyph {
            _ if word.text.is_empty() => {}
            _ if !notation.spaced => split_packed(word, notation, visit)?,
            Some(glyph) if is_digits(word.text) => visit(Run::of_length(word, glyph)?)?,
            _ => visit(spaced_word(word, notation)?)?,
        }
    }
    Ok(())
}

fn spaced_word<'a>(word: Row<'a>, notation: Notation<'_>) -> Result<Run<'a>, SyntaxError> {
    match if notation.repeat_counts { leading_digits(word.text) } else { 0 } {
        0 => Run::of_cell(None, word),
        len if len == word.text.len() => Err(Cause::LoneCount.at(word.span())),
        len => Run::of_cell(Some(word.part(0..len)), word.part(len..word.text.len())),
    }
}

fn split_packed(
    row: Row<'_>,
    notation: Notation<'_>,
    visit: &mut Visit<'_>,
) -> Result<(), SyntaxError> {
    let cell_width = notation.cell_width.unwrap_or(1);
    // The current cell starts at byte `start`, and has `filled` screen columns so far.
    let mut start = 0;
    let mut filled = 0;
    let mut count = None;
    let mut end = 0;
    let has_numbers = notation.run_glyph.is_some() || notation.repeat_counts;
    for grapheme in graphemes(row.text) {
        let at = end;
        end += grapheme.len();
        if at < start {
            // This is a later digit of a number.
            continue;
        }
        if filled == 0 && has_numbers && is_digits(grapheme) {
            if at > start {
                return Err(Cause::LonePrefix.at(row.part(start..at).span()));
            }
            start += leading_digits(&row.text[at..]);
            match notation.run_glyph {
                Some(glyph) => visit(Run::of_length(row.part(at..start), glyph)?)?,
                None => count = Some(row.part(at..start)),
            }
            continue;
        } else if filled == 0 && grapheme.chars().all(|c| notation.prefixes.contains(c)) {
            continue;
        }
        filled += if notation.cell_width.is_some() { width(grapheme).max(1) } else { 1 };
        if filled > cell_width {
            return Err(Cause::AcrossCells { cell_width }.at(row.part(at..end).span()));
        } else if filled == cell_width {
            visit(Run::of_cell(count.take(), row.part(start..end))?)?;
            start = end;
            filled = 0;
        }
    }
    let rest = row.part(start..end);
    if rest.text.is_empty() {
        return count.map_or(Ok(()), |count| Err(Cause::LoneCount.at(count.span())));
    } else if filled == 0 {
        return Err(Cause::LonePrefix.at(rest.span()));
    } else if notation.filler.is_none() || cell_width > MAX_PADDED_WIDTH {
        return Err(Cause::PartOfCell { cell_width }.at(rest.span()));
    }
    // An editor has trimmed the spaces at the end of the last cell.
    let padded = String::from(rest.text) + &spaces(cell_width - filled);
    visit(Run { glyph: padded.into(), ..Run::of_cell(count, rest)? })
}

/// Writes the rows of a picture. Filler at the end of a row is left out, except from the one row
/// that has to give the picture its width.
pub fn write(glyphs: &GlyphGrid, notation: Notation<'_>) -> Vec<String> {
    let Size { cols, rows } = glyphs.size();
    let filler = notation.filler.filter(|_| !notation.joins_rows()).map(Symbol::Text);
    let trimmed_len =
        |y| (0..cols).rfind(|&x| Some(glyphs.at(x, y)) != filler).map_or(0, |x| x + 1);
    let mut lengths: Vec<usize> = (0..rows).map(trimmed_len).collect();
    let first_longest = (0..rows).rev().max_by_key(|&y| lengths[y]);
    if let (Some(y), None) = (first_longest, notation.cols) {
        lengths[y] = cols;
    }
    (0..rows).map(|y| write_row(glyphs.row(y).take(lengths[y]), notation)).collect()
}

/// Writes these cells as a row, or as the end of one.
pub fn write_row<'a>(cells: impl Iterator<Item = Symbol<'a>>, notation: Notation<'_>) -> String {
    let mut cells = cells.peekable();
    let mut row = String::new();
    while let Some(symbol) = cells.next() {
        let is_run = notation.run_glyph.map(Symbol::Text) == Some(symbol);
        let is_counted = is_run || notation.repeat_counts;
        let count =
            1 + iter::from_fn(|| cells.next_if(|&next| is_counted && next == symbol)).count();
        if is_run || count > 1 {
            row.push_str(&count.to_string());
        }
        if !is_run {
            row.push_str(symbol.text());
        }
        if notation.spaced && cells.peek().is_some() {
            row.push(' ');
        }
    }
    row
}
