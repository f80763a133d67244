//! Rows between fences: blanks part the cells, and a cell may be quoted.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::commonest::commonest;
use crate::Gather;
use crate::literal::{Literal, quoted};
use crate::number::is_number;
use crate::text::{ARROW, graphemes, is_fence, is_hidden, width, words};
use crate::{Fault, Form, Frame, Layout, Sketch, Span, Style, Symbol, SyntaxError};

/// A picture that has been cut out of its band, and not yet read.
#[derive(Debug)]
pub(crate) struct FencedLines {
    pub fences: [Span; 2],
    pub rows: Vec<Span>,
}

impl FencedLines {
    /// The cells in a row. With a `filler`, that is the longest row's.
    pub fn cols(&self, text: &str, filler: Option<&str>) -> usize {
        let counted = if filler.is_some() { self.rows.len() } else { 1 };
        let counts = self.rows.iter().take(counted).map(|row| words(text, row.clone()).count());
        counts.max().unwrap_or(self.fences[0].len().div_ceil(2))
    }

    /// Picks the wrong row of a ragged block. Where every cell is narrow, the fence says how many a
    /// row holds. Otherwise the fence may be longer, and most rows are taken to be right.
    pub fn blame_row(&self, text: &str) -> Option<SyntaxError> {
        let cells = |row: &Span| words(text, row.clone());
        let counts = self.rows.iter().map(|row| cells(row).count());
        let fence = self.fences[0].len();
        let by_fence = Some(fence.div_ceil(2))
            .filter(|&n| fence % 2 == 1 && counts.clone().any(|count| count == n));
        let is_narrow = |row: &Span| cells(row).all(|word| width(&text[word]) <= 1);
        let fits_fence = |row: &Span| Some(cells(row).count()) == by_fence && is_narrow(row);
        let expected = match by_fence {
            Some(n) if self.rows.iter().any(fits_fence) => n,
            _ => commonest(counts.clone(), by_fence),
        };
        let (row, found) = self.rows.iter().zip(counts).find(|&(_, n)| n != expected)?;
        Some(
            Fault::Ragged { expected, found, by_fence: by_fence == Some(expected) }.at(row.clone()),
        )
    }
}

/// Reads a block of `cols` columns. If it `may_be_blank`, two bare fences may have any length.
pub(crate) fn read(
    text: &str,
    block: FencedLines,
    cols: usize,
    filler: Option<&str>,
    may_be_blank: bool,
) -> Result<Frame, SyntaxError> {
    let span = block.fences[0].start..block.fences[1].end;
    let mut frame = Frame::new(Sketch::new(cols, block.rows.len()), Layout::Aligned, span);
    let (mut is_wide, mut is_padded) = (false, false);
    for row in &block.rows {
        let (mut count, mut end) = (0, row.start);
        for word in words(text, row.clone()) {
            is_wide = is_wide || (word.end - word.start > 1 && width(&text[word.clone()]) > 1);
            is_padded |= word.start > end + 1;
            (count, end) = (count + 1, word.end);
            read_cell(text, word, &mut frame)?;
        }
        if let Some(filler) = filler {
            (count..cols).for_each(|_| frame.push(Symbol::Text(filler), end..end));
        } else if let Some(error) = (count != cols).then(|| block.blame_row(text)).flatten() {
            return Err(error);
        }
    }
    let may_be_longer = (cols > 1 && is_wide) || (block.rows.is_empty() && may_be_blank);
    check_fences(text, &block, cols, may_be_longer)?;
    if is_wide && block.fences[0].len() == shortest_fence(cols) {
        frame.layout = match (is_padded, cols) {
            (true, _) => Layout::AlignedInShortFence,
            (false, 1) => Layout::Aligned,
            (false, _) => Layout::Plain,
        };
    }
    (frame.rows, frame.fences) = (block.rows, Some(block.fences));
    Ok(frame)
}

#[inline]
fn read_cell(text: &str, word: Span, frame: &mut Frame) -> Result<(), SyntaxError> {
    let glyph = &text[word.start..word.end];
    if matches!(glyph.as_bytes()[0], b'\'' | b'"') {
        let literal = Literal::read(glyph, 0).filter(|literal| literal.span.end == glyph.len());
        let literal = literal.ok_or_else(|| Fault::BadQuotes.at(word.clone()))?;
        frame.push(Symbol::quoted(&literal.text), word);
    } else {
        frame.push(Symbol::Text(glyph), word);
    }
    Ok(())
}

