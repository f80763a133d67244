//! Fenced pictures. First the text is cut into blocks, then each block's rows are read.

mod blocks;
mod cells;
mod rows;

use alloc::vec::Vec;

pub use cells::Receiver;
pub(crate) use rows::commonest;

use crate::text::{ARROW, Lines, is_fence, words};
use crate::{Error, Picture, Rules, Sink, Span, Want};

/// A run of fenced pictures.
pub(crate) struct Fenced {
    pub pictures: Vec<Picture>,
    /// An arrow after the last one.
    pub arrow: Option<Span>,
    /// Where the text after them starts.
    pub rest: usize,
}

/// Reads fenced pictures from byte `start` until other text comes. `first` says that no frame came
/// before them.
pub(crate) fn read(
    text: &str,
    start: usize,
    rules: Rules<'_>,
    first: bool,
    sink: Sink<'_>,
) -> Result<Fenced, Error> {
    rules.check_size(text, start, |limit| {
        let words =
            Lines::new(text, start).flat_map(|line| words(text, line)).map(|word| &text[word]);
        let mut others = 0;
        // Fences and arrows are no cells, but a text made of them must not get past the limit.
        let cells = words.filter(|&word| {
            others += usize::from(word == ARROW || is_fence(word));
            others > limit || !(word == ARROW || is_fence(word))
        });
        cells.take(limit + 1).count()
    })?;
    let with_tab = |tab, sink: Sink<'_>| {
        let (blocks, arrow, rest) = blocks::cut(text, start, tab, rules.want)?;
        let mut pictures = Vec::with_capacity(blocks.len());
        for block in blocks {
            let blank = rules.allows_blank(first && pictures.is_empty());
            pictures.push(rows::read(text, block, blank, sink)?);
        }
        Ok(Fenced { pictures, arrow, rest })
    };
    // Which frame a cell belongs to may depend on the width of a tab, which the text does not say.
    let reads = |tab| with_tab(tab, &mut |_| {}).is_ok();
    let wide_tabs = rules.want == Want::Frames && text.contains('\t') && !reads(4) && reads(8);
    with_tab(if wide_tabs { 8 } else { 4 }, sink)
}
