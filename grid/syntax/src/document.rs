//! What reading yields.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::literal::{Literal, Quotes};
use crate::text::ARROW;
use crate::{Sketch, Span, Symbol};

/// Pictures that have passed every check, and where each of their parts is written.
///
/// The spans of what stands inside a string or a file count in its value. All others count in the
/// text that was read.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// The pictures, first to last.
    pub frames: Vec<Frame>,
    /// The arrows, in the order of the frames.
    pub arrows: Vec<Arrow>,
    /// In a macro call, what holds the frames.
    pub items: Vec<CallItem>,
    /// The columns between tab stops with which it was read.
    pub tab: usize,
}

impl Document {
    /// Where the arrows after frame `n` are.
    pub fn arrows_after(&self, n: usize) -> impl Iterator<Item = Span> {
        let arrows = &self.arrows[self.arrows.partition_point(|arrow| arrow.after < n)..];
        arrows.iter().take_while(move |arrow| arrow.after == n).map(|arrow| arrow.span.clone())
    }
}

/// One picture.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Its cells.
    pub sketch: Sketch,
    /// How they are laid out.
    pub layout: Layout,
    /// From the first fence or row to the last.
    pub span: Span,
    /// Each row. Where rows are strings, this is the literal with its quotes.
    pub rows: Vec<Span>,
    /// The opening and the closing fence.
    pub fences: Option<[Span; 2]>,
    /// Frames that stand side by side share this number.
    pub band: usize,
    /// The lines of a `Format`'s notes that belong to it.
    pub notes: Vec<Span>,
    /// Half the size of a [`Span`], which counts in a board of millions of cells.
    pub(crate) cell_spans: Vec<Range<u32>>,
}

impl Frame {
    /// A frame to be filled by [`push`](Self::push).
    pub(crate) fn new(sketch: Sketch, layout: Layout, span: Span) -> Self {
        let (cols, rows) = sketch.size();
        let cell_spans = Vec::with_capacity(cols * rows);
        let (rows, notes) = (Vec::new(), Vec::new());
        Self { sketch, layout, span, rows, fences: None, band: 0, notes, cell_spans }
    }

    #[inline]
    pub(crate) fn push(&mut self, symbol: Symbol<'_>, span: Span) {
        self.sketch.push(symbol);
        self.cell_spans.push(span.start as u32..span.end as u32);
    }

    /// Where the cell at a flat index is written. One that fills a short row has an empty span.
    pub fn cell_span(&self, index: usize) -> Span {
        let span = &self.cell_spans[index];
        span.start as usize..span.end as usize
    }
}

/// A `=>` or a `=[…]=>`.
#[derive(Clone, Debug)]
pub struct Arrow {
    /// Where it is.
    pub span: Span,
    /// The index of the frame that it follows.
    pub after: usize,
}

impl Arrow {
    /// Its moves with their brackets, unless it is plain.
    pub fn moves(&self) -> Option<Span> {
        (self.span.len() > ARROW.len()).then(|| self.span.start + 1..self.span.end - ARROW.len())
    }
}

/// A part of a macro call that holds frames.
#[derive(Clone, Debug)]
pub struct CallItem {
    /// What it is.
    pub kind: ItemKind,
    /// Where it is in the call.
    pub span: Span,
    /// The indices of its frames.
    pub frames: Range<usize>,
}

/// The kinds of [`CallItem`].
#[derive(Clone, Debug)]
pub enum ItemKind {
    /// One band of fenced pictures, as bare tokens.
    Tokens,
    /// A string.
    String(Literal),
    /// One string per row, with commas between.
    Rows,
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
    /// Whether it is a string or a file, in whose value the spans of its frames count.
    pub fn has_own_text(&self) -> bool {
        matches!(self.kind, ItemKind::String(_) | ItemKind::File { .. })
    }

    /// The text in which the spans of its frames count, given that of the call.
    pub fn text<'a>(&'a self, call: &'a str) -> &'a str {
        match &self.kind {
            ItemKind::String(string) => &string.text,
            ItemKind::File { text, .. } => text,
            _ => call,
        }
    }

    /// The form of each of its frames.
    pub fn form(&self) -> Form {
        match &self.kind {
            ItemKind::Tokens => Form::Tokens,
            ItemKind::Rows => Form::Rows,
            ItemKind::List => Form::List,
            ItemKind::Beside => Form::Beside,
            ItemKind::File { .. } => Form::Text,
            ItemKind::String(string) => match string.quotes {
                Quotes::Raw(_) if self.frames.len() > 1 => Form::SharedRawString,
                _ if self.frames.len() > 1 => Form::SharedString,
                _ if string.text.contains(['\n', '\r']) => Form::String,
                _ => Form::Line,
            },
        }
    }
}

/// How cells are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// No fence, and nothing between cells.
    Packed,
    /// No fence, and blanks between cells.
    Spaced,
    /// Fenced, with one blank between cells.
    Plain,
    /// Fenced in full, with the columns lined up.
    Aligned,
    /// With the columns lined up, under the shortest fence.
    AlignedInShortFence,
}

impl Layout {
    /// Whether the picture has fences.
    pub fn is_fenced(self) -> bool {
        !matches!(self, Self::Packed | Self::Spaced)
    }
}

/// What a picture is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Bare tokens.
    Tokens,
    /// A string with no line break.
    Line,
    /// A string of several lines.
    String,
    /// A part of a string that holds other frames too.
    SharedString,
    /// A part of a raw string that holds other frames too.
    SharedRawString,
    /// One string per row, with commas between.
    Rows,
    /// One string per row, in brackets.
    List,
    /// One string per row, beside other frames.
    Beside,
    /// Text outside Rust source.
    Text,
}

/// All of how a picture is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// What it is written as.
    pub form: Form,
    /// How it is laid out.
    pub layout: Layout,
}

impl Style {
    const FORMS: [Form; 9] = {
        use Form::*;
        [Tokens, Line, String, SharedString, SharedRawString, Rows, List, Beside, Text]
    };
    const LAYOUTS: [Layout; 5] = [
        Layout::Packed,
        Layout::Spaced,
        Layout::Plain,
        Layout::Aligned,
        Layout::AlignedInShortFence,
    ];

    /// A number for the style, which is cheaper for a macro to hand on than two paths.
    pub fn number(self) -> usize {
        self.form as usize * Self::LAYOUTS.len() + self.layout as usize
    }

    /// The style with this [`number`](Self::number).
    pub fn numbered(number: usize) -> Self {
        Self {
            form: Self::FORMS[number / Self::LAYOUTS.len()],
            layout: Self::LAYOUTS[number % Self::LAYOUTS.len()],
        }
    }
}
