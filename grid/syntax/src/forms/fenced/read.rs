//! Rows between fences: blanks part the cells, and a cell may be quoted.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::tally::Tally;
use crate::literal::{Literal, quoted, starts_with_mark};
use crate::number::is_number;
use crate::text::{ARROW, Graphemes, Words, is_fence, is_hidden, width};
use crate::{Fault, Form, Frame, Layout, Size, Sketch, Span, Style, Symbol, SyntaxError};

/// A picture that has been cut out of its band, and not yet read.
pub(crate) struct FencedLines<'a> {
    pub text: &'a str,
    pub open: Span,
    pub rows: Vec<Span>,
    pub close: Span,
}

impl FencedLines<'_> {
    /// The size that the first row gives it, or with a `filler` the longest.
    pub fn size(&self, filler: Option<&str>) -> Size {
        let rows = self.rows.len();
        let [first, others @ ..] = &self.rows[..] else {
            return Size { cols: self.open.len().div_ceil(2), rows };
        };
        let mut cols = self.count(first);
        if filler.is_some() {
            for row in others {
                cols = cols.max(self.count(row));
            }
        }
        Size { cols, rows }
    }

    fn count(&self, row: &Span) -> usize {
        Words::new(self.text, row).count()
    }

    /// Refuses ragged rows, at the wrong one. Where every cell is narrow, the fence says how many a
    /// row holds. Otherwise the fence may be longer, and most rows are taken to be right.
    pub fn check_rows(&self) -> Result<(), SyntaxError> {
        let by_fence = (self.open.len() % 2 == 1).then_some(self.open.len().div_ceil(2));
        let (mut tally, mut fence_decides) = (Tally::default(), false);
        for row in &self.rows {
            tally.add(self.count(row));
            fence_decides |= Some(self.count(row)) == by_fence
                && Words::new(self.text, row).all(|word| width(&self.text[word]) <= 1);
        }
        let expected = match by_fence {
            Some(cols) if fence_decides => cols,
            _ => tally.commonest(by_fence),
        };
        for row in &self.rows {
            let (found, by_fence) = (self.count(row), by_fence == Some(expected));
            if found != expected {
                return Err(Fault::Ragged { expected, found, by_fence }.at(row.clone()));
            }
        }
        Ok(())
    }

    /// Reads the cells. If the picture `may_be_blank`, two bare fences may have any length.
    pub fn read(
        self,
        size: Size,
        filler: Option<&str>,
        may_be_blank: bool,
    ) -> Result<Frame, SyntaxError> {
        let mut frame =
            Frame::new(Sketch::new(size), Layout::Aligned, self.open.start..self.close.end);
        let (mut is_wide, mut is_padded) = (false, false);
        for row in &self.rows {
            let (mut count, mut end) = (0, row.start);
            for word in Words::new(self.text, row) {
                let glyph = &self.text[word.start..word.end];
                is_wide = is_wide || (glyph.len() > 1 && width(glyph) > 1);
                is_padded |= word.start > end + 1;
                (count, end) = (count + 1, word.end);
                if is_quoted(glyph) {
                    read_quoted(glyph, word, &mut frame)?;
                } else {
                    frame.push(Symbol::Text(glyph), word);
                }
            }
            match filler {
                Some(filler) => frame.fill(filler, size.cols - count, end),
                None if count != size.cols => self.check_rows()?,
                None => {}
            }
        }
        self.check_fences(
            size.cols,
            (size.cols > 1 && is_wide) || (size.rows == 0 && may_be_blank),
        )?;
        if is_wide && self.open.len() == shortest_fence(size.cols) {
            frame.layout = match (is_padded, size.cols) {
                (true, _) => Layout::AlignedInShortFence,
                (false, 1) => Layout::Aligned,
                (false, _) => Layout::Plain,
            };
        }
        frame.rows = self.rows;
        frame.fences = Some([self.open, self.close]);
        Ok(frame)
    }

    fn check_fences(&self, cols: usize, may_be_longer: bool) -> Result<(), SyntaxError> {
        let (open, close) = (self.open.clone(), self.close.clone());
        let (fence, shortest) = (open.len(), shortest_fence(cols));
        if fence != close.len() {
            let fault = Fault::UnequalFences { open: fence, close: close.len() };
            return Err(fault.at(if close.len() == shortest { open } else { close }));
        }
        if fence == shortest || (fence > shortest && may_be_longer) {
            return Ok(());
        }
        for row in &self.rows {
            let word = &self.text[row.clone()];
            if cols == 1 && Graphemes(word).count() > 1 && !is_quoted(word) {
                return Err(Fault::PackedInFence.at(row.clone()));
            }
        }
        let has_rows = !self.rows.is_empty();
        Err(if has_rows { Fault::FenceLength { fence, cols } } else { Fault::EvenFence { fence } }
            .at(open))
    }
}

