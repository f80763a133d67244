//! The captions of a macro call. The nth caption belongs to the nth frame.

use alloc::vec::Vec;

use super::Parser;
use super::cursor::Cursor;
use crate::text::{column_at, has_line_break, line_start};
use crate::{CallItem, Caption, Cause, ItemKind, Origin, Span, SyntaxError};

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

/// Several captions follow the one string or file that holds their frames, or else stand on one line
/// below frames that are side by side.
fn may_share_captions(text: &str, items: &[CallItem], captions: &[Caption]) -> bool {
    let is_one_line = |from: usize, to: usize| !has_line_break(&text[from..to]);
    let is_one_text = matches!(items, [only] if only.has_own_text());
    let is_side_by_side =
        items.windows(2).all(|pair| is_one_line(pair[0].span.end, pair[1].span.start));
    let start = captions[0].span.start;
    let is_below = !is_one_line(items[items.len() - 1].span.end, start);
    is_one_text
        || (is_side_by_side
            && is_below
            && is_one_line(start, captions[captions.len() - 1].span.start))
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

    /// Checks that every frame so far has a caption, if any has, and that the latest captions are where
    /// a reader can tell whose they are. `text` is the whole call.
    pub(super) fn check_captions(&self, text: &str) -> Result<(), SyntaxError> {
        let count = self.document.captions.len();
        if count == 0 || !self.knows_frame_count() {
            return Ok(());
        }
        if count != self.document.frames.len() {
            return Err(Cause::MissingCaption.at(self.frame_without_caption(text)));
        }
        let captions = self.latest_captions();
        let first_frame = count - captions.len();
        let items = &self.document.items;
        let items = &items[items.partition_point(|item| item.frames.end <= first_frame)..];
        match captions {
            [_, second, ..] if !may_share_captions(text, items, captions) => {
                Err(Cause::MisplacedCaption.at(second.span.clone()))
            }
            _ => Ok(()),
        }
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
        let column = |span: &Span| column_at(text, span.start, self.dialect.tab);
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
