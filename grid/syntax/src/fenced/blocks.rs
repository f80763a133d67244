//! Cutting text into fenced blocks. A band is the blocks that open on one line.

use alloc::vec::Vec;

use crate::text::{ARROW, Lines, advance, is_fence, line_start, skip_blanks, trim, words};
use crate::{Block, Error, Fault, Span, Want};

/// The blocks from byte `start` on, an arrow after the last, and where other text starts.
pub(super) fn cut(
    text: &str,
    start: usize,
    tab: usize,
    want: Want,
) -> Result<(Vec<Block>, Option<Span>, usize), Error> {
    let (mut blocks, mut arrow) = (Vec::<Block>::new(), None);
    let mut lines = Lines::new(text, start);
    let has_arrows = text[start..].contains('>');
    while let Some(line) = lines.next() {
        let first = blocks.len();
        for word in words(text, line) {
            let is_arrow = &text[word.clone()] == ARROW;
            match blocks[first..].last_mut() {
                Some(block) if is_arrow => block.arrows.push(word),
                None if is_arrow && (first == 0 || arrow.is_some()) => {
                    return Err(Fault::StrayArrow.at(word));
                }
                None if is_arrow => arrow = Some(word),
                _ if is_fence(&text[word.clone()]) => {
                    let rows = Vec::with_capacity(8);
                    blocks.push(Block { open: word, rows, band: first, tab, ..Block::default() });
                }
                Some(_) => return Err(Fault::TextOnFence.at(word)),
                None => return Ok((blocks, arrow, word.start)),
            }
        }
        if blocks.len() == first {
            continue;
        }
        if want != Want::Frames && blocks.len() > 1 {
            let fault = if first == 1 && arrow.is_none() {
                Fault::TextAfterFence
            } else {
                Fault::SeveralPictures
            };
            return Err(fault.at(blocks[1].open.clone()));
        }
        Band { text, tab, has_arrows, blocks: &mut blocks[first..] }.fill(&mut lines)?;
        if let (false, [arrow, ..]) = (want == Want::Frames, &blocks[0].arrows[..]) {
            return Err(Fault::StrayArrow.at(arrow.clone()));
        }
        for (n, block) in blocks.iter().enumerate().skip(first) {
            if n > 0 && arrow.is_none() {
                return Err(Fault::MissingArrow.at(block.open.clone()));
            }
            arrow = block.arrows.first().cloned();
        }
    }
    Ok((blocks, arrow, text.len()))
}

struct Band<'a> {
    text: &'a str,
    tab: usize,
    /// Whether any line may hold an arrow.
    has_arrows: bool,
    blocks: &'a mut [Block],
}

impl Band<'_> {
    /// Takes lines until every block is closed.
    fn fill(&mut self, lines: &mut Lines<'_>) -> Result<(), Error> {
        let text = self.text;
        let mut columns = Vec::new();
        if self.blocks.len() > 1 {
            let mut ruler = Ruler::new(text, self.tab, self.blocks[0].open.start);
            columns.extend(self.blocks.iter().map(|block| ruler.column(block.open.start)));
        }
        let mut open = self.blocks.len();
        for line in lines {
            let start = skip_blanks(text, line.start, line.end);
            if start == line.end {
                continue;
            }
            if self.blocks.len() > 1 || (self.has_arrows && text[start..line.end].contains('>')) {
                if self.blocks.len() == 1 && text[line.clone()].trim() == ARROW {
                    break;
                }
                open -= self.share_out(line, &columns)?;
            } else {
                open -= self.give(0, trim(text, start..line.end))?;
            }
            if open == 0 {
                return Ok(());
            }
        }
        let unclosed = self.blocks.iter().find(|block| block.close.is_empty());
        Err(Fault::NoClosingFence.at(unclosed.map_or(0..0, |block| block.open.clone())))
    }

    /// Gives each word of a line to the last block that starts at or left of it, and returns how
    /// many blocks that closed.
    fn share_out(&mut self, line: Span, columns: &[usize]) -> Result<usize, Error> {
        let mut ruler = Ruler::new(self.text, self.tab, line.start);
        let (mut part, mut past_arrow, mut closed) = (None::<(usize, Span)>, None, 0);
        for word in words(self.text, line) {
            let column = ruler.column(word.start);
            let owner = columns.partition_point(|&start| start <= column).saturating_sub(1);
            if &self.text[word.clone()] == ARROW {
                self.blocks[owner].arrows.push(word);
                past_arrow = Some(owner);
                continue;
            }
            if past_arrow == Some(owner) {
                let fault = if columns.is_empty() { Fault::StrayArrow } else { Fault::Misaligned };
                return Err(fault.at(self.blocks[owner]
                    .arrows
                    .pop()
                    .map_or(word.start, |arrow| arrow.start)
                    ..word.end));
            }
            match &mut part {
                Some((block, span)) if *block == owner => span.end = word.end,
                _ => {
                    closed += part
                        .replace((owner, word))
                        .map_or(Ok(0), |(block, span)| self.give(block, span))?
                }
            }
        }
        Ok(closed + part.map_or(Ok(0), |(block, span)| self.give(block, span))?)
    }

    /// Adds a row to a block, or closes it and returns 1.
    fn give(&mut self, block: usize, part: Span) -> Result<usize, Error> {
        let block = &mut self.blocks[block];
        if block.close.start < block.close.end {
            return Err(Fault::TextAfterFence.at(part));
        }
        if is_fence(&self.text[part.start..part.end]) {
            block.close = part;
            return Ok(1);
        }
        block.rows.push(part);
        Ok(0)
    }
}

/// Measures display columns along one line, from left to right.
struct Ruler<'a> {
    text: &'a str,
    tab: usize,
    at: usize,
    column: usize,
}

impl<'a> Ruler<'a> {
    fn new(text: &'a str, tab: usize, within: usize) -> Self {
        Self { text, tab, at: line_start(text, within), column: 0 }
    }

    fn column(&mut self, at: usize) -> usize {
        self.column = advance(self.column, &self.text[self.at..at], self.tab);
        self.at = at;
        self.column
    }
}
