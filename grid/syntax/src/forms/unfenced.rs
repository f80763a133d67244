//! Rows without fences, in any [`Notation`]: packed or spaced, ragged, wide, or with run lengths.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::commonest::commonest;
use crate::Gather;
use crate::text::{Row, graphemes, is_blank, width};
use crate::{Fault, Frame, Layout, Notation, Sketch, Span, Symbol, SyntaxError, advise};

/// Gives the same rows each time that it is called. They are not stored until they are counted.
pub type Rows<'r, 'a> = &'r dyn Fn() -> Box<dyn Iterator<Item = Row<'a>> + 'r>;

/// Reads rows of at most `limit` cells in all.
pub fn read(
    rows: Rows<'_, '_>,
    notation: Notation<'_>,
    limit: usize,
) -> Result<Frame, SyntaxError> {
    let start = rows().next().map_or(0, |row| row.0);
    let (cols, height) = measure(rows, notation, limit).map_err(|error| match error.fault {
        Fault::TooLarge { .. } => error.fault.at(start..start),
        _ => error,
    })?;
    let layout = if notation.spaced { Layout::Spaced } else { Layout::Packed };
    let mut frame = Frame::new(Sketch::new(cols, height), layout, start..start);
    for row in rows() {
        let (mut count, end) = (0, row.0 + row.1.len());
        cut(row, notation, &mut |glyph, times, span| {
            (0..times).for_each(|_| frame.push(Symbol::Text(glyph), span.clone()));
            count += times;
        })?;
        let filler = Symbol::Text(notation.filler.unwrap_or_default());
        (count..count.next_multiple_of(cols.max(1)).max(cols))
            .for_each(|_| frame.push(filler, end..end));
        frame.rows.push(row.0..end);
        frame.span.end = end;
    }
    Ok(frame)
}

/// Reads rows as printed text has them: of any length, and with blanks at their ends that are idle.
pub fn read_printed(
    rows: Rows<'_, '_>,
    notation: Notation<'_>,
    limit: usize,
) -> Result<Frame, SyntaxError> {
    let blank = blank_filler(notation);
    let notation = Notation { filler: notation.filler.or(Some(&blank)), ..notation };
    let mut frame =
        read(&|| Box::new(rows().map(|(at, row)| (at, row.trim_end()))), notation, limit)?;
    frame.span.end = rows().last().map_or(0, |(at, row)| at + row.len());
    Ok(frame)
}

/// The glyph of a blank cell. Between spaced cells it is the empty glyph, which no word is.
pub fn blank_filler(notation: Notation<'_>) -> String {
    " ".repeat(if notation.spaced {
        0
    } else {
        notation.cell_width.unwrap_or(1).min(WIDEST_PADDED)
    })
}

/// The columns and rows of the picture, found before any memory is spent on it.
fn measure(
    rows: Rows<'_, '_>,
    notation: Notation<'_>,
    limit: usize,
) -> Result<(usize, usize), SyntaxError> {
    let too_large = || Fault::TooLarge { limit }.at(0..0);
    let (mut shortest, mut longest, mut height, mut cells) = (usize::MAX, 0, 0_usize, 0_usize);
    for row in rows() {
        let len = count(row, notation)?;
        (shortest, longest, height) = (shortest.min(len), longest.max(len), height + 1);
        cells = cells.saturating_add(len);
        if cells > limit || height > limit {
            return Err(too_large());
        }
    }
    let cols = notation.cols.unwrap_or(longest);
    if notation.row_separator == Some("") {
        height = cells.div_ceil(cols.max(1));
        (shortest, longest) = (cells - height.saturating_sub(1) * cols, cols);
        if let (true, None, Some((at, row))) = (shortest < cols, notation.filler, rows().next()) {
            return Err(
                Fault::LastRowShort { cols, found: shortest }.at(at + row.len()..at + row.len())
            );
        }
    }
    if height > 0 && (longest > cols || (shortest < cols && notation.filler.is_none())) {
        return Err(blame_row(rows, notation));
    }
    // A long glyph that the text does not spell out counts for as many cells as it takes room.
    let unwritten = [notation.filler, notation.run_glyph]
        .map(|glyph| glyph.map_or(1, |glyph| glyph.len().div_ceil(8)));
    let weight =
        unwritten.into_iter().chain(notation.cell_width.map(|n| n.div_ceil(8))).max().unwrap_or(1);
    if cols.saturating_mul(height).saturating_mul(weight.max(1)) > limit {
        return Err(too_large());
    }
    Ok((cols, height))
}

fn count(row: Row<'_>, notation: Notation<'_>) -> Result<usize, SyntaxError> {
    if notation == Notation::PLAIN && row.1.is_ascii() {
        return Ok(row.1.len());
    }
    let mut count = 0_usize;
    cut(row, notation, &mut |_, times, _| count = count.saturating_add(times))?;
    Ok(count)
}

/// The error for rows of unequal length, at the first that is not like most.
fn blame_row(rows: Rows<'_, '_>, notation: Notation<'_>) -> SyntaxError {
    let lens = || rows().map(|row| count(row, notation).unwrap_or(0));
    let expected = notation.cols.unwrap_or_else(|| commonest(lens().filter(|&len| len > 0), None));
    let is_wrong = |len| len > expected || (len < expected && notation.filler.is_none());
    let (row, found) = rows().zip(lens()).find(|&(_, len)| is_wrong(len)).unwrap_or_default();
    let (mut seen, end) = (0_usize, row.0 + row.1.len());
    let mut surplus = end;
    let _ = cut(row, notation, &mut |_, times, span| {
        seen = seen.saturating_add(times);
        surplus = surplus.min(if seen > expected { span.start } else { end });
    });
    match advise(&mut rows(), notation) {
        (_, Some(note)) => Fault::NoRow.at(note),
        (advice, None) => Fault::RaggedUnfenced { expected, found, advice }.at(surplus..end),
    }
}

