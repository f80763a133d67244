//! Guessing which option would read rows that were refused, so that nobody is told to redraw them.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Gather;
use crate::text::{Row, graphemes, width};
use crate::{Notation, Span};

/// The rows that are looked at. A header is at the top, and a notation shows in any few rows.
const MOST_ROWS: usize = 200;

/// What refused rows seem to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Nothing in particular.
    None,
    /// Cells with blanks between them.
    Spaced,
    /// Cells with box lines between them.
    BoxLines,
    /// One line, with `/` between rows.
    Slashes,
    /// Rows that line up on a screen, because this glyph is wide.
    Wide(String),
    /// A string whose first row alone has lost its indentation.
    FirstRowUnindented,
    /// Several pictures with empty lines between them.
    Several,
}

/// What these rows seem to be, and the first of them that seems to be no row at all.
pub fn advise(
    rows: &mut dyn Iterator<Item = Row<'_>>,
    notation: Notation<'_>,
) -> (Advice, Option<Span>) {
    let (starts, rows): (Vec<_>, Vec<_>) = rows.take(MOST_ROWS).unzip();
    let has_plain_row = rows.iter().any(|row| !row.trim().is_empty() && !is_prose(row));
    let note = (0..rows.len())
        .find(|&y| has_plain_row && (is_prose(rows[y]) || (y == 0 && is_magic_number(&rows))));
    (notation_of(&rows, notation), note.map(|y| starts[y]..starts[y] + rows[y].len()))
}

/// Whether a line looks like a comment, a title or a header.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        let lower = word.get(1..).unwrap_or_default();
        word.len() >= 4
            && lower.bytes().all(|byte| byte.is_ascii_lowercase())
            && lower.contains(['a', 'e', 'i', 'o', 'u'])
            && word.bytes().any(|byte| {
                !matches!(byte.to_ascii_lowercase(), b'o' | b'x')
                    && Some(byte) != word.bytes().next()
            })
    };
    let has_word = line.split(|c: char| !c.is_ascii_alphabetic()).any(is_word);
    let is_sentence =
        line.trim().contains([' ', ':']) || line.starts_with(|c: char| c.is_ascii_uppercase());
    let is_marked = line.starts_with(['!', ';', '%']) || line.starts_with("//");
    (has_word && (is_sentence || line.starts_with(['[', '#', '\''])))
        || (is_marked
            && (line.len() == 1
                || line.contains(|c: char| c.is_ascii_digit() || c == ' ')
                || has_word))
}

/// Whether the first line names a format, as `P1` does, with a letter that no row has.
fn is_magic_number(rows: &[&str]) -> bool {
    let is_short = matches!(rows[0].as_bytes(), [b'A'..=b'Z', b'0'..=b'9']);
    is_short
        && rows.len() > 2
        && rows[1..].iter().all(|row| is_prose(row) || !row.contains(&rows[0][..1]))
}

fn notation_of(rows: &[&str], notation: Notation<'_>) -> Advice {
    let drawn: Vec<_> = rows.iter().copied().filter(|row| !row.trim().is_empty()).list();
    let Some((first, others)) = drawn.split_first() else { return Advice::None };
    let all_alike =
        |measure: &dyn Fn(&str) -> usize| others.iter().all(|row| measure(row) == measure(first));
    let cells = |row: &str| graphemes(row).count();
    let words = |row: &str| row.split_whitespace().count();
    let is_rule = |row: &&str| row.len() > 2 && row.chars().all(|c| "-+| ─┼│".contains(c));
    let wide = drawn.iter().flat_map(|row| graphemes(row)).find(|(_, glyph)| width(glyph) > 1);
    let is_packed = !notation.spaced && notation.cell_width.is_none();

    if others.is_empty() && first.contains('/') && notation.row_separator.is_none() {
        Advice::Slashes
    } else if let Some((_, glyph)) =
        wide.filter(|_| is_packed && all_alike(&width) && !all_alike(&cells))
    {
        Advice::Wide(glyph.into())
    } else if drawn.iter().any(is_rule)
        && drawn.iter().any(|row| !is_rule(row) && row.contains(['|', '│']))
    {
        Advice::BoxLines
    } else if is_packed && words(first) > 1 && all_alike(&words) {
        Advice::Spaced
    } else if !first.starts_with([' ', '\t'])
        && !others.is_empty()
        && others.iter().all(|row| row.starts_with(['\t']) || row.starts_with("    "))
        && all_alike(&|row| cells(row.trim_start()))
    {
        Advice::FirstRowUnindented
    } else if drawn.len() < rows.len() && all_alike(&cells) && !others.is_empty() {
        Advice::Several
    } else {
        Advice::None
    }
}
