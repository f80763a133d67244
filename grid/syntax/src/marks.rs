//! The brackets that mark cells in `marks!`. In any other picture they are part of a glyph.

use crate::text::{self, QUOTES, words_ending_at};
use crate::{Cause, Frame, Row, Span, Symbol, SyntaxError};

pub(crate) fn is_marked(word: &str) -> bool {
    word.len() > "[]".len() && word.starts_with('[') && word.ends_with(']')
}

pub(crate) fn is_balanced(glyph: &str) -> bool {
    let depth = glyph.chars().try_fold(0_usize, |depth, c| match c {
        '[' => Some(depth + 1),
        ']' => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth == Some(0)
}

/// Refuses typos such as `[ x ]` and `[x][y]`, which would otherwise be cells without a mark.
pub(crate) fn check_brackets(row: Row<'_>) -> Result<(), SyntaxError> {
    for word in words_ending_at(word_end, row.text, &(0..row.text.len())) {
        let glyph = &row.text[inside(row.text, &word).unwrap_or(word.clone())];
        if !glyph.starts_with(QUOTES) && !is_balanced(glyph) {
            return Err(Cause::BrokenMark.at(row.part(word).span()));
        }
    }
    Ok(())
}

/// The span inside the brackets of a word, if it is a marked cell.
pub(crate) fn inside(text: &str, word: &Span) -> Option<Span> {
    is_marked(&text[word.clone()]).then(|| word.start + 1..word.end - 1)
}

/// The end of the word that starts at byte `at`. A quote can follow its bracket, as in `[' ']`.
pub(crate) fn word_end(text: &str, at: usize) -> usize {
    let is_quoted = text[at..].strip_prefix('[').is_some_and(|rest| rest.starts_with(QUOTES));
    text::word_end(text, at + usize::from(is_quoted))
}

/// Turns the brackets of a spaced frame's glyphs into marks.
pub(crate) fn from_brackets(frame: Frame) -> Frame {
    let mut marked = Frame::new(frame.glyphs.size(), frame.layout, frame.span.clone());
    for (index, symbol) in frame.glyphs.symbols().enumerate() {
        let span = frame.cell_span(index);
        let word = symbol.text();
        if is_marked(word) && !span.is_empty() {
            marked.push(Symbol::Text(&word[1..word.len() - 1]), span.start + 1..span.end - 1);
            marked.glyphs.mark_last();
        } else {
            marked.push(symbol, span);
        }
    }
    marked.rows = frame.rows;
    marked
}
