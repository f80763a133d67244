//! The brackets that mark cells in `marks!`. In any other picture they are part of a glyph.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::literal::quoted;
use crate::number::is_number;
use crate::text::{self, QUOTES, column_widths, spaces, width, words_ending_at};
use crate::{Cause, Frame, GlyphGrid, Row, Span, Style, Symbol, SyntaxError, fenced};

fn is_marked(word: &str) -> bool {
    word.len() > "[]".len() && word.starts_with('[') && word.ends_with(']')
}

fn is_balanced(glyph: &str) -> bool {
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

/// A glyph as it is written in this style, without the brackets of any mark.
pub fn word_for(symbol: Symbol<'_>, style: Style) -> String {
    if !style.layout.is_fenced() {
        symbol.text().into()
    } else if is_marked(symbol.text()) || !is_balanced(symbol.text()) {
        quoted(symbol.text())
    } else {
        fenced::word_for(symbol, style.quoting).into()
    }
}

/// The lines of a picture, with room for brackets around every cell.
pub(crate) fn lines(glyphs: &GlyphGrid, style: Style) -> Vec<String> {
    let cols = glyphs.size().cols;
    let words: Vec<String> = glyphs.symbols().map(|symbol| word_for(symbol, style)).collect();
    let widths = column_widths(cols, &words);
    let cell = |index: usize| {
        let word = &words[index];
        let padding = spaces(widths[index % cols] - width(word));
        let cell = if glyphs.is_marked(index) { format!("[{word}]") } else { format!(" {word} ") };
        if is_number(word) { padding + &cell } else { cell + &padding }
    };
    let row = |y| Vec::from_iter((y * cols..(y + 1) * cols).map(cell)).join(" ");
    let mut lines: Vec<String> = (0..glyphs.size().rows).map(row).collect();
    if style.layout.is_fenced() {
        let fence_len = if cols == 1 && widths[0] > 1 { 1 } else { width(&lines[0]) };
        lines.insert(0, "=".repeat(fence_len));
        lines.push("=".repeat(fence_len));
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