#[inline]
pub(crate) fn is_quoted(word: &str) -> bool {
    matches!(word.as_bytes(), [b'\'' | b'"', ..])
}

fn read_quoted(glyph: &str, span: Span, frame: &mut Frame) -> Result<(), SyntaxError> {
    match Literal::read(glyph, 0) {
        Some(literal) if literal.span.end == glyph.len() => {
            frame.push(Symbol::quoted(&literal.text), span);
            Ok(())
        }
        _ => Err(Fault::BadQuotes.at(span)),
    }
}

/// The length of the fence over `cols` narrow cells.
pub fn shortest_fence(cols: usize) -> usize {
    (2 * cols).saturating_sub(1)
}

/// A fenced picture, from fence to fence, with LF between its lines.
pub fn write(sketch: &Sketch, Style { form, layout }: Style) -> String {
    let Size { cols, rows } = sketch.size();
    if cols == 0 {
        return "\n".into();
    }
    let alignment = (layout != Layout::Plain).then(|| Alignment::of(sketch, form));
    let fence = "=".repeat(match &alignment {
        Some(alignment) if layout == Layout::Aligned && cols > 1 && rows > 0 => alignment.width,
        _ => shortest_fence(cols),
    });
    let mut text = String::with_capacity((fence.len() + 1) * (rows + 2));
    text += &fence;
    for y in 0..rows {
        // The blanks that the last cell has left, which are written only before another.
        let mut owed = 0;
        text.push('\n');
        for (x, symbol) in sketch.row(y).enumerate() {
            let word = spell(symbol, form);
            let (before, after) = match &alignment {
                Some(alignment) => alignment.padding(x, &word),
                None => (0, 0),
            };
            for _ in 0..owed + before {
                text.push(' ');
            }
            text += &word;
            owed = after + 1;
        }
    }
    text + "\n" + &fence
}

/// What lines up the columns of a sketch.
struct Alignment {
    /// The width of each column.
    rooms: Vec<usize>,
    /// The width of a row.
    width: usize,
    has_numbers: bool,
}

impl Alignment {
    fn of(sketch: &Sketch, form: Form) -> Self {
        let cols = sketch.size().cols;
        let (mut rooms, mut has_numbers) = (vec![0; cols], false);
        for (index, symbol) in sketch.symbols().enumerate() {
            rooms[index % cols] = width(&spell(symbol, form)).max(rooms[index % cols]);
            has_numbers = has_numbers || is_number(symbol.text());
        }
        Self { width: rooms.iter().sum::<usize>() + cols - 1, rooms, has_numbers }
    }

    /// The blanks before and after a word in column `x`. Numbers go right, and so do the empty
    /// cells among them.
    fn padding(&self, x: usize, word: &str) -> (usize, usize) {
        let spare = self.rooms[x] - width(word);
        let goes_right = spare > 0 && self.has_numbers && (word == "." || is_number(word));
        if goes_right { (spare, 0) } else { (0, spare) }
    }
}

/// A glyph as one word of a fenced row.
#[inline]
pub fn spell(symbol: Symbol<'_>, form: Form) -> Cow<'_, str> {
    match symbol {
        Symbol::Text(text) if !needs_quotes(text) && (form != Form::Tokens || lexes(text)) => {
            text.into()
        }
        _ => quoted(symbol.text()).into(),
    }
}

/// Whether a glyph would not read back from text as it is, or would not be seen.
#[inline]
fn needs_quotes(glyph: &str) -> bool {
    let cannot_stand = |c: char| !c.is_ascii_graphic() && (c == ' ' || is_hidden(c));
    match glyph.chars().next() {
        None | Some('\'' | '"') => true,
        Some('=') if glyph == ARROW || is_fence(glyph) => true,
        Some(first) if !first.is_ascii() && starts_with_mark(glyph) => true,
        Some(_) => glyph.chars().any(cannot_stand),
    }
}

/// Whether a glyph is sure to pass the lexer, the lints and rustfmt as bare tokens.
fn lexes(glyph: &str) -> bool {
    let inner = match glyph.as_bytes() {
        [b'[', .., b']'] => &glyph[1..glyph.len() - 1],
        _ => glyph,
    };
    let (mut is_name, mut is_punctuation) = (!matches!(inner.as_bytes(), [b'0'..=b'9', ..]), true);
    for c in inner.chars() {
        is_name &= c.is_ascii_alphanumeric() || c == '_';
        is_punctuation &= "!%&*+,-.:;<=>?@^|~".contains(c);
    }
    is_name || is_punctuation || is_number(inner) || inner == "#" || inner == "/"
}
