//! What the parser returns.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::literal::{Literal, Quotes};
use crate::text::{ARROW, has_line_break};
use crate::{GlyphGrid, Layout, Quoting, Size, Span, Symbol};

/// Pictures that have passed every check, and where each of their parts is written.
///
/// The spans of frames and arrows inside a string or a file are offsets into its value. All other
/// spans are offsets into the text that was parsed.
#[derive(Debug, Default)]
pub struct Document {
    /// The pictures, first to last.
    pub frames: Vec<Frame>,
    /// The arrows, in the order of the frames.
    pub arrows: Vec<Arrow>,
    /// For a macro call, the strings, lists and so on that hold the frames.
    pub items: Vec<CallItem>,
    /// For a macro call, one caption for each frame, or none at all.
    pub captions: Vec<Caption>,
    /// The columns between tab stops with which it was parsed.
    pub tab: usize,
}

impl Document {
    /// The arrows between frame `n` and the next.
    pub fn arrows_after(&self, n: usize) -> &[Arrow] {
        let first_from = |n| self.arrows.partition_point(|arrow| arrow.after < n);
        &self.arrows[first_from(n)..first_from(n + 1)]
    }

    /// Where frame `n` starts in a macro call: its first line, or else the string or file that holds it.
    pub fn start_in_call(&self, n: usize) -> Span {
        let item = &self.items[self.items.partition_point(|item| item.frames.end <= n)];
        match self.frames[n].lines().into_iter().next() {
            Some(line) if item.frames.len() > 1 && !item.has_own_text() => line,
            _ => item.span.clone(),
        }
    }
}

/// One picture.
#[derive(Debug)]
pub struct Frame {
    /// Its cells.
    pub glyphs: GlyphGrid,
    /// How they are laid out.
    pub layout: Layout,
    /// From the first fence or row to the last.
    pub span: Span,
    /// Each row. Where rows are strings, this is the literal with its quotes.
    pub rows: Vec<Span>,
    /// The opening and the closing fence.
    pub fences: Option<[Span; 2]>,
    /// Frames that are side by side have the same number here.
    pub band: usize,
    /// For `assert_picture!`, the [lines of text](crate::printed) that it stands for.
    pub printed: Vec<String>,
    /// Where each cell is written. A `u32` halves the memory of a large picture.
    cell_spans: Vec<Range<u32>>,
}

impl Frame {
    /// Creates a frame with no rows or cells yet.
    pub(crate) fn new(size: Size, layout: Layout, span: Span) -> Self {
        Self {
            glyphs: GlyphGrid::new(size),
            layout,
            span,
            rows: Vec::new(),
            fences: None,
            band: 0,
            printed: Vec::new(),
            cell_spans: Vec::with_capacity(size.area()),
        }
    }

    pub(crate) fn push(&mut self, symbol: Symbol<'_>, span: Span) {
        self.glyphs.push(symbol);
        self.cell_spans.push(span.start as u32..span.end as u32);
    }

    /// Adds `count` cells to a short row that ends at byte `at`.
    pub(crate) fn fill(&mut self, filler: &str, count: usize, at: usize) {
        for _ in 0..count {
            self.push(Symbol::Text(filler), at..at);
        }
    }

    pub(crate) fn set_cell_span(&mut self, index: usize, span: Span) {
        self.cell_spans[index] = span.start as u32..span.end as u32;
    }

    /// Where the cell at a flat index is written, without the brackets of a mark. A cell that fills a
    /// short row has an empty span.
    pub fn cell_span(&self, index: usize) -> Span {
        let span = &self.cell_spans[index];
        span.start as usize..span.end as usize
    }

    /// Whether any of its cells fills a short row.
    pub fn has_filling(&self) -> bool {
        self.cell_spans.iter().any(Range::is_empty)
    }

    /// The spans of its fences and rows, from the top.
    pub fn lines(&self) -> Vec<Span> {
        let mut lines = self.rows.clone();
        if let Some([open, close]) = self.fences.clone() {
            lines.insert(0, open);
            lines.push(close);
        }
        lines
    }
}

/// A `=>` or a `=[…]=>`.
#[derive(Debug)]
pub struct Arrow {
    /// Where it is.
    pub span: Span,
    /// The index of the frame that it follows.
    pub after: usize,
}

impl Arrow {
    /// The span of its moves with their brackets, or `None` for a plain `=>`.
    pub fn moves(&self) -> Option<Span> {
        (self.span.len() > ARROW.len()).then(|| self.span.start + 1..self.span.end - ARROW.len())
    }
}

/// A string in parentheses, which belongs to a frame.
#[derive(Debug)]
pub struct Caption {
    /// Where it is, with its parentheses.
    pub span: Span,
    /// The string.
    pub literal: Literal,
}

/// A part of a macro call between two arrows: a band of frames, a string, a list or a file.
#[derive(Debug)]
pub struct CallItem {
    /// What it is.
    pub kind: ItemKind,
    /// Where it is in the call.
    pub span: Span,
    /// The indices of its frames.
    pub frames: Range<usize>,
}

/// The kinds of [`CallItem`].
#[derive(Debug)]
pub enum ItemKind {
    /// One band of fenced pictures, as bare tokens.
    Tokens,
    /// A string.
    String(Literal),
    /// One string per row, with commas between.
    Strings,
    /// One string per row, in brackets.
    List,
    /// One band of pictures whose rows are strings.
    Beside,
    /// An `include_str!`.
    File {
        /// Its argument.
        path: String,
        /// The file's text.
        text: String,
    },
}

impl CallItem {
    /// Whether it is a string or a file, so that the spans of its frames are offsets into its value.
    pub fn has_own_text(&self) -> bool {
        matches!(self.kind, ItemKind::String(_) | ItemKind::File { .. })
    }

    /// The text that the spans of its frames refer to. `call` is the text of the whole call.
    pub fn text<'a>(&'a self, call: &'a str) -> &'a str {
        match &self.kind {
            ItemKind::String(string) => &string.text,
            ItemKind::File { text, .. } => text,
            _ => call,
        }
    }

    /// The quoting of each of its frames.
    pub fn quoting(&self) -> Quoting {
        match &self.kind {
            ItemKind::Tokens => Quoting::Tokens,
            ItemKind::Strings => Quoting::Strings,
            ItemKind::List => Quoting::List,
            ItemKind::Beside => Quoting::Beside,
            ItemKind::File { .. } => Quoting::Text,
            ItemKind::String(string) => match string.quotes {
                Quotes::Raw(_) if self.frames.len() > 1 => Quoting::SharedRawString,
                _ if self.frames.len() > 1 => Quoting::SharedString,
                _ if has_line_break(&string.text) => Quoting::String,
                _ => Quoting::Line,
            },
        }
    }
}