/// Takes a glyph, how many cells in a row have it, and where it is written.
type Sink<'a> = &'a mut dyn FnMut(&str, usize, Span);

/// Hands each cell of a row to `sink`.
pub fn cut(
    (offset, row): Row<'_>,
    notation: Notation<'_>,
    sink: Sink<'_>,
) -> Result<(), SyntaxError> {
    let parts_cells = |c| notation.ignored.contains(c) || (notation.spaced && is_blank(c));
    if notation.ignored.is_empty() && !notation.spaced {
        return cut_packed((offset, row), notation, sink);
    }
    for part in row.split(parts_cells).filter(|part| !part.is_empty()) {
        let at = offset + (part.as_ptr().addr() - row.as_ptr().addr());
        match notation.run_glyph {
            _ if !notation.spaced => cut_packed((at, part), notation, sink)?,
            Some(glyph) if digits(part) == part.len() => run((at, part), glyph, sink)?,
            _ => sink(part, 1, at..at + part.len()),
        }
    }
    Ok(())
}

fn cut_packed(
    (offset, row): Row<'_>,
    notation: Notation<'_>,
    sink: Sink<'_>,
) -> Result<(), SyntaxError> {
    // The cell being read starts at `start`, and is `filled` columns wide so far.
    let (mut start, mut filled) = (0, 0);
    for (at, grapheme) in graphemes(row) {
        let end = at + grapheme.len();
        if at < start {
            continue;
        }
        if let Some(glyph) =
            notation.run_glyph.filter(|_| at == start && digits(grapheme) == grapheme.len())
        {
            start += digits(&row[at..]);
            run((offset + at, &row[at..start]), glyph, sink)?;
            continue;
        }
        if let Some(cell_width) = notation.cell_width {
            filled += width(grapheme).max(1);
            if filled > cell_width {
                return Err(Fault::AcrossCells { cell_width }.at(offset + at..offset + end));
            } else if filled < cell_width {
                continue;
            }
        }
        sink(&row[start..end], 1, offset + start..offset + end);
        (start, filled) = (end, 0);
    }
    let (rest, span) = (&row[start..], offset + start..offset + row.len());
    match (notation.cell_width, notation.filler) {
        _ if rest.is_empty() => {}
        // An editor has trimmed the blanks that ended the cell.
        (Some(cell_width), Some(_)) if cell_width <= WIDEST_PADDED => {
            sink(&format!("{rest}{}", " ".repeat(cell_width - filled)), 1, span);
        }
        (cell_width, _) => {
            return Err(Fault::PartOfCell { cell_width: cell_width.unwrap_or(1) }.at(span));
        }
    }
    Ok(())
}

/// The widest cell whose missing blanks are made up for.
pub const WIDEST_PADDED: usize = 64;

/// The number of digits that `text` starts with.
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn run((at, number): Row<'_>, glyph: &str, sink: Sink<'_>) -> Result<(), SyntaxError> {
    if number.starts_with('0') {
        return Err(Fault::BadRunLength.at(at..at + number.len()));
    }
    sink(glyph, number.parse().unwrap_or(usize::MAX), at..at + number.len());
    Ok(())
}

/// The rows of a picture, with as much filling left out as still gives its width.
pub fn write(sketch: &Sketch, notation: Notation<'_>) -> Vec<String> {
    let (cols, rows) = sketch.size();
    let filler = notation.filler.filter(|_| notation.row_separator != Some(""));
    let is_filler = |symbol: &Symbol<'_>| filler.map(Symbol::Text) == Some(*symbol);
    let mut lens: Vec<_> =
        (0..rows).map(|y| cols - sketch.row(y).rev().take_while(is_filler).count()).list();
    if let (None, Some(longest)) = (notation.cols, lens.iter_mut().rev().max()) {
        *longest = cols;
    }
    lens.iter()
        .enumerate()
        .map(|(y, &len)| write_row(&mut sketch.row(y).take(len), notation))
        .list()
}

/// Gives a cell to an empty first or last row, which a text would lose.
pub(super) fn keep_outer_rows(rows: &mut [String], sketch: &Sketch, notation: Notation<'_>) {
    for y in [0, rows.len().saturating_sub(1)] {
        if let Some(row) = rows.get_mut(y).filter(|row| row.is_empty()) {
            *row = write_row(&mut sketch.row(y).take(1), notation);
        }
    }
}

/// These cells as a row, or as the end of one.
pub fn write_row(cells: &mut dyn Iterator<Item = Symbol<'_>>, notation: Notation<'_>) -> String {
    let (mut row, mut cells) = (String::new(), cells.peekable());
    while let Some(symbol) = cells.next() {
        let word: Cow<'_, str> = if notation.run_glyph.map(Symbol::Text) == Some(symbol) {
            (1 + core::iter::from_fn(|| cells.next_if_eq(&symbol)).count()).to_string().into()
        } else {
            symbol.text().into()
        };
        row += &word;
        if notation.spaced && cells.peek().is_some() {
            row.push(' ');
        }
    }
    row
}
