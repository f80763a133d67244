//! Rows between two fences. Whitespace separates the cells, and a cell can be quoted.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::repeat_n;

use crate::error::most_common;
use crate::literal::{Literal, quoted, starts_with_mark};
use crate::number::is_number;
use crate::text::{
    ARROW, QUOTES, column_widths, graphemes, indent, is_fence, is_hidden, width, word_end,
    words_ending_at,
};
use crate::{
    Cause, Frame, GlyphGrid, Layout, Purpose, Quoting, Size, Span, Style, Symbol, SyntaxError,
    marks,
};

/// The length of the fence over `cols` cells of one character each.
pub fn shortest_fence(cols: usize) -> usize {
    (2 * cols).saturating_sub(1)
}

/// The lines of one fenced picture, which have been found but not yet split into cells.
pub(crate) struct FencedLines<'a> {
    pub text: &'a str,
    pub open: Span,
    pub rows: Vec<Span>,
    pub close: Span,
    pub purpose: Purpose,
}

impl FencedLines<'_> {
    /// The size of the picture. Its width is that of the first row, or of the longest if there is
    /// a `filler` for short rows.
    pub fn size(&self, filler: Option<&str>) -> Size {
        let mut lengths = self.rows.iter().map(|row| self.count_cells(row));
        let cols = if filler.is_some() { lengths.max() } else { lengths.next() };
        Size { cols: cols.unwrap_or(self.open.len().div_ceil(2)), rows: self.rows.len() }
    }

    /// Parses the cells. If the picture `may_be_empty`, two fences with no rows can have any length.
    pub fn parse(
        self,
        size: Size,
        filler: Option<&str>,
        may_be_empty: bool,
    ) -> Result<Frame, SyntaxError> {
        let mut frame = Frame::new(size, Layout::Aligned, self.open.start..self.close.end);
        let mut has_wide_cell = false;
        let mut is_padded = false;
        for row in &self.rows {
            let mut count = 0;
            let mut previous_end = row.start;
            for word in self.words(row) {
                has_wide_cell |= self.is_wide(&word);
                is_padded |= word.start > previous_end + 1;
                previous_end = word.end;
                count += 1;
                let marked = self.inside_mark(&word);
                self.push_cell(marked.clone().unwrap_or(word), &mut frame)?;
                if marked.is_some() {
                    frame.glyphs.mark_last();
                }
            }
            if let Some(filler) = filler {
                frame.fill(filler, size.cols - count, row.end);
            } else if count != size.cols {
                self.check_row_lengths()?;
            }
        }
        let may_be_longer = if self.has_marks() {
            !frame.glyphs.marks().is_empty() || self.packed_row(size.cols).is_none()
        } else {
            // The spaces of printed text count, so its rows can have any width.
            let is_spread =
                self.purpose == Purpose::Printed && (is_padded || self.has_indented_row());
            (size.cols > 1 && (has_wide_cell || is_spread)) || (size.rows == 0 && may_be_empty)
        };
        self.check_fences(size.cols, may_be_longer)?;
        if has_wide_cell && self.open.len() == shortest_fence(size.cols) {
            if is_padded {
                frame.layout = Layout::AlignedInShortFence;
            } else if size.cols > 1 {
                frame.layout = Layout::Unaligned;
            }
        }
        frame.rows = self.rows;
        frame.fences = Some([self.open, self.close]);
        Ok(frame)
    }

    fn has_indented_row(&self) -> bool {
        let margin = indent(self.text, self.close.start);
        self.rows.iter().any(|row| indent(self.text, row.start) != margin)
    }

    fn has_marks(&self) -> bool {
        self.purpose == Purpose::Marks
    }

    fn push_cell(&self, span: Span, frame: &mut Frame) -> Result<(), SyntaxError> {
        let word = &self.text[span.clone()];
        if !word.starts_with(QUOTES) {
            frame.push(Symbol::Text(word), span);
            return Ok(());
        }
        let literal = Literal::parse(word, 0).filter(|literal| literal.span.end == word.len());
        let literal = literal.ok_or(Cause::BadQuotes.at(span.clone()))?;
        frame.push(Symbol::quoted(&literal.text), span);
        Ok(())
    }

    fn words(&self, row: &Span) -> impl Iterator<Item = Span> {
        words_ending_at(if self.has_marks() { marks::word_end } else { word_end }, self.text, row)
    }

    fn inside_mark(&self, word: &Span) -> Option<Span> {
        if self.has_marks() { marks::inside(self.text, word) } else { None }
    }

    /// In a picture of one column, the first row that could be several packed cells.
    fn packed_row(&self, cols: usize) -> Option<&Span> {
        self.rows.iter().find(|row| {
            let word = &self.text[(*row).clone()];
            cols == 1 && graphemes(word).count() > 1 && !word.starts_with(QUOTES)
        })
    }

    fn count_cells(&self, row: &Span) -> usize {
        self.words(row).count()
    }

    /// Whether a cell takes more than one screen column.
    fn is_wide(&self, word: &Span) -> bool {
        width(&self.text[word.clone()]) > 1
    }

    /// Fails at the first row that has the wrong number of cells.
    ///
    /// The fence gives the right number if some row of narrow cells agrees with it. Otherwise the
    /// fence may be longer than `2n - 1`, and the most common length is taken to be right.
    pub fn check_row_lengths(&self) -> Result<(), SyntaxError> {
        let fence_cols = (self.open.len() % 2 == 1).then_some(self.open.len().div_ceil(2));
        let agrees_with_fence = |row: &Span| {
            Some(self.count_cells(row)) == fence_cols
                && !self.words(row).any(|word| self.is_wide(&word))
        };
        let expected = match fence_cols {
            Some(cols) if self.rows.iter().any(agrees_with_fence) => cols,
            _ => most_common(self.rows.iter().map(|row| self.count_cells(row)), fence_cols),
        };
        for row in &self.rows {
            let found = self.count_cells(row);
            if found != expected {
                let by_fence = fence_cols == Some(expected);
                return Err(Cause::Ragged { expected, found, by_fence }.at(row.clone()));
            }
        }
        Ok(())
    }

    fn check_fences(&self, cols: usize, may_be_longer: bool) -> Result<(), SyntaxError> {
        let fence = self.open.len();
        let shortest = shortest_fence(cols);
        if fence != self.close.len() {
            let wrong = if self.close.len() == shortest { &self.open } else { &self.close };
            let cause = Cause::UnequalFences { open: fence, close: self.close.len() };
            return Err(cause.at(wrong.clone()));
        }
        if fence == shortest || (fence > shortest && may_be_longer) {
            return Ok(());
        }
        Err(match self.packed_row(cols) {
            Some(row) => Cause::PackedInFence.at(row.clone()),
            None if self.rows.is_empty() => Cause::EvenFence { fence }.at(self.open.clone()),
            None => Cause::FenceLength { fence, cols }.at(self.open.clone()),
        })
    }
}

