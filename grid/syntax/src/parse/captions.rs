//! The captions of a macro call. The nth caption belongs to the nth frame, wherever it is on its line.

use alloc::vec::Vec;

use super::Parser;
use super::cursor::Cursor;
use crate::text::{column_at, line_start};
use crate::{Caption, Cause, ItemKind, Origin, Span, SyntaxError};

/// The caption at the cursor, if there is a well-formed one.
pub(super) fn peek(mut cursor: Cursor<'_>) -> Option<Caption> {
    let start = cursor.at;
    if !cursor.eat("(") {
        return None;
    }
    let literal = cursor.eat_string()?;
    // rustfmt may take the caption for the argument of a call, and add a comma.
    cursor.eat(",");
    let end = cursor.at + 1;
    cursor.eat(")").then_some(Caption { span: start..end, literal })
}

impl Parser<'_> {
    /// Adds the caption at the cursor and moves past it. Returns whether there was one.
    pub(super) fn eat_caption(&mut self, cursor: &mut Cursor<'_>) -> Result<bool, SyntaxError> {
        let is_allowed = self.options.purpose.allows_captions();
        let Some(caption) = peek(*cursor) else {
            let is_meant_as_one =
                is_allowed && cursor.rest().starts_with('(') && !self.document.items.is_empty();
            return if is_meant_as_one {
                Err(Cause::BadCaption.at(cursor.line_span()))
            } else {
                Ok(false)
            };
        };
        if !is_allowed {
            return Err(Cause::CaptionNotAllowed.at(caption.span));
        } else if self.document.captions.len() >= self.document.frames.len()
            && self.knows_frame_count()
        {
            return Err(Cause::StrayCaption.at(caption.span));
        }
        cursor.advance_to(caption.span.end);
        self.document.captions.push(caption);
        Ok(true)
    }

    /// Checks that every frame so far has a caption, if any has. `text` is the whole call.
    pub(super) fn check_captions(&self, text: &str) -> Result<(), SyntaxError> {
        let count = self.document.captions.len();
        if count == 0 || count == self.document.frames.len() || !self.knows_frame_count() {
            return Ok(());
        }
        Err(Cause::MissingCaption.at(self.frame_without_caption(text)))
    }

    /// The captions after the last item.
    pub(super) fn latest_captions(&self) -> &[Caption] {
        let last_item = self.document.items.last().map_or(0, |item| item.span.start);
        let captions = &self.document.captions;
        &captions[captions.partition_point(|caption| caption.span.start < last_item)..]
    }

    /// A file that has not been read counts as one frame, but may hold several.
    pub(super) fn knows_frame_count(&self) -> bool {
        matches!(self.options.origin, Origin::Call { read_file: Some(_), .. })
            || !self.document.items.iter().any(|item| matches!(item.kind, ItemKind::File { .. }))
    }

    /// The frame whose caption seems to be missing. Only this guess looks at columns.
    fn frame_without_caption(&self, text: &str) -> Span {
        let latest = self.latest_captions();
        let first = self.document.captions.len() - latest.len();
        let frames: Vec<Span> =
            (first..self.document.frames.len()).map(|n| self.document.start_in_call(n)).collect();
        let line = |span: &Span| line_start(text, span.start);
        let column = |span: &Span| column_at(text, span.start, self.guess.tab);
        let is_band = frames.iter().all(|frame| line(frame) == line(&frames[0]));
        let mut lacking = frames.clone();
        for caption in
            latest.iter().filter(|caption| is_band && line(&caption.span) > line(&frames[0]))
        {
            let distance = |&n: &usize| column(&lacking[n]).abs_diff(column(&caption.span));
            if let Some(nearest) = (0..lacking.len()).min_by_key(distance) {
                lacking.remove(nearest);
            }
        }
        lacking.swap_remove(0)
    }
}
