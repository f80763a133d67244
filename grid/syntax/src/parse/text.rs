//! A string, a file or run-time text: whether it is fenced, and what can surround its pictures.

use super::Parser;
use super::band::Dialect;
use super::cursor::Cursor;
use crate::literal::Literal;
use crate::text::{ARROW, after_bom, is_fence, lines, skip_whitespace, trim, words};
use crate::{Cause, Frame, Origin, Purpose, Span, SyntaxError};

impl Parser<'_> {
    /// Parses the value of a string, or run-time text, from byte `start`.
    pub(super) fn text(&mut self, text: &str, start: usize) -> Result<(), SyntaxError> {
        match opening_fence(text, start) {
            Some(fence) => self.fenced_text(text, start, fence.start),
            None => self.unfenced_string(text, start),
        }
    }

    pub(super) fn file(&mut self, text: &str) -> Result<(), SyntaxError> {
        let start = after_bom(text);
        let Some(fence) = opening_fence(text, start) else {
            return self.unfenced_file(text, start);
        };
        if self.options.purpose != Purpose::Printed {
            return self.fenced_text(text, start, fence.start);
        }
        // A printed screen can have lines of `=` that are not fences. `assert_picture!` has only one
        // picture, so a new parser can try the fenced reading and lose nothing.
        let mut fenced = Parser::new(self.options, self.dialect.tab);
        if fenced.fenced_text(text, start, fence.start).is_err() {
            return self.unfenced_file(text, start);
        }
        *self = fenced;
        Ok(())
    }

    /// Parses text whose first line of fences starts at byte `fence`.
    fn fenced_text(&mut self, text: &str, start: usize, fence: usize) -> Result<(), SyntaxError> {
        self.check_word_count(text, start)?;
        let mut cursor = Cursor::new(text, start);
        if cursor.peek_word() == ARROW {
            return Err(Cause::StrayArrow.at(cursor.word_span()));
        } else if cursor.at < fence {
            self.titled_band(&mut cursor, None)?;
        } else {
            self.band_in_text(&mut cursor)?;
        }
        while !cursor.is_at_end() {
            if cursor.peek_word() == ARROW {
                self.add_arrow(cursor.word_span())?;
                cursor.eat(ARROW);
            } else if is_fence(cursor.peek_word()) {
                self.band_in_text(&mut cursor)?;
            } else if self.wants_frames() && self.open_arrow().is_some() {
                self.titled_band(&mut cursor, self.open_arrow())?;
            } else {
                return Err(Cause::TextAfterFence.at(cursor.line_span()));
            }
        }
        self.check_no_open_arrow()
    }

    /// Moves are Rust code, so an arrow in a string or a file never has any.
    fn band_in_text(&mut self, cursor: &mut Cursor<'_>) -> Result<(), SyntaxError> {
        self.fenced_band(cursor, Dialect { has_moves: false, ..self.dialect }).map(drop)
    }

    /// Parses a title and the band below it. `arrow` is the one before the title in the same text.
    fn titled_band(
        &mut self,
        cursor: &mut Cursor<'_>,
        arrow: Option<Span>,
    ) -> Result<(), SyntaxError> {
        let text = cursor.text;
        let fence = fence_line(text, cursor.at).unwrap_or(text.len()..text.len());
        let title = trim(text, cursor.at..fence.start);
        let mut title_lines = lines(&text[..title.end], title.start).map(|line| trim(text, line));
        if let Some(inner_arrow) = title_lines.find(|line| &text[line.clone()] == ARROW) {
            return Err(Cause::MixedFrames.at(arrow.unwrap_or(inner_arrow)));
        }
        if skip_whitespace(text, fence.end) == text.len() {
            return Err(match arrow {
                Some(arrow) => Cause::MixedFrames.at(arrow),
                None => Cause::NoOpeningFence.at(cursor.line_span()),
            });
        }
        let Origin::FromStr { has_glyph } = self.options.origin else {
            return Err(Cause::TextBeforeFence.at(cursor.line_span()));
        };
        cursor.advance_to(fence.start);
        if cursor.rest().starts_with(ARROW) {
            return Err(Cause::StrayArrow.at(cursor.at..cursor.at + ARROW.len()));
        }
        let first = self.document.frames.len();
        self.band_in_text(cursor)?;
        check_title(text, title, &self.document.frames[first..], has_glyph)
    }

    /// Refuses fenced text with more words than the limit, before its rows are stored.
    fn check_word_count(&self, text: &str, start: usize) -> Result<(), SyntaxError> {
        let limit = self.options.limit();
        if text.len() <= limit {
            return Ok(());
        }
        // Fences and arrows are not cells, but they take memory too.
        let mut cells = 0;
        let mut fences_and_arrows = 0;
        for word in lines(text, start).flat_map(|line| words(text, &line)) {
            let word = &text[word];
            if word == ARROW || is_fence(word) {
                fences_and_arrows += 1;
            } else {
                cells += 1;
            }
            if cells > limit || fences_and_arrows > limit {
                return Err(self.too_large(start));
            }
        }
        Ok(())
    }
}

/// The first line from byte `at` on that has fences, and nothing else except arrows.
fn fence_line(text: &str, at: usize) -> Option<Span> {
    lines(text, at).find(|line| {
        let others = words(text, line).map(|word| &text[word]).filter(|&word| word != ARROW);
        let mut others = others.peekable();
        others.peek().is_some() && others.all(is_fence)
    })
}

/// The first line of fences, if the text is fenced.
fn opening_fence(text: &str, start: usize) -> Option<Span> {
    let fence = fence_line(text, start)?;
    // A single line of `=` below packed rows is the floor of the board.
    let is_floor = skip_whitespace(text, start) < fence.start
        && trim(text, fence.clone()).len() > 1
        && fence_line(text, fence.end).is_none()
        && lines(text, start).all(|line| text[line].split_whitespace().count() <= 1);
    let is_only_line = fence.len() == text.len() - start;
    (!is_only_line && !is_floor).then_some(fence)
}

/// Refuses a title that has a line which could be a row of the `band` below it.
fn check_title(
    text: &str,
    title: Span,
    band: &[Frame],
    has_glyph: &dyn Fn(&str) -> bool,
) -> Result<(), SyntaxError> {
    // Above frames that are side by side, a line could hold rows of any number of them.
    let widths = band.iter().map(|frame| frame.glyphs.size().cols);
    let row_lengths = widths.clone().min().unwrap_or(0)..=widths.sum();
    let has_empty_frame = band.iter().any(|frame| frame.rows.is_empty());
    for line in lines(&text[..title.end], title.start) {
        let could_be_row =
            count_glyphs(text, &line, has_glyph).is_some_and(|count| row_lengths.contains(&count));
        if !line.is_empty() && (has_empty_frame || could_be_row) {
            return Err(Cause::AmbiguousTitle.at(trim(text, line)));
        }
    }
    Ok(())
}

/// The number of glyphs on a line, or `None` if it has a word that is neither a glyph nor an arrow.
fn count_glyphs(text: &str, line: &Span, has_glyph: &dyn Fn(&str) -> bool) -> Option<usize> {
    let is_glyph = |word: &str| match Literal::parse(word, 0) {
        Some(quoted) => has_glyph(&quoted.text),
        None => has_glyph(word),
    };
    let cells = words(text, line).map(|word| &text[word]).filter(|&word| word != ARROW);
    cells.map(|word| is_glyph(word).then_some(1)).sum()
}
