//! Reading a string: which form it is in, and what may stand around the pictures.

use alloc::vec::Vec;

use crate::fenced::{self, Fenced};
use crate::text::{ARROW, Lines, is_fence, skip_blanks, trim, words};
use crate::{Error, Fault, Glyph, Picture, Sink, Sketch, Span, packed};

/// The most cells in one macro call.
pub const MACRO_LIMIT: usize = 1 << 20;

/// The most cells in one text read at run time.
pub const TEXT_LIMIT: usize = 1 << 26;

/// What the text should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// One picture.
    Picture,
    /// One picture, which may be left blank for the updater to draw.
    Expected,
    /// As `Expected`, to compare with printed text: blanks at the end of a packed row do not count.
    Printed,
    /// Pictures with arrows between them.
    Frames,
}

/// Where the text comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// A macro call, which is taken exactly.
    Macro,
    /// Text as people save it. The function says whether the cell type has a glyph.
    Saved(&'a dyn Fn(&str) -> bool),
}

impl core::fmt::Debug for Origin<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(if matches!(self, Self::Macro) { "Macro" } else { "Saved" })
    }
}

/// How to read a text.
#[derive(Clone, Copy, Debug)]
pub struct Rules<'a> {
    /// What it should hold.
    pub want: Want,
    /// Where it comes from.
    pub origin: Origin<'a>,
}

impl Rules<'_> {
    /// Refuses more cells than the limit. `count` runs only if the text is long enough to matter.
    pub(crate) fn check_size(
        self,
        text: &str,
        at: usize,
        count: impl FnOnce(usize) -> usize,
    ) -> Result<(), Error> {
        let limit = match self.origin {
            Origin::Macro => MACRO_LIMIT,
            Origin::Saved(_) => TEXT_LIMIT,
        };
        if text.len() > limit && count(limit) > limit {
            return Err(Fault::TooLarge { limit }.at(at..at));
        }
        Ok(())
    }

    /// Whether a picture may be left for the updater to draw.
    pub(crate) fn allows_blank(self, first: bool) -> bool {
        match self.want {
            Want::Picture => false,
            Want::Expected | Want::Printed => true,
            Want::Frames => !first && matches!(self.origin, Origin::Macro),
        }
    }
}

/// Reads the pictures of a text, and hands their cells to `sink`.
pub fn read(text: &str, rules: Rules<'_>, sink: Sink<'_>) -> Result<Vec<Picture>, Error> {
    let start = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
    let pictures = read_string(text, start, rules, true, sink)?;
    match &pictures[..] {
        [only] if rules.want == Want::Frames => Err(Fault::SingleFrame.at(only.span.clone())),
        _ => Ok(pictures),
    }
}

/// The glyphs of printed text that is one fenced picture and nothing else.
pub fn read_fenced_output(text: &str) -> Option<Sketch> {
    let rules = Rules { want: Want::Picture, origin: Origin::Saved(&|_| true) };
    let mut glyphs = Sketch::default();
    let sink: Sink<'_> = &mut |cell| glyphs.push(Glyph::from(&cell));
    let Fenced { pictures, rest, .. } = fenced::read(text, 0, rules, true, sink).ok()?;
    let sizes = pictures.iter().map(|picture| (picture.cols, picture.rows));
    glyphs.split(sizes).pop().filter(|_| rest == text.len())
}

