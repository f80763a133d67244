//! A picture that keeps its size: only the cells that differ change, and the blanks that line them up.

use std::borrow::ToOwned;
use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::forms::{fenced, unfenced};
use grid_syntax::literal::escape;
use grid_syntax::number::is_number;
use grid_syntax::text::{advance, is_hidden, width};
use grid_syntax::{Form, Frame, Layout, Notation, Purpose, Sketch};

use super::change::Part;
use super::sheet::{BandMap, Edit, EditedText, apply};

/// The rows of a picture without fences. `None` if a raw string cannot hold one of them.
pub(super) fn unfenced(
    sheet: EditedText<'_>,
    frame: &Frame,
    new: &Sketch,
    form: Form,
    purpose: Purpose,
    notation: Notation<'_>,
) -> Option<Vec<Part>> {
    let (cols, is_quoted) = (new.size().0, matches!(form, Form::Rows | Form::List | Form::Beside));
    let row = |(y, row): (usize, &grid_syntax::Span)| {
        let cells = y * cols..(y + 1) * cols;
        let written = cells.start
            + cells.clone().take_while(|&index| !frame.cell_span(index).is_empty()).count();
        let is_changed = |&index: &usize| frame.sketch.symbol(index) != new.symbol(index);
        let mut edits = Vec::<Edit>::from_iter(
            (cells.start..written)
                .filter(is_changed)
                .map(|index| (frame.cell_span(index), new.symbol(index).text().into())),
        );
        if let Some(last) = (written..cells.end).rfind(is_changed) {
            let gap = if notation.spaced && written > cells.start { " " } else { "" };
            edits.push((
                frame.cell_span(last),
                gap.to_owned()
                    + &unfenced::write_row(
                        &mut (written..=last).map(|index| new.symbol(index)),
                        notation,
                    ),
            ));
        }
        for (_, glyph) in edits.iter_mut().filter(|_| is_quoted) {
            if !sheet.text[row.clone()].starts_with('r') {
                escape(&std::mem::take(glyph), '"', glyph);
            } else if glyph.contains(is_hidden) {
                return None;
            }
        }
        let mut text = apply(sheet.text, row.clone(), &edits);
        if purpose == Purpose::Printed && !edits.is_empty() {
            text.truncate(text.trim_end().len());
        }
        Some(Part { text, shift: 0 })
    };
    frame.rows.iter().enumerate().map(row).gather()
}

/// A cell of a fenced picture: the screen columns that it takes, and its new spelling.
struct Respelling {
    old: Range<usize>,
    text: String,
}

/// The fences and rows of a fenced picture.
pub(super) fn fenced(
    sheet: EditedText<'_>,
    chart: &BandMap,
    frame: &Frame,
    new: &Sketch,
    form: Form,
) -> Vec<Part> {
    let (cols, fence) = (
        new.size().0,
        chart.spot(&frame.fences.as_ref().map_or(0..0, |fences| fences[0].clone())).columns.clone(),
    );
    let mut words = Vec::new();
    for (y, row) in frame.rows.iter().enumerate() {
        let last_changed = (y * cols..(y + 1) * cols)
            .rfind(|&index| frame.sketch.symbol(index) != new.symbol(index));
        let (mut at, mut column) = (row.start, chart.spot(row).columns.start);
        for index in y * cols..(y + 1) * cols {
            let span = frame.cell_span(index);
            let start = advance(column, &sheet.blanked[at..span.start], sheet.tab);
            (at, column) = (span.end, start + width(&sheet.text[span.clone()]));
            let is_same = frame.sketch.symbol(index) == new.symbol(index);
            let text = if is_same && !(span.is_empty() && Some(index) < last_changed) {
                sheet.text[span].into()
            } else {
                fenced::spell(new.symbol(index), form).into()
            };
            words.push(Respelling { old: start..column, text });
        }
    }
    let is_flush = cols == 1 && words.iter().all(|word| word.old.start == words[0].old.start);
    let is_ragged = words.iter().any(|word| word.old.is_empty());
    let is_realigned = frame.layout != Layout::Plain
        && !is_flush
        && !is_ragged
        && words.iter().any(|word| width(&word.text) != word.old.len());
    let starts = is_realigned.then(|| realign(&words, cols, fence.start)).flatten();

    let row = |y: usize| {
        let mut text = String::new();
        for index in y * cols..(y + 1) * cols {
            if index % cols > 0 {
                let gap = frame.cell_span(index - 1).end..frame.cell_span(index).start;
                let wanted = starts.as_ref().map(|starts| {
                    starts[index] - starts[index - 1] - width(&words[index - 1].text)
                });
                match wanted.filter(|&wanted| {
                    wanted != words[index].old.start - words[index - 1].old.end
                        && !sheet.has_comment(gap.clone())
                }) {
                    Some(wanted) => text.extend(std::iter::repeat_n(' ', wanted)),
                    None if gap.is_empty() && !words[index].text.is_empty() => text.push(' '),
                    None => text.push_str(&sheet.text[gap]),
                }
            }
            text.push_str(&words[index].text);
        }
        Part {
            text,
            shift: starts
                .as_ref()
                .map_or(0, |starts| starts[y * cols] as isize - words[y * cols].old.start as isize),
        }
    };

    let was_full =
        frame.layout == Layout::Aligned && words.iter().all(|word| word.old.end <= fence.end);
    let end =
        starts.iter().flatten().zip(&words).map(|(start, word)| start + width(&word.text)).max();
    let len = match end.filter(|_| was_full) {
        _ if cols == 1 || words.iter().all(|word| width(&word.text) <= 1) => {
            fenced::shortest_fence(cols)
        }
        Some(end) => fence.len().max(end - fence.start),
        None => fence.len(),
    };
    let fence = || Part { text: "=".repeat(len), shift: 0 };
    [fence()].into_iter().chain((0..frame.rows.len()).map(row)).chain([fence()]).list()
}

/// The screen column at which each word starts once the new ones fit, if the old ones were lined up.
/// A column takes spare blanks beside it before it pushes the next one, and never gets narrower.
fn realign(words: &[Respelling], cols: usize, margin: usize) -> Option<Vec<usize>> {
    let mut starts = std::vec![0; words.len()];
    let (mut old_end, mut free, mut pushed) =
        (None, margin.min(words.iter().map(|word| word.old.start).min()?), 0);
    for x in 0..cols {
        let column = || words.iter().skip(x).step_by(cols);
        let old =
            column().map(|word| word.old.start).min()?..column().map(|word| word.old.end).max()?;
        if old_end.replace(old.end).is_some_and(|end| end >= old.start) {
            return None;
        }
        let room = column().map(|word| width(&word.text)).max()?.max(old.len());
        // The share of the spare columns that goes left of a word, in halves.
        let halves = match (
            column().all(|word| word.old.start == old.start),
            column().all(|word| word.old.end == old.end),
        ) {
            (true, true) if column().any(|word| word.text.starts_with('[')) => 1,
            (true, true) if column().any(|word| is_number(&word.text)) => 2,
            (true, _) => 0,
            (false, true) => 2,
            (false, false) => 1,
        };
        let grown = (room - old.len()) * halves / 2;
        let start = (old.start + pushed).saturating_sub(grown).max(free);
        (pushed, free) = (start + grown - old.start, start + room + 1);
        for (y, word) in column().enumerate() {
            let is_unmoved = room == old.len() && width(&word.text) == word.old.len();
            starts[y * cols + x] = start
                + if is_unmoved {
                    word.old.start - old.start
                } else {
                    (room - width(&word.text)) * halves / 2
                };
        }
    }
    Some(starts)
}
