//! The new text of a macro's pictures. It knows no files.

use std::borrow::ToOwned;
use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::body::{self, Form, Item};
use grid_syntax::literal::{self, Literal, Quotes};
use grid_syntax::text::{indent, line_start};
use grid_syntax::write::{Indent, Medium, lines};
use grid_syntax::{Holder, Layout, Picture, Span, Want};

use super::band;
use super::refusal::Refusal;
use crate::assertions::Verdict;
use crate::report::{Redraw, read_back};

/// Text to put in place of a span.
pub(super) type Edit = (Span, String);

/// The text to put in place of `span`, the pictures of a macro call in `file`.
pub(super) fn picture(file: &str, span: &Span, verdict: &Verdict) -> Result<String, Refusal> {
    let line = line_start(file, span.start);
    let (source, start) = (&file[line..span.end], span.start - line);
    let blanked = body::blank_comments(source, start);
    let (items, old) = read_back(source, start, verdict.want).ok_or(Refusal::OtherMacro)?;
    let redraw =
        |n: usize| verdict.redraws.iter().find(|redraw| redraw.0 == n).map(|redraw| &redraw.1);
    let is_crlf = file[line..].split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
    let rewriter = Rewriter {
        source: &blanked,
        want: verdict.want,
        line_end: if is_crlf { "\r\n" } else { "\n" },
    };

    // Items are rewritten from the last, so that the spans of those before stay true. A way to
    // rewrite one is taken only if the whole call then reads as it should.
    let (mut text, mut rank) = (source.to_owned(), old.len());
    for item in items.iter().rev() {
        rank -= item.pictures.len();
        let redraws: Vec<_> = (rank..rank + item.pictures.len()).map(redraw).collect();
        if redraws.iter().all(Option::is_none) {
            continue;
        }
        let is_right = |new: &str| {
            let read =
                read_back(new, start, verdict.want).filter(|(_, read)| read.len() == old.len());
            read.is_some_and(|(_, read)| {
                let mut pictures = read.iter().zip(&old).enumerate();
                pictures.all(|(n, (new, old))| {
                    redraw(n)
                        .filter(|_| n >= rank)
                        .map_or(new == old, |redraw| redraw.is_met_by(new))
                })
            })
        };
        let ways = [Rewriter::in_place, Rewriter::afresh].into_iter();
        let ways = ways.filter_map(|way| way(&rewriter, item, &redraws));
        let mut results = ways.map(|edits| (apply(&text, &edits), edits));
        let (new, edits) = results.find(|(new, _)| is_right(new)).ok_or(Refusal::NoForm)?;
        if edits.iter().any(|(span, _)| source[span.clone()] != blanked[span.clone()]) {
            return Err(Refusal::Comment);
        }
        text = new;
    }
    Ok(text.split_off(start))
}

/// `text` with these edits, which are in order.
fn apply(text: &str, edits: &[Edit]) -> String {
    let mut text = text.to_owned();
    edits.iter().rev().for_each(|(span, new)| text.replace_range(span.clone(), new));
    text
}

struct Rewriter<'a> {
    /// The call, with its comments blanked.
    source: &'a str,
    want: Want,
    line_end: &'a str,
}

