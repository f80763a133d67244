//! Rewriting captions, and keeping each under its frame.

use std::vec::Vec;

use grid_syntax::text::{column_at, line_start, spaces, width};
use grid_syntax::{Document, literal};

use super::text::Edit;

/// The text of a call without its comments, and what was parsed from it.
type Parsed<'a> = (&'a str, &'a Document);

/// The edits of the `redrawn` call that give it the `new_texts`. On a line of captions, each one moves
/// as far as its frame has moved since the `old` call, if there is room.
pub(super) fn edits(old: Parsed<'_>, redrawn: Parsed<'_>, new_texts: &[Option<&str>]) -> Vec<Edit> {
    let (text, document) = redrawn;
    let mut edits = Vec::new();
    let mut previous_end = 0;
    // The screen columns that this line has gained so far, if it starts with a caption.
    let mut growth = None;
    for (n, (caption, new_text)) in document.captions.iter().zip(new_texts).enumerate() {
        let start = caption.span.start;
        let gap = &text[previous_end..start];
        let own_line = &gap[line_start(gap, gap.len())..];
        if !own_line.trim().is_empty() {
            growth = None;
        } else if own_line.len() < gap.len() {
            growth = Some(0);
        }
        previous_end = caption.span.end;

        if let Some(growth) = &mut growth {
            let spare = (gap.len() - gap.trim_end_matches(' ').len()).saturating_sub(1);
            let shift =
                (frame_column(redrawn, n) - frame_column(old, n) - *growth).max(-(spare as isize));
            let removed = shift.min(0).unsigned_abs();
            edits.push(Edit { span: start - removed..start, text: spaces(shift.max(0) as usize) });
            *growth += shift;
        }
        if let Some(new_text) = new_text {
            let edit = Edit { span: caption.literal.span.clone(), text: literal::string(new_text) };
            let gained = width(&edit.text) as isize - width(&text[edit.span.clone()]) as isize;
            growth = growth.map(|growth| growth + gained);
            edits.push(edit);
        }
    }
    edits
}

/// The screen column at which frame `n` starts. It is 0 if a file hides which frame that is.
fn frame_column((text, document): Parsed<'_>, n: usize) -> isize {
    if document.frames.len() != document.captions.len() {
        return 0;
    }
    column_at(text, document.start_in_call(n).start, document.tab) as isize
}