/// The length of the fence over `cols` narrow cells.
pub fn shortest_fence(cols: usize) -> usize {
    (2 * cols).saturating_sub(1)
}

fn check_fences(
    text: &str,
    block: &FencedLines,
    cols: usize,
    may_be_longer: bool,
) -> Result<(), SyntaxError> {
    let [open, close] = block.fences.clone();
    let (fence, shortest) = (open.len(), shortest_fence(cols));
    if fence != close.len() {
        let fault = Fault::UnequalFences { open: fence, close: close.len() };
        return Err(fault.at(if close.len() == shortest { open } else { close }));
    }
    if fence == shortest || (fence > shortest && may_be_longer) {
        return Ok(());
    }
    let is_packed = |row: &&Span| {
        let word = &text[row.start..row.end];
        cols == 1 && graphemes(word).nth(1).is_some() && !word.starts_with(['\'', '"'])
    };
    Err(match block.rows.iter().find(is_packed) {
        Some(row) => Fault::PackedInFence.at(row.clone()),
        None if block.rows.is_empty() => Fault::EvenFence { fence }.at(open),
        None => Fault::FenceLength { fence, cols }.at(open),
    })
}

/// The lines of a fenced picture, from fence to fence.
pub fn write(sketch: &Sketch, style: Style) -> Vec<String> {
    let (cols, rows) = sketch.size();
    if cols == 0 {
        return vec![String::new(); 2];
    }
    let spelled = |symbol| spell(symbol, style.form);
    let (mut lines, full_width) = match style.layout {
        Layout::Plain => (write_plain(sketch, style.form), 0),
        _ => align(sketch, &spelled),
    };
    let in_full = style.layout == Layout::Aligned && cols > 1 && rows > 0;
    let fence = "=".repeat(if in_full { full_width } else { shortest_fence(cols) });
    lines.insert(0, fence.clone());
    lines.push(fence);
    lines
}

fn write_plain(sketch: &Sketch, form: Form) -> Vec<String> {
    let row = |y| {
        let mut line = String::with_capacity(2 * sketch.size().0);
        for symbol in sketch.row(y) {
            line.push_str(&spell(symbol, form));
            line.push(' ');
        }
        line.pop();
        line
    };
    (0..sketch.size().1).map(row).list()
}

/// The rows with their columns lined up and numbers to the right, and the width of them all.
fn align<'a>(
    sketch: &'a Sketch,
    spell: &dyn Fn(Symbol<'a>) -> Cow<'a, str>,
) -> (Vec<String>, usize) {
    let (cols, rows) = sketch.size();
    let mut widths = vec![0; cols];
    for (index, symbol) in sketch.symbols().enumerate() {
        widths[index % cols] = widths[index % cols].max(width(&spell(symbol)));
    }
    // An empty cell lines up with the numbers around it.
    let has_numbers = sketch.symbols().any(|symbol| is_number(symbol.text()));
    let goes_right = |word: &str| has_numbers && (word == "." || is_number(word));
    let row = |y| {
        let (mut line, mut owed) = (String::new(), 0);
        for (symbol, room) in sketch.row(y).zip(&widths) {
            let word = spell(symbol);
            let spare = room - width(&word);
            let before = if spare > 0 && goes_right(&word) { spare } else { 0 };
            line.extend(core::iter::repeat_n(' ', owed + before));
            line.push_str(&word);
            owed = spare - before + 1;
        }
        line
    };
    ((0..rows).map(row).list(), widths.iter().sum::<usize>() + cols - 1)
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
        Some(first) if !first.is_ascii() && width(&glyph[..first.len_utf8()]) == 0 => true,
        Some(_) => glyph.chars().any(cannot_stand),
    }
}

/// Whether a glyph is sure to pass the lexer, the lints and rustfmt as bare tokens.
fn lexes(glyph: &str) -> bool {
    let inner = glyph.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(glyph);
    let is_name = !inner.starts_with(|c: char| c.is_ascii_digit())
        && inner.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let is_punctuation = inner.bytes().all(|byte| b"!%&*+,-.:;<=>?@^|~".contains(&byte));
    is_name || is_punctuation || is_number(inner) || inner == "#" || inner == "/"
}
