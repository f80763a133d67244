//! Packed pictures: no fence, and one cell per grapheme.

use alloc::vec::Vec;

use crate::text::{ARROW, Lines, count_graphemes, graphemes, skip_blanks, trim};
use crate::{Cell, Error, Fault, Layout, Origin, Picture, Rules, Sink, Span, Want};

/// Reads a string that has no fence. `first` says that no frame came before it.
pub(crate) fn read(
    text: &str,
    start: usize,
    rules: Rules<'_>,
    first: bool,
    sink: Sink<'_>,
) -> Result<Vec<Picture>, Error> {
    let (content, is_block) = content(text, start);
    // A block of one blank line has no content either, but printed text can have such a row.
    let has_rows = !content.is_empty()
        || (rules.want == Want::Printed && Lines::new(text, start).nth(2).is_some());
    let text = &text[..content.end];
    let has_arrows = rules.want == Want::Frames && text[start..].contains(['\n', '\r']);
    let is_arrow = |line: &Span| has_arrows && text[line.clone()].trim() == ARROW;
    let all_lines = Lines::new(text, content.start);
    let indent = if is_block {
        common_indent(text, all_lines.clone().filter(|line| !is_arrow(line)))
    } else {
        0
    };

    let ignores_blanks = matches!(rules.origin, Origin::Saved(has_glyph) if !has_glyph(" "));
    let row = |line: Span| {
        if ignores_blanks {
            return Some(trim(text, line)).filter(|row| !row.is_empty());
        }
        let start = line.start + indent;
        let row = if start <= line.end && text.is_char_boundary(start) { start } else { line.end }
            ..line.end;
        Some(row).filter(|_| has_rows)
    };
    rules.check_size(text, content.start, |_| {
        let rows = all_lines.clone().filter(|line| !is_arrow(line)).filter_map(row);
        rows.map(|row| count_graphemes(&text[row])).sum()
    })?;

    let mut pictures = Vec::new();
    let mut from = content.start;
    for arrow in all_lines.filter(is_arrow).map(Some).chain([None]) {
        let end = arrow.as_ref().map_or(usize::MAX, |arrow| arrow.start);
        let rows = Lines::new(text, from).take_while(|line| line.start < end).filter_map(row);
        // Empty lines next to an arrow are there for spacing.
        let last = arrow.as_ref().and_then(|_| rows.clone().filter(|row| !row.is_empty()).last());
        let (after_arrow, end) = (!pictures.is_empty(), last.map_or(end, |row| row.end));
        let rows =
            rows.skip_while(|row| after_arrow && row.is_empty()).take_while(|row| row.end <= end);
        let picture = read_rows(rows.map(|row| (row.start, &text[row])), rules.want, sink)?;
        if picture.cols == 0 && (arrow.is_some() || !pictures.is_empty()) {
            return Err(Fault::StrayArrow
                .at(trim(text, arrow.unwrap_or(crate::text::line_start(text, from)..from))));
        }
        pictures.push(or_empty(picture, content.start, rules, first)?);
        from = arrow.map_or(from, |arrow| arrow.end);
    }
    Ok(pictures)
}

/// The part of a string that holds its rows, and whether the string starts with a line break.
fn content(text: &str, start: usize) -> (Span, bool) {
    let mut lines = Lines::new(text, start);
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else {
        return (start..text.len(), false);
    };
    let is_block = first.is_empty();
    let start = if is_block { second.start } else { start };
    let last = crate::text::line_start(text, text.len());
    let loses_last = if is_block { text[last..].trim().is_empty() } else { last == text.len() };
    let break_len = if text[..last].ends_with("\r\n") { 2 } else { 1 };
    (start..if loses_last { start.max(last - break_len) } else { text.len() }, is_block)
}

/// The length of the blanks with which every line that is not blank starts.
fn common_indent(text: &str, lines: impl Iterator<Item = Span>) -> usize {
    let indents = lines.filter_map(|line| {
        let end = skip_blanks(text, line.start, line.end);
        (end < line.end).then(|| &text[line.start..end])
    });
    let shared = |a: &str, b: &str| {
        a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    indents.reduce(|a, b| &a[..shared(a, b)]).map_or(0, str::len)
}

/// Refuses a picture without cells, unless it may be left for the updater to draw.
pub(crate) fn or_empty(
    mut picture: Picture,
    at: usize,
    rules: Rules<'_>,
    first: bool,
) -> Result<Picture, Error> {
    if picture.rows == 0 {
        picture.span = at..at;
    }
    let allowed = rules.allows_blank(first) && (picture.rows == 0 || rules.want == Want::Printed);
    if picture.cols == 0 && !allowed { Err(Fault::Empty.at(picture.span)) } else { Ok(picture) }
}

/// Reads rows, each given with its offset.
pub(crate) fn read_rows<'a>(
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
    want: Want,
    sink: Sink<'_>,
) -> Result<Picture, Error> {
    let ragged = want == Want::Printed;
    let cut = |row: &'a str| if ragged { row.trim_end() } else { row };
    let lens = rows.clone().map(|(_, row)| count_graphemes(cut(row)));
    let cols = lens.clone().max().unwrap_or(0);
    if !ragged && lens.clone().any(|len| len != cols) {
        let expected = crate::fenced::commonest(lens.clone().filter(|&len| len > 0), None);
        for ((at, row), found) in rows.clone().zip(lens) {
            if found != expected {
                let fault_at = graphemes(row).nth(expected).map_or(row.len(), |(offset, _)| offset);
                return Err(
                    Fault::RaggedPacked { expected, found }.at(at + fault_at..at + row.len())
                );
            }
        }
    }
    let mut picture = Picture { cols, rows: 0, layout: Layout::Packed, span: 0..0, block: None };
    for (at, row) in rows {
        let (mut len, end) = (0, at + row.len());
        graphemes(cut(row)).for_each(|(offset, glyph)| {
            len += 1;
            sink(Cell { glyph, quoted: false, span: at + offset..at + offset + glyph.len() });
        });
        (len..cols).for_each(|_| sink(Cell { glyph: " ", quoted: false, span: end..end }));
        picture.span = if picture.rows == 0 { at } else { picture.span.start }..end;
        picture.rows += 1;
    }
    Ok(picture)
}