/// Writes a picture from fence to fence, with LF between its lines.
pub fn write(glyphs: &GlyphGrid, Style { quoting, layout }: Style) -> String {
    let Size { cols, rows } = glyphs.size();
    if cols == 0 {
        return "\n".into();
    }
    let columns = (layout != Layout::Unaligned).then(|| Columns::measure(glyphs, quoting));
    let fence = "=".repeat(match &columns {
        Some(columns) if layout == Layout::Aligned && cols > 1 && rows > 0 => columns.row_width(),
        _ => shortest_fence(cols),
    });
    let mut text = fence.clone();
    for y in 0..rows {
        text.push('\n');
        // The spaces after a cell are written only if another cell follows.
        let mut pending_spaces = 0;
        for (x, symbol) in glyphs.row(y).enumerate() {
            let word = word_for(symbol, quoting);
            let (left, right) = columns.as_ref().map_or((0, 0), |all| all.padding(x, &word));
            text.extend(repeat_n(' ', pending_spaces + left));
            text.push_str(&word);
            pending_spaces = right + 1;
        }
    }
    text + "\n" + &fence
}

/// The measurements that line up the columns of a picture.
struct Columns {
    widths: Vec<usize>,
    has_numbers: bool,
}

impl Columns {
    fn measure(glyphs: &GlyphGrid, quoting: Quoting) -> Self {
        let words = glyphs.symbols().map(|symbol| word_for(symbol, quoting));
        let widths = column_widths(glyphs.size().cols, words);
        Self { widths, has_numbers: glyphs.symbols().any(|symbol| is_number(symbol.text())) }
    }

    fn row_width(&self) -> usize {
        self.widths.iter().sum::<usize>() + self.widths.len() - 1
    }

    /// The spaces to the left and right of a word in column `x`. Numbers are right-aligned, and so
    /// are the dots among them.
    fn padding(&self, x: usize, word: &str) -> (usize, usize) {
        let spare = self.widths[x] - width(word);
        let is_right_aligned = spare > 0 && self.has_numbers && (word == "." || is_number(word));
        if is_right_aligned { (spare, 0) } else { (0, spare) }
    }
}

/// A glyph as it is written in a fenced row, in quotes if it needs them.
pub fn word_for(symbol: Symbol<'_>, quoting: Quoting) -> Cow<'_, str> {
    let is_bare = |text| !needs_quotes(text) && (quoting != Quoting::Tokens || is_safe_token(text));
    match symbol {
        Symbol::Text(text) if is_bare(text) => text.into(),
        _ => quoted(symbol.text()).into(),
    }
}

/// Whether a glyph would be parsed as something else without quotes, or would be invisible.
fn needs_quotes(glyph: &str) -> bool {
    glyph.is_empty()
        || glyph.starts_with(QUOTES)
        || glyph == ARROW
        || is_fence(glyph)
        || glyph.contains(|c| c == ' ' || is_hidden(c))
        || starts_with_mark(glyph)
}

/// Whether the lexer, the lints and rustfmt are all sure to accept a glyph without quotes.
fn is_safe_token(glyph: &str) -> bool {
    let inner = glyph.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(glyph);
    let is_name = !inner.starts_with(|c: char| c.is_ascii_digit())
        && inner.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_punctuation = inner.chars().all(|c| "!%&*+,-.:;<=>?@^|~".contains(c));
    is_name || is_punctuation || is_number(inner) || inner == "#" || inner == "/"
}
