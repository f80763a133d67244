//! Choosing how much of each picture is written anew, and checking the result.

use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::forms::source::Indent;
use grid_syntax::text::{after_bom, line_break, line_end, line_start, skip_blanks};
use grid_syntax::{
    CallItem, Document, Form, Frame, Gather, ItemKind, Notation, Options, Origin, Purpose, Style,
    comments,
};

use super::sheet::{Edit, EditedText, apply};
use super::string;
use crate::mismatch::Redraw;
use crate::update::refusal::Refusal;

pub(crate) struct Rewriter<'a> {
    pub purpose: Purpose,
    pub notation: Notation<'a>,
    /// By the index of the frame in the text, and in that order. A file in a call counts as one frame.
    pub redraws: Vec<(usize, &'a Redraw)>,
}

/// How much of a picture is written anew, from the least.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Cells,
    Rows,
}

impl Rewriter<'_> {
    /// The new text of a macro's pictures, which are `source` from byte `start` on. Unless that
    /// `ends_line`, more code follows it.
    pub fn call(
        &self,
        source: &str,
        start: usize,
        newline: &str,
        ends_line: bool,
    ) -> Result<String, Refusal> {
        let read = |text: &str| {
            grid_syntax::read(
                &comments::blank(text, start),
                Options::call(self.purpose, self.notation, start),
            )
        };
        let (old, blanked) =
            (read(source).map_err(|_| Refusal::OtherMacro)?, comments::blank(source, start));
        let sheet = EditedText { text: source, blanked: &blanked, newline, tab: old.tab };
        let attempt = |reach| {
            let (mut edits, mut line) = (Vec::new(), 0..0);
            for item in old
                .items
                .iter()
                .filter(|item| item.frames.clone().any(|n| self.redraw(n).is_some()))
            {
                // Items may share one long line, which is searched only once.
                line = Some(line_start(&source[line.end..], item.span.start - line.end))
                    .filter(|&at| at > 0)
                    .map_or(line.start, |at| line.end + at)..item.span.start;
                let margin = &source[line.start..skip_blanks(&source[..line.end], line.start)];
                edits.extend(self.item(
                    sheet,
                    &old,
                    item,
                    (margin, line.start + margin.len() == line.end),
                    reach,
                )?);
            }
            Some(apply(source, 0..source.len(), &edits))
                .filter(|new| read(new).is_ok_and(|read| self.is_met(&old, &read)))
        };
        let mut new =
            attempt(Extent::Cells).or_else(|| attempt(Extent::Rows)).ok_or(Refusal::NoForm)?;
        let (old_comments, new_comments) =
            (comments::find(source, start), comments::find(&new, start));
        let hides_code = !ends_line
            && new_comments
                .last()
                .is_some_and(|last| last.end == new.len() && new[last.clone()].starts_with("//"));
        if hides_code
            || !old_comments
                .iter()
                .map(|span| &source[span.clone()])
                .eq(new_comments.iter().map(|span| &new[span.clone()]))
        {
            return Err(Refusal::Comment);
        }
        Ok(new.split_off(start))
    }

    /// The new text of a file of pictures.
    pub fn file(&self, text: &str) -> Result<String, Refusal> {
        // One frame of a story may have a file to itself, and be blank.
        let read_as = |text: &str, purpose| {
            grid_syntax::read(
                text,
                Options { purpose, origin: Origin::File, notation: self.notation },
            )
        };
        let read =
            |text: &str| read_as(text, self.purpose).or_else(|_| read_as(text, Purpose::Expected));
        let old = read(text).map_err(|_| Refusal::Changed)?;
        let newline = Some(line_break(text, line_end(text, 0)))
            .filter(|newline| !newline.is_empty())
            .unwrap_or("\n");
        let sheet = EditedText { text, blanked: text, newline, tab: old.tab };
        let in_place = |reach| {
            Some(apply(
                text,
                0..text.len(),
                &self.in_text(sheet, &old, 0..old.frames.len(), Form::Text, reach)?,
            ))
        };
        let afresh = || {
            let ([only], Some(redraw)) = (&old.frames[..], self.redraw(0)) else { return None };
            let purpose =
                if self.purpose == Purpose::Frames { Purpose::Expected } else { self.purpose };
            let new = redraw
                .sources(
                    Style { form: Form::Text, layout: only.layout },
                    purpose,
                    self.notation,
                    Indent { newline, step: "" },
                )
                .next()?;
            Some(format!("{}{new}{newline}", &text[..after_bom(text)]))
        };
        let is_right = |new: &String| read(new).is_ok_and(|read| self.is_met(&old, &read));
        let mut edited = [Extent::Cells, Extent::Rows]
            .into_iter()
            .filter(|_| !old.frames[0].span.is_empty())
            .filter_map(in_place);
        edited.find(is_right).or_else(|| afresh().filter(is_right)).ok_or(Refusal::NoForm)
    }

    pub(super) fn redraw(&self, n: usize) -> Option<&Redraw> {
        self.redraws.binary_search_by_key(&n, |redraw| redraw.0).ok().map(|at| self.redraws[at].1)
    }

    /// Whether each frame of `new` is as it should be, and no arrow has come or gone.
    fn is_met(&self, old: &Document, new: &Document) -> bool {
        let is_right = |(n, (old, new)): (usize, (&Frame, &Frame))| {
            self.redraw(n).map_or(old.sketch == new.sketch, |redraw| redraw.is_met_by(new))
        };
        let arrows = |document: &Document| {
            document.arrows.iter().map(|arrow| (arrow.after, arrow.span.len())).list()
        };
        old.frames.len() == new.frames.len()
            && arrows(old) == arrows(new)
            && old.frames.iter().zip(&new.frames).enumerate().all(is_right)
    }

    /// The edits of an item with this margin, and whether it starts its line. One that holds a
    /// single frame may take another form.
    fn item(
        &self,
        sheet: EditedText<'_>,
        old: &Document,
        item: &CallItem,
        (margin, starts_line): (&str, bool),
        reach: Extent,
    ) -> Option<Vec<Edit>> {
        let (form, first) = (item.form(), item.frames.start);
        let new_text = |edits: &[Edit]| {
            apply(
                sheet.text,
                item.span.start..edits.last().map_or(0, |last| last.0.end).max(item.span.end),
                edits,
            )
        };
        let has_trailing_blank = |text: &str| text.contains(" \n") || text.contains(" \r");
        let survives_trimming = |new: &str| {
            !item.has_own_text()
                || !has_trailing_blank(new)
                || has_trailing_blank(&sheet.text[item.span.clone()])
        };
        let in_place = |reach| {
            let edits = match &item.kind {
                ItemKind::String(value) => {
                    let inner = EditedText {
                        text: &value.text,
                        blanked: &value.text,
                        newline: "\n",
                        ..sheet
                    };
                    string::in_source(
                        sheet.text,
                        value,
                        self.in_text(inner, old, item.frames.clone(), form, reach)?,
                    )?
                }
                ItemKind::Rows | ItemKind::List => self.in_list(
                    sheet,
                    &old.frames[first],
                    first,
                    form,
                    (margin, starts_line),
                    reach,
                )?,
                _ => self.in_text(sheet, old, item.frames.clone(), form, reach)?,
            };
            (!item.has_own_text() || survives_trimming(&new_text(&edits))).then_some(edits)
        };
        let has_arrow = old.arrows_after(first).any(|arrow| arrow.start < item.span.end)
            && !item.has_own_text();
        if item.frames.len() > 1 || has_arrow || form == Form::Beside {
            return in_place(reach);
        }
        let (redraw, purpose) = (
            self.redraw(first)?,
            if self.purpose == Purpose::Frames { Purpose::Expected } else { self.purpose },
        );
        let is_right =
            |edits: &Vec<Edit>| redraw.is_read_from(&new_text(edits), form, purpose, self.notation);
        [reach, Extent::Rows].into_iter().filter_map(in_place).find(is_right).or_else(|| {
            // The comma after the last row is outside the item, so a list is the form that can follow.
            let style = Style {
                form: if form == Form::Rows { Form::List } else { form },
                layout: old.frames[first].layout,
            };
            let indent = Indent {
                newline: &format!("{}{margin}", sheet.newline),
                step: if margin.ends_with('\t') { "\t" } else { "    " },
            };
            let new = redraw
                .sources(style, self.purpose, self.notation, indent)
                .find(|new| !has_trailing_blank(new))?;
            Some([(item.span.clone(), new)].into())
        })
    }
}
