//! The rows of a picture without fences, before they are cut into cells.

use crate::Span;

/// The text of a row, or of a part of one, and the byte at which it is written.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Row<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Row<'a> {
    /// The row at `span` of `text`.
    pub fn at(text: &'a str, span: Span) -> Self {
        Self { start: span.start, text: &text[span] }
    }

    /// Where it is written.
    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    /// These bytes of its own text.
    pub(crate) fn part(self, within: Span) -> Self {
        Self { start: self.start + within.start, text: &self.text[within] }
    }
}

/// Rows that can be walked again and again, so that they are counted before any is stored.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations)]
pub struct Rows<'r, 'a> {
    pub(crate) cursor: usize,
    pub(crate) step: &'r dyn Fn(&mut usize) -> Option<Row<'a>>,
}

impl<'r, 'a> Rows<'r, 'a> {
    /// `step` gives the row at a cursor, and moves the cursor on.
    pub fn new(cursor: usize, step: &'r dyn Fn(&mut usize) -> Option<Row<'a>>) -> Self {
        Self { cursor, step }
    }
}

impl<'a> Iterator for Rows<'_, 'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        (self.step)(&mut self.cursor)
    }
}
