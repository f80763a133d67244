//! Redrawing fenced pictures in their text. Where frames stand side by side, those to the right of
//! a redrawn one move with its edge.

use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::text::{ARROW, Lines, advance, indent, line_start};
use grid_syntax::{Block, Picture, Span};

use super::rewrite::Edit;

/// The edits that give each picture its new lines, where it has any.
pub(super) fn edits(
    text: &str,
    pictures: &[Picture],
    drawn: &[Option<Vec<String>>],
    line_end: &str,
) -> Vec<Edit> {
    let frames: Vec<Frame<'_>> = pictures
        .iter()
        .zip(drawn)
        .filter_map(|(picture, new)| Some((picture.block.as_ref()?, new.as_deref())))
        .collect();
    let bands = frames
        .chunk_by(|a, b| a.0.band == b.0.band)
        .filter(|band| band.iter().any(|frame| frame.1.is_some()));
    let edit = |band: &[Frame<'_>]| match band {
        [(block, Some(lines))]
            if block.arrows.iter().all(|arrow| arrow.start > block.close.start) =>
        {
            let margin = indent(text, block.close.start);
            (block.open.start..block.close.end, lines.join(&format!("{line_end}{margin}")))
        }
        _ => side_by_side(text, band, line_end),
    };
    bands.map(edit).collect()
}

/// A block, and its new lines if it is redrawn.
type Frame<'a> = (&'a Block, Option<&'a [String]>);

/// Text at a line of the band and a display column.
struct Piece<'a> {
    line: usize,
    column: usize,
    text: &'a str,
}

fn side_by_side(text: &str, band: &[Frame<'_>], line_end: &str) -> Edit {
    let start = band[0].0.open.start;
    let ends = band.iter().flat_map(|(block, _)| block.arrows.iter().chain([&block.close]));
    let end = ends.map(|span| span.end).max().unwrap_or(start);
    let lines: Vec<_> = Lines::new(&text[..end], line_start(text, start)).collect();
    let tab = band[0].0.tab;
    let piece = |span: &Span| {
        let line = lines.partition_point(|line| line.start <= span.start) - 1;
        Piece {
            line,
            column: advance(0, &text[lines[line].start..span.start], tab),
            text: &text[span.clone()],
        }
    };
    let old_pieces = |block: &Block| {
        [&block.open]
            .into_iter()
            .chain(&block.rows)
            .chain([&block.close])
            .map(piece)
            .collect::<Vec<_>>()
    };
    let right_edge = |pieces: &[Piece<'_>]| {
        pieces.iter().map(|piece| advance(piece.column, piece.text, tab)).max().unwrap_or(0)
    };
    let height = band
        .iter()
        .map(|(block, new)| new.map_or_else(|| piece(&block.close).line + 1, <[_]>::len))
        .max()
        .unwrap_or(0);

    // Everything left of `fixed` keeps its bytes. `shift` is how far the rest has moved so far.
    let (mut pieces, mut fixed, mut shift, mut free) = (Vec::new(), usize::MAX, 0_isize, 0);
    for (block, new) in band {
        let mut own = old_pieces(block);
        let (left, old_edge) = (own[0].column, right_edge(&own));
        shift = shift.max(free as isize - left as isize);
        if let Some(new) = new {
            fixed = fixed.min(own.iter().map(|piece| piece.column).min().unwrap_or(left));
            own = new
                .iter()
                .enumerate()
                .map(|(line, text)| Piece { line, column: left, text })
                .collect();
        }
        own.iter_mut().for_each(|piece| piece.column = piece.column.saturating_add_signed(shift));
        let edge = right_edge(&own);
        shift = edge as isize - old_edge as isize;
        pieces.extend(own);
        free = if fixed == usize::MAX { 0 } else { edge + 1 };
        for mut arrow in block.arrows.iter().map(piece) {
            if arrow.line >= height {
                fixed = fixed.min(arrow.column);
                arrow.line = (height - 1) / 2;
            }
            if fixed != usize::MAX {
                arrow.column = arrow.column.saturating_add_signed(shift).max(edge + 1);
                free = free.max(arrow.column + ARROW.len() + 1);
            }
            pieces.push(arrow);
        }
    }

    let margin = indent(text, start);
    let line = |n: usize| {
        let old = lines.get(n).map_or(margin, |line| &text[line.clone()]);
        let is_fixed =
            |&(at, c): &(usize, char)| advance(0, &old[..at + c.len_utf8()], tab) <= fixed;
        let mut line: String = old.char_indices().take_while(is_fixed).map(|(_, c)| c).collect();
        for piece in pieces.iter().filter(|piece| piece.line == n && piece.column >= fixed) {
            let gap = piece.column.saturating_sub(advance(0, &line, tab));
            line.extend([&" ".repeat(gap), piece.text]);
        }
        String::from(line.trim_end())
    };
    let new = (0..height).map(line).collect::<Vec<_>>().join(line_end);
    (start..end, new.get(start - lines[0].start..).unwrap_or_default().into())
}
