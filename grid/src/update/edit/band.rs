//! Placing the new lines of frames that stand side by side. Those to the right of a frame move with
//! its edge, and each comment stays on its line.

use std::string::String;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::Span;
use grid_syntax::text::{advance, indent, skip_blanks};

use super::change::Change;
use super::sheet::{BandMap, Edit, EditedText};

/// One frame of a band.
pub(super) struct LaneChange {
    pub parts: Vec<Span>,
    pub arrows: Vec<Span>,
    pub change: Change,
}

/// Text at a line of the band and a screen column.
struct Piece<'a> {
    line: usize,
    column: usize,
    text: &'a str,
}

pub(super) fn edits(sheet: EditedText<'_>, chart: &BandMap, lanes: &[LaneChange]) -> Vec<Edit> {
    let height = height(chart, lanes);
    let mut lines = (0..height).map(|_| Vec::new()).list();
    place(sheet, chart, lanes, height).into_iter().for_each(|piece| lines[piece.line].push(piece));

    // The last line may go on after the band, with more than a comment.
    let (mut old, band_end) = (chart.lines.clone(), chart.spots[chart.spots.len() - 1].span.end);
    let last = old.len() - 1;
    if !sheet.has_comment(band_end..old[last].end)
        || skip_blanks(&sheet.blanked[..old[last].end], band_end) < old[last].end
    {
        old[last].end = band_end;
    }
    let margin = indent(sheet.text, chart.spots[0].span.start);
    let line = |n: usize| write_line(sheet, chart, n, old.get(n), &lines[n], margin);
    let mut edits =
        (0..height.min(old.len())).filter_map(|n| sheet.narrow(old[n].clone(), &line(n))).list();
    if height != old.len() {
        let added = (old.len()..height).flat_map(|n| [sheet.newline.into(), line(n)]);
        edits.push((
            old[last.min(height - 1)].end..old[last].end,
            String::from_iter::<Vec<String>>(added.list()),
        ));
    }
    edits
}

fn height(chart: &BandMap, lanes: &[LaneChange]) -> usize {
    let lane_height = |lane: &LaneChange| match &lane.change {
        Change::Resized(lines) => lines.len().max(1),
        _ => chart.spot(&lane.parts[lane.parts.len() - 1]).line + 1,
    };
    let is_resized = lanes.iter().any(|lane| matches!(lane.change, Change::Resized(_)));
    lanes.iter().map(lane_height).max().filter(|_| is_resized).unwrap_or(chart.lines.len())
}

/// Where every part and arrow goes, from the left.
fn place<'a>(
    sheet: EditedText<'a>,
    chart: &BandMap,
    lanes: &'a [LaneChange],
    height: usize,
) -> Vec<Piece<'a>> {
    // How far the text has moved so far, and the first column that is free once any has.
    let (mut pieces, mut shift, mut free) = (Vec::new(), 0_isize, None::<usize>);
    for lane in lanes {
        let left = chart.spot(&lane.parts[0]).columns.start;
        shift = free.map_or(shift, |free| shift.max(free as isize - left as isize));
        let own = own_pieces(sheet, chart, lane, shift);
        let edge = own
            .iter()
            .map(|piece| advance(piece.column, piece.text, sheet.tab))
            .max()
            .unwrap_or(left);
        let moved = edge as isize
            - lane.parts.iter().map(|part| chart.spot(part).columns.end).max().unwrap_or(left)
                as isize;
        let is_resized = matches!(lane.change, Change::Resized(_));
        if is_resized || moved > shift || free.is_some() {
            free = Some(edge + 1);
        }
        shift = if is_resized { moved } else { shift.max(moved) };
        pieces.extend(own);
        for arrow in &lane.arrows {
            let (spot, text) = (chart.spot(arrow), &sheet.text[arrow.clone()]);
            let line = if spot.line < height { spot.line } else { (height - 1) / 2 };
            let is_moved = free.is_some() || line != spot.line;
            let column = spot.columns.start.saturating_add_signed(shift).max(if is_moved {
                edge + 1
            } else {
                0
            });
            free = is_moved.then(|| free.unwrap_or(0).max(column + spot.columns.len() + 1));
            pieces.push(Piece { line, column, text });
        }
    }
    pieces
}

fn own_pieces<'a>(
    sheet: EditedText<'a>,
    chart: &BandMap,
    lane: &'a LaneChange,
    shift: isize,
) -> Vec<Piece<'a>> {
    let at = |part: &Span, text, more: isize| {
        let spot = chart.spot(part);
        Piece {
            line: spot.line,
            column: spot.columns.start.saturating_add_signed(shift + more),
            text,
        }
    };
    match &lane.change {
        Change::Kept => lane.parts.iter().map(|part| at(part, &sheet.text[part.clone()], 0)).list(),
        Change::Respelled(parts) => {
            lane.parts.iter().zip(parts).map(|(old, new)| at(old, &new.text, new.shift)).list()
        }
        Change::Resized(lines) => lines
            .iter()
            .enumerate()
            .map(|(line, (text, _))| Piece { line, ..at(&lane.parts[0], text, 0) })
            .list(),
    }
}

/// Line `n` with these pieces. A gap that has not moved keeps its tabs and comments.
fn write_line(
    sheet: EditedText<'_>,
    chart: &BandMap,
    n: usize,
    old: Option<&Span>,
    pieces: &[Piece<'_>],
    margin: &str,
) -> String {
    let (spots, old) = (chart.on_line(n), old.cloned().unwrap_or(0..0));
    let tail = spots.last().map_or(old.start, |last| last.span.end)..old.end;
    if pieces.is_empty() && spots.is_empty() {
        return sheet.text[old].into();
    }
    let (mut line, mut column) = (String::new(), 0);
    for piece in pieces {
        let next = spots.partition_point(|spot| spot.columns.start < piece.column);
        let (from, from_column) = next
            .checked_sub(1)
            .map_or((old.start, 0), |before| (spots[before].span.end, spots[before].columns.end));
        match spots
            .get(next)
            .filter(|spot| (from_column, spot.columns.start) == (column, piece.column))
        {
            Some(spot) => line.push_str(&sheet.text[from..spot.span.start]),
            None if line.is_empty() => {
                line.push_str(
                    spots.first().map_or(margin, |first| indent(sheet.text, first.span.start)),
                );
                while advance(0, &line, sheet.tab) > piece.column {
                    line.pop();
                }
                line.push_str(&" ".repeat(piece.column - advance(0, &line, sheet.tab)));
            }
            None => line.push_str(&" ".repeat(piece.column.saturating_sub(column).max(1))),
        }
        line.push_str(piece.text);
        column = advance(piece.column, piece.text, sheet.tab);
    }
    line + if pieces.is_empty() || spots.is_empty() {
        sheet.text[tail].trim_end()
    } else {
        &sheet.text[tail]
    }
}
