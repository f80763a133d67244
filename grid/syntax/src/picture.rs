//! What reading yields.

use alloc::vec::Vec;

/// A range of bytes in the text being read.
pub type Span = core::ops::Range<usize>;

/// One cell, as it is read.
#[derive(Clone, Debug)]
pub struct Cell<'a> {
    /// The text, with quotes and escapes undone.
    pub glyph: &'a str,
    /// Whether it was written in quotes.
    pub quoted: bool,
    /// Where it was written.
    pub span: Span,
}

/// Receives the cells of each picture in turn, in reading order. Reading may still fail afterwards.
pub type Sink<'a> = &'a mut dyn crate::fenced::Receiver;

/// A picture that has passed every check. Its cells went to the [`Sink`].
#[derive(Clone, Debug)]
pub struct Picture {
    /// The cells in a row.
    pub cols: usize,
    /// The number of rows.
    pub rows: usize,
    /// How it is laid out.
    pub layout: Layout,
    /// From the first fence or cell to the last.
    pub span: Span,
    /// Where the parts of a fenced picture are.
    pub block: Option<Block>,
}

/// The parts of a fenced picture.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The opening fence.
    pub open: Span,
    /// Each row, from its first cell to its last.
    pub rows: Vec<Span>,
    /// The closing fence.
    pub close: Span,
    /// The arrows to its right.
    pub arrows: Vec<Span>,
    /// Pictures that stand side by side share this number.
    pub band: usize,
    /// The columns between tab stops with which it was read.
    pub tab: usize,
}

/// How cells are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// No fence, and one grapheme per cell.
    Packed,
    /// Fenced, with one blank between cells.
    Plain,
    /// Fenced in full, with the columns lined up.
    Aligned,
    /// With the columns lined up, under the shortest fence.
    AlignedInShortFence,
}

/// What holds a picture in Rust source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// Nothing: the picture is bare tokens.
    Tokens,
    /// A string with no line break.
    Line,
    /// A string of several lines.
    String,
    /// A string that holds other frames too.
    SharedString,
    /// A raw string that holds other frames too.
    SharedRawString,
    /// One string per row, with commas between.
    Rows,
    /// One string per row, in brackets.
    List,
}

/// The form in which a picture is written in Rust source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// What holds it.
    pub holder: Holder,
    /// How it is laid out.
    pub layout: Layout,
}
