//! The edits that keep a frame in its form: what changes in it, and where that goes.

use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::forms::source;
use grid_syntax::literal::{self, Literal};
use grid_syntax::text::{indent, line_end, line_start};
use grid_syntax::{Document, Form, Frame, Gather, Span, Style};

use super::band::{self, LaneChange};
use super::change::{Change, parts};
use super::rewriter::{Extent, Rewriter};
use super::rows::{self, Between};
use super::sheet::{BandMap, Edit, EditedText};
use super::{rematch, respell};

impl Rewriter<'_> {
    /// The edits of frames that are laid out in the sheet itself.
    pub(super) fn in_text(
        &self,
        sheet: EditedText<'_>,
        old: &Document,
        frames: Span,
        form: Form,
        reach: Extent,
    ) -> Option<Vec<Edit>> {
        let (mut edits, mut first) = (Vec::new(), frames.start);
        for band in old.frames[frames.clone()].chunk_by(|a, b| a.band == b.band) {
            let indices = first..first + band.len();
            first = indices.end;
            if indices.clone().all(|n| self.redraw(n).is_none()) {
                continue;
            }
            if band[0].fences.is_none() && form != Form::Beside {
                edits.extend(self.in_lines(sheet, &band[0], indices.start, form, reach)?);
                continue;
            }
            // An arrow below the band, or outside its string, is no part of it.
            let end = line_end(sheet.text, band.iter().map(|frame| frame.span.end).max()?);
            let is_own =
                |n: usize| n + 1 < frames.end || matches!(form, Form::Tokens | Form::Beside);
            let arrows = |n: usize| {
                old.arrows_after(n)
                    .filter(|arrow| is_own(n) && (n + 1 < indices.end || arrow.start < end))
                    .list()
            };
            let spans = band.iter().flat_map(parts).chain(indices.clone().flat_map(arrows));
            let chart = BandMap::new(sheet, &spans.list());
            let lane = |(n, frame)| {
                Some(LaneChange {
                    parts: parts(frame),
                    arrows: arrows(n),
                    change: self.change(sheet, Some(&chart), frame, n, form, reach)?,
                })
            };
            let lanes = indices.clone().zip(band).map(lane).gather::<Option<Vec<_>>>()?;
            match &lanes[..] {
                [LaneChange { parts, arrows, change }]
                    if form != Form::Beside
                        && arrows.iter().all(|arrow| arrow.start >= band[0].span.end) =>
                {
                    let lead = format!(
                        "{}{}",
                        sheet.newline,
                        indent(sheet.text, parts[parts.len() - 1].start)
                    );
                    edits.extend(place_alone(sheet, parts, change, Between::Nothing, &lead)?);
                }
                _ => edits.extend(band::edits(sheet, &chart, &lanes)),
            }
        }
        Some(edits)
    }

    /// The edits of a frame whose rows are the lines of a string or a file.
    fn in_lines(
        &self,
        sheet: EditedText<'_>,
        frame: &Frame,
        n: usize,
        form: Form,
        reach: Extent,
    ) -> Option<Vec<Edit>> {
        let lines = match self.change(sheet, None, frame, n, form, reach)? {
            Change::Resized(lines) => lines,
            change => return place_alone(sheet, &frame.rows, &change, Between::Nothing, ""),
        };
        let margin = sheet.text[line_start(sheet.text, frame.span.start)..frame.span.start]
            .trim_start_matches('\u{feff}');
        let row = |(y, (row, _)): (usize, &(String, _))| match y {
            0 => row.clone(),
            _ => format!("{}{}{row}", sheet.newline, if row.is_empty() { "" } else { margin }),
        };
        Some([(frame.span.clone(), lines.iter().enumerate().map(row).gather())].into())
    }

    /// The edits of a frame whose rows are strings with commas between.
    pub(super) fn in_list(
        &self,
        sheet: EditedText<'_>,
        frame: &Frame,
        n: usize,
        form: Form,
        (margin, starts_line): (&str, bool),
        reach: Extent,
    ) -> Option<Vec<Edit>> {
        let lead = match &frame.rows[..] {
            [.., before, last] if sheet.text[before.end..last.start].contains('\n') => {
                format!("{}{}", sheet.newline, indent(sheet.text, last.start))
            }
            [only] if sheet.text[frame.span.start..only.start].contains('\n') => {
                format!("{}{}", sheet.newline, indent(sheet.text, only.start))
            }
            [_] if starts_line && form == Form::Rows => format!("{}{margin}", sheet.newline),
            _ => " ".into(),
        };
        place_alone(
            sheet,
            &frame.rows,
            &self.change(sheet, None, frame, n, form, reach)?,
            Between::Commas,
            &lead,
        )
    }

    /// `None` if frame `n` cannot hold the board in its layout. A fenced one needs its `chart`.
    fn change(
        &self,
        sheet: EditedText<'_>,
        chart: Option<&BandMap>,
        frame: &Frame,
        n: usize,
        form: Form,
        reach: Extent,
    ) -> Option<Change> {
        let Some(redraw) = self.redraw(n) else { return Some(Change::Kept) };
        let new = redraw.sketch(frame.layout)?;
        if reach == Extent::Cells && new.size() == frame.sketch.size() && !new.is_empty() {
            return Some(Change::Respelled(match chart.filter(|_| frame.layout.is_fenced()) {
                Some(chart) => respell::fenced(sheet, chart, frame, new, form),
                None => respell::unfenced(sheet, frame, new, form, self.purpose, self.notation)?,
            }));
        }
        let mut from = rematch::rows(&frame.sketch, new);
        if frame.layout.is_fenced() {
            from = [Some(0)]
                .into_iter()
                .chain(from.into_iter().map(|y| Some(y? + 1)))
                .chain([Some(frame.rows.len() + 1)])
                .list();
        }
        let line = |(line, from): (String, Option<usize>)| {
            if !matches!(form, Form::Rows | Form::List | Form::Beside) {
                return (line, from);
            }
            // A row that is still there keeps its spelling.
            let old = from
                .and_then(|y| Literal::read(sheet.text, frame.rows[y].start))
                .filter(|old| old.text == line);
            (old.map_or_else(|| literal::string(&line), |old| sheet.text[old.span].into()), from)
        };
        let lines =
            source::lines(new, Style { form, layout: frame.layout }, self.purpose, self.notation);
        Some(Change::Resized(lines.into_iter().zip(from).map(line).list()))
    }
}

fn place_alone(
    sheet: EditedText<'_>,
    parts: &[Span],
    change: &Change,
    between: Between,
    lead: &str,
) -> Option<Vec<Edit>> {
    Some(match change {
        Change::Kept => Vec::new(),
        Change::Respelled(new) => rows::respelled(sheet, parts, new),
        Change::Resized(lines) => [rows::resized(sheet, parts, lines, between, lead)?].into(),
    })
}
