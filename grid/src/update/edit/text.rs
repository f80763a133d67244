//! A text that holds pictures, and the edits to it.

use std::string::String;

use grid_syntax::Span;

/// Text to put in place of a span.
pub(super) struct Edit {
    pub span: Span,
    pub text: String,
}

/// Applies edits to the part of `text` in `within`. They must be sorted, and inside that part.
pub(super) fn apply<'a>(
    text: &str,
    within: Span,
    edits: impl IntoIterator<Item = &'a Edit>,
) -> String {
    let mut edited = String::new();
    let mut copied = within.start;
    for edit in edits {
        edited.push_str(&text[copied..edit.span.start]);
        edited.push_str(&edit.text);
        copied = edit.span.end;
    }
    edited + &text[copied..within.end]
}

/// The text that frames are in: a macro call, the value of a string in one, or a file.
#[derive(Clone, Copy)]
pub(super) struct EditedText<'a> {
    pub text: &'a str,
    /// The same text, with any comments replaced by spaces.
    pub uncommented: &'a str,
    pub newline: &'a str,
    /// The columns between tab stops.
    pub tab: usize,
}

impl EditedText<'_> {
    pub fn has_comment(&self, span: Span) -> bool {
        self.text[span.clone()] != self.uncommented[span]
    }
}

/// A fence or a row of a frame that is redrawn.
pub(super) struct NewLine {
    pub text: String,
    /// The index of the old line whose comments it takes over.
    pub from: Option<usize>,
}
