//! The rows of one block: their cells, and whether they agree with each other and with the fence.

use alloc::vec::Vec;

use super::cells::Seen;
use crate::text::{count_graphemes, width, words};
use crate::{Block, Error, Fault, Layout, Picture, Sink, Span};

/// Reads a block. With `blank`, two bare fences may have any length.
pub(super) fn read(
    text: &str,
    block: Block,
    blank: bool,
    sink: Sink<'_>,
) -> Result<Picture, Error> {
    let (fence, close) = (block.open.len(), block.close.len());
    let mut seen = Seen::default();
    let mut cols = None;
    for row in &block.rows {
        let found = sink.row(text, row, &mut seen)?;
        if *cols.get_or_insert(found) != found {
            return Err(blame_row(text, &block));
        }
    }
    let cols = cols.unwrap_or(fence.div_ceil(2));
    let shortest = 2 * cols - 1;
    if fence != close {
        let wrong = if close == shortest { block.open } else { block.close };
        return Err(Fault::UnequalFences { open: fence, close }.at(wrong));
    }
    let may_be_longer = (cols > 1 && seen.wide) || (block.rows.is_empty() && blank);
    if fence < shortest || (fence > shortest && !may_be_longer) {
        let is_packed = |row: &&Span| {
            let word = &text[row.start..row.end];
            cols == 1 && count_graphemes(word) > 1 && !word.starts_with(['\'', '"'])
        };
        return Err(match block.rows.iter().find(is_packed) {
            Some(row) => Fault::PackedInFence.at(row.clone()),
            None if block.rows.is_empty() => Fault::EvenFence { fence }.at(block.open),
            None => Fault::FenceLength { fence, cols }.at(block.open),
        });
    }
    let layout = match seen {
        _ if !seen.wide || fence > shortest => Layout::Aligned,
        Seen { padded: true, .. } => Layout::AlignedInShortFence,
        _ if cols == 1 => Layout::Aligned,
        _ => Layout::Plain,
    };
    let span = block.open.start..block.close.end;
    Ok(Picture { cols, rows: block.rows.len(), layout, span, block: Some(block) })
}

/// Picks the wrong row of a ragged block. Where every cell is narrow, the fence says how many a
/// row holds. Otherwise the fence may be longer, and most rows are taken to be right.
fn blame_row(text: &str, block: &Block) -> Error {
    let cells = |row: &Span| words(text, row.clone());
    let counts = block.rows.iter().map(|row| cells(row).count());
    let fence = block.open.len();
    let by_fence = Some(fence.div_ceil(2))
        .filter(|&n| fence % 2 == 1 && counts.clone().any(|count| count == n));
    let is_narrow = |row: &Span| cells(row).all(|word| width(&text[word]) <= 1);
    let fits_fence = |row: &Span| Some(cells(row).count()) == by_fence && is_narrow(row);
    let expected = match by_fence {
        Some(n) if block.rows.iter().any(fits_fence) => n,
        _ => commonest(counts.clone(), by_fence),
    };
    let (row, found) =
        block.rows.iter().zip(counts).find(|&(_, n)| n != expected).unwrap_or((&block.open, 0));
    Fault::Ragged { expected, found, by_fence: by_fence == Some(expected) }.at(row.clone())
}

/// The number that occurs most. Of several it is `preferred`, or else the one that comes first.
pub(crate) fn commonest(numbers: impl Iterator<Item = usize>, preferred: Option<usize>) -> usize {
    // Rows of `n` distinct lengths take `n * n / 2` cells, so the tally stays short.
    let mut tally = Vec::<(usize, usize)>::new();
    for number in numbers {
        match tally.iter_mut().find(|entry| entry.0 == number) {
            Some(entry) => entry.1 += 1,
            None => tally.push((number, 1)),
        }
    }
    let best =
        tally.iter().rev().max_by_key(|&&(number, times)| (times, Some(number) == preferred));
    best.map_or(0, |entry| entry.0)
}