/// Reads `text` from byte `start`. `first` says that no frame came before it.
pub(crate) fn read_string(
    text: &str,
    start: usize,
    rules: Rules<'_>,
    first: bool,
    sink: Sink<'_>,
) -> Result<Vec<Picture>, Error> {
    let Some(fence) = opening_fence(text, start) else {
        return packed::read(text, start, rules, first, sink);
    };
    let above = trim(text, start..fence.start);
    if !above.is_empty() {
        let mut lines = Lines::new(&text[..above.end], above.start).map(|line| trim(text, line));
        if let Some(arrow) = lines.find(|line| &text[line.clone()] == ARROW) {
            let fault =
                if arrow.start == above.start { Fault::StrayArrow } else { Fault::MixedFrames };
            return Err(fault.at(arrow));
        }
        if skip_blanks(text, fence.end, text.len()) == text.len() {
            return Err(Fault::NoOpeningFence.at(first_line(text, above)));
        }
        if matches!(rules.origin, Origin::Macro) {
            return Err(Fault::TextBeforeFence.at(first_line(text, above)));
        }
    }
    let Fenced { pictures, arrow, rest } = fenced::read(text, fence.start, rules, first, sink)?;
    if rest < text.len() {
        return Err(match arrow {
            Some(arrow) if rules.want == Want::Frames => Fault::MixedFrames.at(arrow),
            _ => Fault::TextAfterFence.at(first_line(text, rest..text.len())),
        });
    }
    if let Some(arrow) = arrow {
        return Err(Fault::StrayArrow.at(arrow));
    }
    if let (Origin::Saved(has_glyph), false) = (rules.origin, above.is_empty()) {
        check_title(text, above, &pictures, has_glyph)?;
    }
    Ok(pictures)
}

pub(crate) fn first_line(text: &str, span: Span) -> Span {
    let line = Lines::new(&text[..span.end], span.start).next();
    trim(text, line.unwrap_or(span))
}

/// The first line of fences, if the text is fenced.
fn opening_fence(text: &str, start: usize) -> Option<Span> {
    let after_first_word = text[start..].trim_start_matches('=');
    if after_first_word.starts_with('\n') && after_first_word.len() < text.len() - start {
        return Some(start..text.len() - after_first_word.len());
    }
    if !text.contains('=') {
        return None;
    }
    let is_fence_line = |line: &Span| {
        let mut others =
            text[line.clone()].split_whitespace().filter(|&word| word != ARROW).peekable();
        others.peek().is_some() && others.all(is_fence)
    };
    let mut lines = Lines::new(text, start);
    let fence = lines.find(is_fence_line).filter(|line| line.len() < text.len() - start)?;
    // One line of `=` below packed rows is a floor, not half of a pair of fences.
    let is_floor = skip_blanks(text, start, fence.start) < fence.start
        && trim(text, fence.clone()).len() > 1
        && !lines.any(|line| is_fence_line(&line))
        && Lines::new(text, start).all(|line| text[line].split_whitespace().nth(1).is_none());
    (!is_floor).then_some(fence)
}

/// Refuses a title that may be a part of the board which slipped outside the fence.
fn check_title(
    text: &str,
    title: Span,
    pictures: &[Picture],
    has_glyph: &dyn Fn(&str) -> bool,
) -> Result<(), Error> {
    let on_top = || {
        pictures
            .iter()
            .take_while(|picture| picture.block.as_ref().is_some_and(|block| block.band == 0))
    };
    let lacks_rows = on_top().any(|picture| picture.rows == 0);
    // Above frames that stand side by side, a line may hold rows of any number of them.
    let fewest = on_top().map(|picture| picture.cols).min().unwrap_or(0);
    let row_lengths = fewest..=on_top().map(|picture| picture.cols).sum();
    let reads_as_row = |line: &Span| {
        let glyph = |word: Span| {
            let quoted = crate::literal::Literal::read(&text[word.clone()]);
            has_glyph(quoted.as_ref().map_or(&text[word], |literal| &literal.text))
        };
        let cells = || words(text, line.clone()).filter(|word| &text[word.clone()] != ARROW);
        row_lengths.contains(&cells().count()) && cells().all(glyph)
    };
    let mut lines = Lines::new(&text[..title.end], title.start).filter(|line| !line.is_empty());
    match lines.find(|line| lacks_rows || reads_as_row(line)) {
        Some(line) => Err(Fault::AmbiguousTitle.at(trim(text, line))),
        None => Ok(()),
    }
}
