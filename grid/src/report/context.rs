//! What a report knows besides the two boards.

use crate::diff::Snapshot;

#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    /// The board before the step, if there was a step.
    pub before: Option<&'a Snapshot>,
    /// Whether the expected board is written as a packed picture.
    pub is_packed: bool,
    /// Whether the actual board is printed text.
    pub is_printed: bool,
    /// Whether a fenced or spaced picture is shown as packed text, since its words do not tell the difference.
    pub is_words_as_text: bool,
}
