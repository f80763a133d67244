//! Rewriting the pictures of a macro call, item by item.

use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::script::NoSite;
use grid_syntax::text::{indent, line_start, skip_whitespace};
use grid_syntax::write::Indent;
use grid_syntax::{CallItem, Document, ItemKind, Options, Quoting, Style, rust};

use super::frames::FrameEditor;
use super::rewriter::Rewriter;
use super::text::{Edit, EditedText, apply};
use super::{captions, string};
use crate::update::refusal::Refusal;

impl Rewriter<'_> {
    /// The new text of the pictures, which are `source` from byte `start` on. `ends_line` says
    /// whether nothing follows them on their last line.
    pub fn call(
        &self,
        source: &str,
        start: usize,
        newline: &str,
        ends_line: bool,
    ) -> Result<String, Refusal> {
        let old = self.parse_call(source, start).ok_or(Refusal::NoSite(NoSite::OtherMacro))?;
        let uncommented = rust::erase_comments(source, start);
        let text = EditedText { text: source, uncommented: &uncommented, newline, tab: old.tab };
        let edits = self.items(text, &old).ok_or(Refusal::NoStyle)?;
        let redrawn = apply(source, 0..source.len(), &edits);
        let new = self.with_captions(redrawn, &uncommented, &old, start).ok_or(Refusal::NoStyle)?;
        if !keeps_comments(&source[start..], &new[start..], ends_line) {
            return Err(Refusal::Comment);
        }
        Ok(new[start..].into())
    }

    /// Parses the pictures that are `source` from byte `start` on.
    pub fn parse_call(&self, source: &str, start: usize) -> Option<Document> {
        let options = Options::call(self.purpose, self.notation, start);
        grid_syntax::parse(&rust::erase_comments(source, start), options).ok()
    }

    /// Edits the captions of a call whose frames have been `redrawn`. Returns `None` unless the result
    /// parses as it should. `old` was parsed from `old_text`.
    fn with_captions(
        &self,
        redrawn: String,
        old_text: &str,
        old: &Document,
        start: usize,
    ) -> Option<String> {
        let between = self.parse_call(&redrawn, start).filter(|new| self.is_done(old, new))?;
        if old.captions.is_empty() {
            return Some(redrawn);
        }
        let uncommented = rust::erase_comments(&redrawn, start);
        let edits = captions::edits((old_text, old), (&uncommented, &between), &self.captions);
        let text = apply(&redrawn, 0..redrawn.len(), &edits);
        let new = self.parse_call(&text, start)?;
        let wanted = old
            .captions
            .iter()
            .zip(&self.captions)
            .map(|(old, new)| new.unwrap_or(&old.literal.text));
        let has_captions = new.captions.iter().map(|caption| &caption.literal.text).eq(wanted);
        (has_captions && self.is_done(old, &new)).then_some(text)
    }

    fn items(&self, text: EditedText<'_>, old: &Document) -> Option<Vec<Edit>> {
        let mut edits = Vec::new();
        let mut line = 0;
        let mut searched = 0;
        for item in &old.items {
            if !self.redraws_any(item.frames.clone()) {
                continue;
            }
            // Many items can share one long line, so each search starts where the last one ended.
            let at = item.span.start;
            match line_start(&text.text[searched..], at - searched) {
                0 => {}
                start => line = searched + start,
            }
            searched = at;
            let margin = &text.text[line..skip_whitespace(&text.text[..at], line)];
            let editor = FrameEditor { rewriter: self, text, old, quoting: item.quoting() };
            let editor =
                ItemEditor { editor, item, margin, starts_line: line + margin.len() == at };
            edits.extend(editor.edits()?);
        }
        Some(edits)
    }
}

/// Whether `new` has the comments of `old`, and none of them hides the code that follows.
fn keeps_comments(old: &str, new: &str, ends_line: bool) -> bool {
    let texts = |source: &str| -> Vec<String> {
        rust::comments(source, 0).into_iter().map(|span| source[span].into()).collect()
    };
    let ends_with_line_comment = rust::comments(new, 0)
        .last()
        .is_some_and(|last| last.end == new.len() && new[last.clone()].starts_with("//"));
    texts(old) == texts(new) && (ends_line || !ends_with_line_comment)
}