impl Rewriter<'_> {
    /// Edits that keep the item's form and change only the pictures that differ.
    fn in_place(&self, item: &Item, redraws: &[Option<&Redraw>]) -> Option<Vec<Edit>> {
        let medium = Medium::of(item.heads().next()?.style.holder, self.want);
        let draw = |(picture, redraw): (&Picture, &Option<&Redraw>)| match redraw {
            Some(redraw) => redraw
                .sketch(picture.layout)
                .map(|sketch| Some(lines(sketch, picture.layout, medium))),
            None => Some(None),
        };
        let drawn: Vec<_> = item.pictures.iter().zip(redraws).map(draw).collect::<Option<_>>()?;
        match &item.form {
            Form::Tokens => Some(band::edits(self.source, &item.pictures, &drawn, self.line_end)),
            Form::String(string) => self.in_string(item, string, &drawn),
            Form::Rows { rows, .. } => self.in_rows(rows, drawn[0].as_ref()?),
        }
    }

    /// One edit that replaces an item of one picture, in the nearest form that holds the board.
    fn afresh(&self, item: &Item, redraws: &[Option<&Redraw>]) -> Option<Vec<Edit>> {
        let [Some(redraw)] = redraws else { return None };
        let margin = indent(self.source, item.span.start);
        let step = if margin.ends_with('\t') { "\t" } else { "    " };
        let mut style = item.heads().next()?.style;
        // The comma after the last row is outside the item, so a list is the form that can follow.
        if style.holder == Holder::Rows {
            style.holder = Holder::List;
        }
        let new = redraw.source(
            style,
            self.want,
            Indent { newline: &format!("{}{margin}", self.line_end), step },
        )?;
        Some([(item.span.clone(), new)].into())
    }

    fn in_string(
        &self,
        item: &Item,
        string: &Literal,
        drawn: &[Option<Vec<String>>],
    ) -> Option<Vec<Edit>> {
        let (text, place) = (&string.text, |at| item.span.start + string.source_offset(at));
        // A line break is spelled as the string's first one is: as itself, or as `\n`.
        let line_break = text.find('\n').map(|at| &self.source[place(at)..place(at + 1)]);
        let edits = if item.pictures[0].layout == Layout::Packed {
            let edit = |(picture, lines): (&Picture, &Option<Vec<String>>)| {
                let margin = &text[line_start(text, picture.span.start)..picture.span.start];
                let lines = lines.as_ref()?.iter().enumerate();
                let rows = lines.map(|(y, row)| match y {
                    0 => row.clone(),
                    _ if row.is_empty() => "\n".into(),
                    _ => format!("\n{margin}{row}"),
                });
                Some((picture.span.clone(), rows.collect()))
            };
            item.pictures.iter().zip(drawn).filter_map(edit).collect()
        } else {
            band::edits(text, &item.pictures, drawn, "\n")
        };

        let spell = |line: &str| match string.quotes {
            Quotes::Raw(_) => line.to_owned(),
            _ => escape_keeping_indent(line),
        };
        let in_source = |(span, new): Edit| {
            let lines: Vec<_> = new.split('\n').map(spell).collect();
            let line_break = if lines.len() > 1 { line_break? } else { "" };
            Some((place(span.start)..place(span.end), lines.join(line_break)))
        };
        let mut edits: Vec<_> = edits.into_iter().map(in_source).collect::<Option<_>>()?;
        if let Quotes::Raw(hashes) = string.quotes {
            // The compiler refuses some hidden characters in a literal unless they are escaped.
            let is_hidden = |c: char| !c.is_ascii_whitespace() && grid_syntax::text::is_hidden(c);
            if edits.iter().any(|edit| edit.1.contains(is_hidden)) {
                return None;
            }
            let runs = edits.iter().flat_map(|edit| edit.1.split('"').skip(1));
            let needed =
                runs.map(|after| 1 + after.len() - after.trim_start_matches('#').len()).max();
            let more = "#".repeat(needed.unwrap_or(0).saturating_sub(hashes));
            let (open, close) = (item.span.start + 1, item.span.end);
            edits.insert(0, (open..open, more.clone()));
            edits.push((close..close, more));
        }
        Some(edits)
    }

    fn in_rows(&self, old: &[(usize, Literal)], new: &[String]) -> Option<Vec<Edit>> {
        let ((start, first), (last_start, last)) = (old.first()?, old.last()?);
        let margin = indent(self.source, *start);
        let separator = match old.get(1) {
            Some((second, _)) => self.source[start + first.len..*second].to_owned(),
            None if line_start(self.source, *start) + margin.len() == *start => {
                format!(",{}{margin}", self.line_end)
            }
            None => ", ".into(),
        };
        // A row that is still there keeps its spelling.
        let spell = |(y, row): (usize, &String)| match old.get(y).filter(|old| old.1.text == *row) {
            Some((at, literal)) => self.source[*at..at + literal.len].to_owned(),
            None => literal::string(row),
        };
        let rows: Vec<_> = new.iter().enumerate().map(spell).collect();
        Some([(*start..last_start + last.len, rows.join(&separator))].into())
    }
}

/// A line as it is written in a string, with the tabs that indent it left as they are.
fn escape_keeping_indent(line: &str) -> String {
    let mut out = String::new();
    for (n, part) in line.split('\t').enumerate() {
        out.extend((n > 0).then_some('\t'));
        literal::escape(part, '"', &mut out);
    }
    out
}
