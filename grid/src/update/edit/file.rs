//! Rewriting a file of pictures.

use std::format;
use std::string::String;

use grid_syntax::text::{after_bom, line_break, line_end};
use grid_syntax::write::Indent;
use grid_syntax::{Document, Options, Origin, Purpose, Quoting, Style};

use super::frames::FrameEditor;
use super::rewriter::Rewriter;
use super::text::{EditedText, apply};
use crate::update::refusal::Refusal;

impl Rewriter<'_> {
    /// The new text of a file of pictures.
    pub fn file(&self, text: &str) -> Result<String, Refusal> {
        let old = self.parse_file(text).ok_or(Refusal::Changed)?;
        let newline = match line_break(text, line_end(text, 0)) {
            "" => "\n",
            newline => newline,
        };
        let edited = EditedText { text, uncommented: text, newline, tab: old.tab };
        let is_right =
            |new: &String| self.parse_file(new).is_some_and(|new| self.is_done(&old, &new));
        self.file_in_place(edited, &old)
            .filter(is_right)
            .or_else(|| self.whole_file(&old, &text[..after_bom(text)], newline).filter(is_right))
            .ok_or(Refusal::NoStyle)
    }

    fn file_in_place(&self, text: EditedText<'_>, old: &Document) -> Option<String> {
        // An empty file has no picture to edit.
        if old.frames[0].span.is_empty() {
            return None;
        }
        let editor = FrameEditor { rewriter: self, text, old, quoting: Quoting::Text };
        Some(apply(text.text, 0..text.text.len(), &editor.frames(0..old.frames.len())?))
    }

    /// A file can hold all the frames of a story, or only one, which may be empty.
    pub fn parse_file(&self, text: &str) -> Option<Document> {
        let notation = self.notation;
        let parse =
            |purpose| grid_syntax::parse(text, Options { purpose, origin: Origin::File, notation });
        parse(self.purpose).or_else(|_| parse(Purpose::Expected)).ok()
    }

    /// Writes a file that holds one picture from scratch, in the first layout that works.
    fn whole_file(&self, old: &Document, bom: &str, newline: &str) -> Option<String> {
        let [only] = &old.frames[..] else { return None };
        let purpose = self.purpose.of_one_picture();
        let indent = Indent { newline, step: "" };
        let new = self
            .redraw(0)?
            .sources(Style::text(only.layout), purpose, self.notation, indent)
            .next()?;
        Some(format!("{bom}{new}{newline}"))
    }
}
