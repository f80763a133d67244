//! Strings and lists of strings in a macro call.

use alloc::vec;
use alloc::vec::Vec;

use super::{BodyError, Form, Item};
use crate::literal::{Literal, Quotes};
use crate::read::{first_line, read_string};
use crate::text::{count_graphemes, skip_blanks};
use crate::{Cell, Error, Fault, Rules, Sink, Span, excerpt, packed};

/// The item at byte `at` and where the rest starts, or `None` if no string or list starts there.
pub(super) fn read(
    source: &str,
    at: usize,
    rules: Rules<'_>,
    first: bool,
    sink: Sink<'_>,
) -> Result<Option<(Item, usize)>, BodyError> {
    let closer = match source.as_bytes()[at] {
        b'[' => Some(']'),
        b'{' => Some('}'),
        _ => None,
    };
    let next = |at| skip_blanks(source, at, source.len());
    let (mut rows, mut end, mut has_comma) = (Vec::new(), at, false);
    let mut rest = if closer.is_some() { next(at + 1) } else { at };
    while let Some(row) = Literal::read(&source[rest..]).filter(|row| row.quotes != Quotes::Char) {
        end = rest + row.len;
        rows.push((rest, row));
        rest = next(end);
        has_comma = source[rest..].starts_with(',');
        if !has_comma {
            break;
        }
        rest = next(rest + 1);
    }
    if let Some(closer) = closer {
        if !source[rest..].starts_with(closer) {
            let fault =
                if has_comma || rows.is_empty() { Fault::NotARow } else { Fault::MissingComma };
            return Err(fault.at(first_line(source, rest..source.len())).into());
        }
        (end, rest) = (rest + 1, rest + 1);
    }

    let (form, pictures) = match (closer, &rows[..]) {
        (None, []) => return Ok(None),
        (None, [(_, only)]) if !has_comma || only.text.contains(['\n', '\r']) => {
            let string = rows.remove(0).1;
            let place = |span: Span| {
                at + string.source_offset(span.start)..at + string.source_offset(span.end)
            };
            let sink: Sink<'_> = &mut |cell| sink(Cell { span: place(cell.span), ..cell });
            let pictures = read_string(&string.text, 0, rules, first, sink);
            let pictures = pictures.map_err(|error| inside(error, &string, at))?;
            (Form::String(string), pictures)
        }
        _ => {
            let picture = read_rows(source, &rows, rules, sink)?;
            let picture = packed::or_empty(picture, at, rules, first)
                .map_err(|error| error.fault.at(at..end))?;
            (Form::Rows { rows, bracketed: closer.is_some() }, vec![picture])
        }
    };
    Ok(Some((Item { span: at..end, form, pictures }, rest)))
}

fn read_rows(
    source: &str,
    rows: &[(usize, Literal)],
    rules: Rules<'_>,
    sink: Sink<'_>,
) -> Result<crate::Picture, BodyError> {
    if let Some((at, row)) = rows.iter().find(|(_, row)| row.text.contains(['\n', '\r'])) {
        return Err(Fault::LineBreakInRow.at(*at..at + row.len).into());
    }
    let start = rows.first().map_or(0, |row| row.0);
    rules.check_size(source, start, |_| {
        rows.iter().map(|(_, row)| count_graphemes(&row.text)).sum()
    })?;
    // A value is never longer than its literal, so counting from the quote stays inside it.
    let texts = rows.iter().map(|(at, row)| (*at, row.text.as_str()));
    packed::read_rows(texts, rules.want, sink).map_err(|error| {
        let (at, row) = &rows[rows.partition_point(|row| row.0 <= error.span.start) - 1];
        inside(error.fault.at(error.span.start - at..error.span.end - at), row, *at)
    })
}

/// Moves an error in the value of the literal at byte `at` onto the whole literal.
fn inside(error: Error, literal: &Literal, at: usize) -> BodyError {
    let excerpt = excerpt(&literal.text, &error.span);
    BodyError { error: error.fault.at(at..at + literal.len), excerpt }
}
