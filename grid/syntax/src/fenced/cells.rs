//! The cells of one fenced row.

use crate::literal::Literal;
use crate::text::{skip_blanks, width, word_end};
use crate::{Cell, Error, Fault, Span};

/// What the rows read so far say about their layout.
#[derive(Debug, Default)]
pub struct Seen {
    /// Some cell is wider than one column.
    pub wide: bool,
    /// Some cells have more than one blank between them.
    pub padded: bool,
}

/// Any function that takes cells. Only the loop over a row is compiled for each one, so the parser
/// is built once and still makes no dynamic call for each cell.
pub trait Receiver: FnMut(Cell<'_>) {
    /// Takes the cells of a row that has no blanks at its ends, and counts them.
    fn row(&mut self, text: &str, row: &Span, seen: &mut Seen) -> Result<usize, Error>;
}

impl<F: FnMut(Cell<'_>)> Receiver for F {
    fn row(&mut self, text: &str, row: &Span, seen: &mut Seen) -> Result<usize, Error> {
        let text = &text[..row.end];
        let (bytes, len) = (text.as_bytes(), text.len());
        let (mut at, mut count, mut wide) = (row.start, 0, false);
        while at < len {
            // Most cells are one bare byte, and nearly all the rest are bare ASCII.
            while at + 2 < len
                && matches!(
                    (bytes[at], bytes[at + 1], bytes[at + 2]),
                    (b'('..=b'~' | b'#'..=b'&', b' ', b'!'..=b'~')
                )
            {
                self(Cell { glyph: &text[at..at + 1], quoted: false, span: at..at + 1 });
                (at, count) = (at + 2, count + 1);
            }
            let mut end = at;
            while end < len && matches!(bytes[end], b'#'..=b'~') {
                end += 1;
            }
            if end > at && bytes[at] != b'\'' && (end == len || bytes[end] == b' ') {
                wide |= end - at > 1;
                self(Cell { glyph: &text[at..end], quoted: false, span: at..end });
                at = end + 1;
            } else {
                end = any_cell(text, at, seen, self)?;
                at = end;
            }
            if at < len && !matches!(bytes[at], b'!'..=b'~') {
                at = skip_blanks(text, at, len);
                seen.padded |= at > end + 1;
            }
            count += 1;
        }
        seen.wide |= wide;
        Ok(count)
    }
}

/// Hands on the cell at byte `at`, and returns its end.
fn any_cell(
    text: &str,
    at: usize,
    seen: &mut Seen,
    sink: &mut dyn FnMut(Cell<'_>),
) -> Result<usize, Error> {
    let end = word_end(text, at, text.len());
    let word = &text[at..end];
    seen.wide = seen.wide || width(word) > 1;
    if let b'\'' | b'"' = text.as_bytes()[at] {
        let literal = Literal::read(word).filter(|literal| literal.len == word.len());
        let literal = literal.ok_or(Fault::BadQuotes.at(at..end))?;
        sink(Cell { glyph: &literal.text, quoted: true, span: at..end });
    } else {
        sink(Cell { glyph: word, quoted: false, span: at..end });
    }
    Ok(end)
}