/// An editor would trim such a space, and so change the picture.
fn has_trailing_space(text: &str) -> bool {
    text.contains(" \n") || text.contains(" \r")
}

struct ItemEditor<'a> {
    editor: FrameEditor<'a>,
    item: &'a CallItem,
    /// The indentation of the item's first line.
    margin: &'a str,
    starts_line: bool,
}

impl ItemEditor<'_> {
    /// An item with one frame and no arrow can be checked on its own, and can change its style.
    fn edits(&self) -> Option<Vec<Edit>> {
        let FrameEditor { rewriter, old, quoting, .. } = self.editor;
        let item = self.item;
        let arrows = old.arrows_after(item.frames.start);
        let has_arrow = !item.has_own_text()
            && matches!(arrows, [first, ..] if first.span.start < item.span.end);
        if item.frames.len() > 1 || has_arrow || quoting == Quoting::Beside {
            return self.in_place();
        }
        let redraw = rewriter.redraw(item.frames.start)?;
        let purpose = rewriter.purpose.of_one_picture();
        if let Some(edits) = self.in_place()
            && redraw.is_parsed_from(&self.edited(&edits), quoting, purpose, rewriter.notation)
        {
            return Some(edits);
        }
        // The comma after the last row is outside the item, so the rows must become a list.
        let quoting = if quoting == Quoting::Strings { Quoting::List } else { quoting };
        let style = Style { quoting, layout: old.frames[item.frames.start].layout };
        let indent = Indent {
            newline: &format!("{}{}", self.editor.text.newline, self.margin),
            step: if self.margin.ends_with('\t') { "\t" } else { "    " },
        };
        let mut sources = redraw.sources(style, rewriter.purpose, rewriter.notation, indent);
        let text = sources.find(|new| !has_trailing_space(new))?;
        Some(std::vec![Edit { span: item.span.clone(), text }])
    }

    /// The edits that keep the item's style.
    fn in_place(&self) -> Option<Vec<Edit>> {
        let editor = self.editor;
        let frames = self.item.frames.clone();
        match &self.item.kind {
            ItemKind::String(value) => {
                let source = editor.text.text;
                let text = EditedText {
                    text: &value.text,
                    uncommented: &value.text,
                    newline: "\n",
                    ..editor.text
                };
                let edits = string::in_source(
                    source,
                    value,
                    &FrameEditor { text, ..editor }.frames(frames)?,
                )?;
                let adds_trailing_space = has_trailing_space(&self.edited(&edits))
                    && !has_trailing_space(&source[self.item.span.clone()]);
                (!adds_trailing_space).then_some(edits)
            }
            ItemKind::Strings | ItemKind::List => {
                Some(std::vec![editor.list(frames.start, &self.before_new_row())?])
            }
            _ => editor.frames(frames),
        }
    }

    /// The whitespace to put before a new row of a list. It copies what is before the last row.
    fn before_new_row(&self) -> String {
        let EditedText { text, newline, .. } = self.editor.text;
        let frame = &self.editor.old.frames[self.item.frames.start];
        let gap = match &frame.rows[..] {
            [.., before, last] => before.end..last.start,
            [_] if self.starts_line && self.editor.quoting == Quoting::Strings => {
                return format!("{newline}{}", self.margin);
            }
            [only] => frame.span.start..only.start,
            [] => 0..0,
        };
        if text[gap.clone()].contains('\n') {
            format!("{newline}{}", indent(text, gap.end))
        } else {
            " ".into()
        }
    }

    /// The item's text after these edits, which may go on past its end.
    fn edited(&self, edits: &[Edit]) -> String {
        let end = edits.last().map_or(0, |last| last.span.end).max(self.item.span.end);
        apply(self.editor.text.text, self.item.span.start..end, edits)
    }
}
