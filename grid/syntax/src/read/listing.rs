//! Text in a `Format`: pictures among notes and empty lines, with their rows on lines or on one.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Reader;
use crate::Gather;
use crate::text::{Lines, Row, after_bom, is_blank};
use crate::{Fault, Notation, Purpose, Span, SyntaxError};

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Empty,
    Note,
    /// Nothing but ignored characters.
    Rule,
    Row,
}

impl Reader<'_> {
    pub(super) fn listing(
        &mut self,
        text: &str,
        is_note: &dyn Fn(&str) -> bool,
    ) -> Result<(), SyntaxError> {
        let notation = self.options.notation;
        if notation.row_separator == Some("") && notation.cols.is_none() {
            return Err(Fault::NoCols.at(0..0));
        }
        let is_collection = self.options.purpose == Purpose::Collection;
        // The lines of the picture being read, the notes that have no picture yet, and how many of
        // those touch the last picture.
        let (mut picture, mut notes, mut touching) = (None::<Span>, Vec::<Span>::new(), 0);
        let mut is_parted = true;
        for line in Lines::new(text, after_bom(text)) {
            match classify(&text[line.clone()], notation, is_note) {
                LineKind::Rule => {}
                LineKind::Note => notes.push(line),
                LineKind::Empty if is_parted => {}
                LineKind::Empty => (is_parted, touching) = (true, notes.len()),
                LineKind::Row => {
                    let is_new = is_parted || !notes.is_empty() || notation.row_separator.is_some();
                    match &mut picture {
                        Some(_) if is_new && is_collection => {
                            self.add_listed(text, picture.take(), notes.drain(..touching))?;
                        }
                        Some(_) if !notes.is_empty() => {
                            return Err(Fault::NoteAmongRows.at(notes[0].clone()));
                        }
                        Some(_) if notation.row_separator.is_some() => {
                            return Err(Fault::SecondLine.at(line));
                        }
                        Some(rows) => rows.end = line.end,
                        None => {}
                    }
                    self.notes.append(&mut notes);
                    picture.get_or_insert(line);
                    (is_parted, touching) = (false, 0);
                }
            }
        }
        let below = if is_parted { touching } else { notes.len() };
        self.add_listed(text, picture, notes.drain(..below))
    }

    /// Adds the picture on these lines, with the notes above it and those `below`.
    fn add_listed(
        &mut self,
        text: &str,
        lines: Option<Span>,
        below: alloc::vec::Drain<'_, Span>,
    ) -> Result<(), SyntaxError> {
        let Some(lines) = lines else { return Ok(()) };
        let (text, notation) = (&text[..lines.end], self.options.notation);
        let mut frame = self.unfenced_frame(&|| rows(text, lines.start, notation), lines.start)?;
        frame.notes = self.notes.drain(..).chain(below).list();
        self.add_frame(frame, false);
        Ok(())
    }
}

fn classify(line: &str, notation: Notation<'_>, is_note: &dyn Fn(&str) -> bool) -> LineKind {
    let is_idle = |c| notation.spaced && is_blank(c);
    if line.chars().all(is_idle) {
        LineKind::Empty
    } else if is_note(line) {
        LineKind::Note
    } else if line.chars().all(|c| is_idle(c) || notation.ignored.contains(c)) {
        LineKind::Rule
    } else {
        LineKind::Row
    }
}

/// The rows of the picture from byte `start` to the end of `text`.
fn rows<'a>(
    text: &'a str,
    start: usize,
    notation: Notation<'a>,
) -> Box<dyn Iterator<Item = Row<'a>> + 'a> {
    match notation.row_separator {
        Some("") => Box::new([(start, &text[start..])].into_iter()),
        Some(separator) => Box::new(text[start..].split(separator).scan(start, move |at, row| {
            Some((core::mem::replace(at, *at + row.len() + separator.len()), row))
        })),
        None => {
            let lines = Lines::new(text, start).map(|line| (line.start, &text[line]));
            Box::new(
                lines.filter(move |line| classify(line.1, notation, &|_| false) != LineKind::Rule),
            )
        }
    }
}
