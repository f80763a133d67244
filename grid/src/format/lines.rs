//! Text in a `Format`: finding its boards among notes and empty lines.
//!
//! Every board is measured before any cell is built, so a text that is over the limit costs no memory.

use alloc::vec::Vec;
use core::mem;

use grid_syntax::text::{after_bom, line_end, lines, rows, skip_whitespace, trim};
use grid_syntax::{Cause, ErrorKind, Notation, Row, Span, SyntaxError, TEXT_LIMIT};

use super::board::Board;
use super::line_kind::{IsNote, LineKind, classify};

/// How many boards a text should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    One,
    /// One that a game has printed. If its rows can be short, the empty lines next to it are rows too.
    Printed,
    Several,
}

/// The lines of a board that has not been measured yet, and its notes.
struct BoardLines {
    lines: Span,
    notes: Vec<Span>,
}

/// Finds one or more boards.
///
/// # Errors
///
/// Fails at the first mistake in how they are written. The glyphs themselves are not checked.
pub(super) fn boards<'a>(
    text: &'a str,
    notation: Notation<'a>,
    wanted: Wanted,
    is_note: IsNote<'_>,
) -> Result<Vec<Board<'a>>, SyntaxError> {
    if notation.joins_rows() && notation.cols.is_none() {
        return Err(Cause::NoCols.at(0..0));
    }
    let for_each_board = |visit: &mut dyn FnMut(Board<'a>)| {
        let mut cells_left = TEXT_LIMIT;
        for_each_board_lines(text, notation, wanted, is_note, &mut |found| {
            if is_note.is_some() {
                check_no_space_after_each_line(text, &found.lines, notation)?;
            }
            let has_empty_rows = wanted == Wanted::Printed
                && notation.filler.is_some()
                && notation.row_separator.is_none();
            let lines = if has_empty_rows {
                with_empty_lines(text, found.lines, notation)
            } else {
                found.lines
            };
            let mut board = Board::new(text, lines, notation, &mut cells_left)?;
            board.notes = found.notes;
            visit(board);
            Ok(())
        })
    };
    if wanted == Wanted::Several {
        // Millions of small boards would take memory too, so none is kept until all are known to fit.
        for_each_board(&mut drop)?;
    }
    let mut boards = Vec::new();
    for_each_board(&mut |board| boards.push(board))?;
    if boards.is_empty() {
        let start = skip_whitespace(text, 0);
        return Err(Cause::Empty.at(trim(text, start..line_end(text, start))));
    }
    Ok(boards)
}

fn for_each_board_lines(
    text: &str,
    notation: Notation<'_>,
    wanted: Wanted,
    is_note: IsNote<'_>,
    visit: &mut dyn FnMut(BoardLines) -> Result<(), SyntaxError>,
) -> Result<(), SyntaxError> {
    let wants_several = wanted == Wanted::Several;
    let is_one_line = notation.row_separator.is_some() && !notation.repeat_counts;
    let mut current = None::<BoardLines>;
    // The notes since the last row that do not belong to a board yet.
    let mut notes = Vec::new();
    let mut is_after_empty_line = false;
    for line in lines(text, after_bom(text)) {
        let starts_board =
            wants_several && (is_after_empty_line || is_one_line || !notes.is_empty());
        match (classify(&text[line.clone()], notation, is_note), &mut current) {
            (LineKind::Note, _) => notes.push(line),
            (LineKind::Empty, Some(board)) if wants_several && !is_after_empty_line => {
                board.notes.append(&mut notes);
                is_after_empty_line = true;
            }
            (LineKind::Ignored | LineKind::Empty, _) => {}
            (LineKind::Row, Some(board)) if !starts_board => {
                if let Some(note) = notes.first() {
                    return Err(Cause::NoteAmongRows.at(note.clone()));
                } else if is_one_line {
                    return Err(why_a_second_line(text, &line).at(line));
                }
                board.lines.end = line.end;
            }
            (LineKind::Row, _) => {
                let next = BoardLines { lines: line, notes: mem::take(&mut notes) };
                if let Some(finished) = current.replace(next) {
                    visit(finished)?;
                }
                is_after_empty_line = false;
            }
        }
    }
    let Some(mut last) = current else { return Ok(()) };
    if !is_after_empty_line {
        last.notes.append(&mut notes);
    }
    visit(last)
}

/// Grows the lines of a board by the empty ones that are right above and below it.
fn with_empty_lines(text: &str, board: Span, notation: Notation<'_>) -> Span {
    let is_empty = |line: &Row<'_>| classify(line.text, notation, None) == LineKind::Empty;
    let above: Vec<Row<'_>> = rows(&text[..board.start]).collect();
    let first = above.into_iter().rev().take_while(is_empty).last();
    let last = rows(text).skip_while(|line| line.start <= board.end).take_while(is_empty).last();
    first.map_or(board.start, |line| line.start)..last.map_or(board.end, |line| line.span().end)
}

fn why_a_second_line(text: &str, line: &Span) -> Cause {
    if text[line.clone()].trim().is_empty() {
        return Cause::TrailingSpaces(ErrorKind::SeveralPictures);
    }
    Cause::SecondLine
}

/// A ragged board takes any width, so nothing else would notice that a file has a space after each of
/// its lines. Only a format with notes is checked. Any other may be for a game's own padded output.
fn check_no_space_after_each_line(
    text: &str,
    span: &Span,
    notation: Notation<'_>,
) -> Result<(), SyntaxError> {
    let space_is_a_cell =
        !notation.spaced && notation.cell_width.is_none() && !notation.ignored.contains(' ');
    let rows = || lines(&text[..span.end], span.start).filter(|line| !line.is_empty());
    let has_several_rows = rows().nth(1).is_some() || notation.row_separator.is_some();
    if notation.filler.is_some()
        && space_is_a_cell
        && has_several_rows
        && rows().all(|row| text[row].ends_with(' '))
        && let Some(row) = rows().find(|row| !text[row.clone()].ends_with("  "))
    {
        return Err(Cause::TrailingSpaces(ErrorKind::RaggedRow).at(row.end - 1..row.end));
    }
    Ok(())
}
