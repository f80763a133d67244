//! Telling a title from a row that has slipped above its fence.

use crate::literal::Literal;
use crate::text::{ARROW, Lines, trim, words};
use crate::{Fault, Frame, Span, SyntaxError};

/// Refuses a title with a line that may be a part of the `band` below it.
pub(super) fn check(
    text: &str,
    title: Span,
    band: &[Frame],
    has_glyph: &dyn Fn(&str) -> bool,
) -> Result<(), SyntaxError> {
    let lacks_rows = band.iter().any(|frame| frame.rows.is_empty());
    // Above frames that stand side by side, a line may hold rows of any number of them.
    let widths = band.iter().map(|frame| frame.sketch.size().0);
    let row_lengths = widths.clone().min().unwrap_or(0)..=widths.sum();
    for line in Lines::new(&text[..title.end], title.start).filter(|line| !line.is_empty()) {
        let length = row_length(text, line.clone(), has_glyph);
        if lacks_rows || length.is_some_and(|length| row_lengths.contains(&length)) {
            return Err(Fault::AmbiguousTitle.at(trim(text, line)));
        }
    }
    Ok(())
}

/// The number of cells on a line, if every word on it is a glyph or an arrow.
fn row_length(text: &str, line: Span, has_glyph: &dyn Fn(&str) -> bool) -> Option<usize> {
    let cells = words(text, line).map(|word| &text[word]).filter(|&word| word != ARROW);
    let is_glyph = |word| match Literal::read(word, 0) {
        Some(quoted) => has_glyph(&quoted.text),
        None => has_glyph(word),
    };
    cells.map(|word| is_glyph(word).then_some(1)).sum()
}
