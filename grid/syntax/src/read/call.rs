//! The inside of a macro call: fenced tokens, strings, lists of rows and files, with arrows between.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::Reader;
use crate::Gather;
use crate::comments::group_end;
use crate::literal::Literal;
use crate::text::{first_line, is_fence, skip_blanks, word_end};
use crate::{CallItem, Fault, Frame, ItemKind, Layout, Origin, Sketch, Span, SyntaxError};

/// An item's kind and end, and where the rest of the call starts.
type Held = (ItemKind, usize, usize);

impl Reader<'_> {
    pub(super) fn call(&mut self, source: &str, start: usize) -> Result<(), SyntaxError> {
        let mut at = skip_blanks(source, start);
        while at < source.len() {
            if let Some(end) = self.rules.arrow_end(source, at) {
                self.add_arrow(at..end)?;
                at = skip_blanks(source, end);
                continue;
            }
            let first = self.document.frames.len();
            let (kind, end, rest) = self.item(source, at)?;
            let frames = first..self.document.frames.len();
            self.document.items.push(CallItem { kind, span: at..end, frames });
            at = skip_blanks(source, rest);
        }
        self.open_arrow().map_or(Ok(()), |arrow| Err(Fault::StrayArrow.at(arrow)))
    }

    fn item(&mut self, source: &str, at: usize) -> Result<Held, SyntaxError> {
        let fail = |fault: Fault| Err(fault.at(first_line(source, at..source.len())));
        let is_fenced = source[at..].starts_with('=');
        let has_stray_moves = source[at..].starts_with("=[") && !self.has_frames();
        if has_stray_moves && !self.document.items.is_empty() {
            return fail(Fault::SeveralPictures);
        }
        if let Some(fault) = self.fault_before_item(is_fenced) {
            return fail(fault);
        }
        if is_fenced {
            if !is_fence(&source[at..word_end(source, at)]) {
                return fail(if has_stray_moves { Fault::StrayArrow } else { Fault::TextOnFence });
            }
            return self.tokens(source, at);
        }
        if let Some(open) = after_include_str(source, at) {
            return self.include(source, at, open);
        }
        if source[at..].starts_with(['[', '{']) {
            return self.list(source, at);
        }
        if Literal::read_string(source, at).is_some() {
            return self.strings(source, at);
        }
        fail(match source[at..].split_whitespace().filter(|word| is_fence(word)).count() {
            0 => Fault::NotAPicture,
            1 => Fault::NoOpeningFence,
            _ => Fault::TextBeforeFence,
        })
    }

    /// What is wrong with more text after the last item, if anything.
    fn fault_before_item(&self, is_fenced: bool) -> Option<Fault> {
        let last = &self.document.items.last()?.kind;
        Some(match (last, self.open_arrow().is_some(), self.has_frames()) {
            (_, true, true) => return None,
            (_, true, false) => Fault::SeveralPictures,
            (ItemKind::Tokens, false, true) if is_fenced => Fault::MissingArrow,
            (ItemKind::Tokens, false, _) => Fault::TextAfterFence,
            (ItemKind::String(string), false, true) if string.text.contains('\n') => {
                Fault::MissingArrow
            }
            (ItemKind::String(_) | ItemKind::Rows, false, _) => Fault::MissingComma,
            (_, false, true) => Fault::MissingArrow,
            (_, false, false) => Fault::SeveralPictures,
        })
    }

    fn tokens(&mut self, source: &str, at: usize) -> Result<Held, SyntaxError> {
        let first = self.document.frames.len();
        let end = self.fenced_band(source, at, self.rules)?;
        // To the compiler `a"b c"` is two tokens with a string, and to a picture it is two cells.
        let has_inner_quote =
            |cell: &str| !cell.starts_with(['\'', '"']) && cell.contains(['\'', '"']);
        if source[at..end].contains('\'') || source[at..end].contains('"') {
            for frame in &self.document.frames[first..] {
                let mut cells =
                    (0..frame.sketch.symbols().len()).map(|index| frame.cell_span(index));
                if let Some(cell) = cells.find(|cell| has_inner_quote(&source[cell.clone()])) {
                    return Err(Fault::QuoteInCell.at(cell));
                }
            }
        }
        Ok((ItemKind::Tokens, end, end))
    }

    /// Reads what starts with a string: a band of quoted rows, one string, or rows with commas.
    fn strings(&mut self, source: &str, at: usize) -> Result<Held, SyntaxError> {
        let follows_band =
            self.document.items.last().is_some_and(|last| matches!(last.kind, ItemKind::Beside));
        let band =
            if self.has_frames() { self.rules.cut_quoted(source, at, follows_band)? } else { None };
        if let Some((lanes, end)) = band {
            self.add_lanes(lanes, &mut |reader, parts| {
                let rows: Vec<_> =
                    parts.iter().filter_map(|part| Literal::read(source, part.start)).list();
                // A lone `""` is a blank for the updater to draw.
                let is_blank = matches!(&rows[..], [only] if only.text.is_empty());
                let mut frame =
                    reader.quoted_rows(if is_blank { &[] } else { &rows }, parts[0].clone())?;
                (frame.span, frame.rows) = (parts[0].start..parts[parts.len() - 1].end, parts);
                Ok(frame)
            })?;
            return Ok((ItemKind::Beside, end, end));
        }
        let (mut rows, has_comma, rest) = read_literals(source, at);
        let end = rows.last().map_or(at, |row| row.span.end);
        if rows.len() == 1 && (!has_comma || rows[0].text.contains(['\n', '\r'])) {
            let string = rows.remove(0);
            self.text(&string.text, 0)
                .map_err(|error| error.inside(&string.text, None, at..end))?;
            return Ok((ItemKind::String(string), end, rest));
        }
        let frame = self.quoted_rows(&rows, at..end)?;
        self.add_frame(frame, false);
        Ok((ItemKind::Rows, end, rest))
    }

    fn list(&mut self, source: &str, at: usize) -> Result<Held, SyntaxError> {
        let (rows, has_comma, rest) = read_literals(source, skip_blanks(source, at + 1));
        if !source[rest..].starts_with(if source[at..].starts_with('[') { ']' } else { '}' }) {
            let fault =
                if has_comma || rows.is_empty() { Fault::NotARow } else { Fault::MissingComma };
            return Err(fault.at(first_line(source, rest..source.len())));
        }
        let frame = self.quoted_rows(&rows, at..rest + 1)?;
        self.add_frame(frame, false);
        Ok((ItemKind::List, rest + 1, rest + 1))
    }

    /// The frame of these strings, with its spans in the source. `whole` is where they all are.
    fn quoted_rows(&self, rows: &[Literal], whole: Span) -> Result<Frame, SyntaxError> {
        if let Some(row) = rows.iter().find(|row| row.text.contains(['\n', '\r'])) {
            return Err(Fault::LineBreakInRow.at(row.span.clone()));
        }
        // A value is never longer than its literal, so counting from the quote stays inside it.
        let in_value =
            |row: &Literal, span: Span| span.start - row.span.start..span.end - row.span.start;
        let texts = || rows.iter().map(|row| (row.span.start, row.text.as_str()));
        let mut frame =
            self.unfenced_frame(&|| Box::new(texts()), whole.start).map_err(|error| {
                if matches!(error.fault, Fault::Empty | Fault::TooLarge { .. }) {
                    return error.fault.at(whole.clone());
                }
                let row = &rows[rows.partition_point(|row| row.span.start <= error.span.start) - 1];
                error.fault.at(in_value(row, error.span)).inside(&row.text, None, row.span.clone())
            })?;
        let cols = frame.sketch.size().0;
        for index in 0..frame.cell_spans.len() {
            let row = &rows[index / cols];
            let span = row.source_span(&in_value(row, frame.cell_span(index)));
            frame.cell_spans[index] = span.start as u32..span.end as u32;
        }
        (frame.span, frame.rows) = (whole, rows.iter().map(|row| row.span.clone()).list());
        Ok(frame)
    }

    /// Reads the `include_str!` at byte `at`, whose bracket opens at byte `open`.
    fn include(&mut self, source: &str, at: usize, open: usize) -> Result<Held, SyntaxError> {
        let end = group_end(source, open).ok_or_else(|| Fault::NotAPath.at(at..open))?;
        let (mut paths, _, rest) = read_literals(source, skip_blanks(source, open + 1));
        let path = paths.pop().filter(|_| paths.is_empty() && rest + 1 == end);
        let path = path.ok_or(Fault::NotAPath.at(at..end))?.text;
        let mut text = String::new();
        if let Origin::Call { read_file: Some(read_file), .. } = self.options.origin {
            text = read_file(&path)
                .map_err(|why| Fault::Unreadable { path: path.clone(), why }.at(at..end))?;
            self.file(&text).map_err(|error| error.inside(&text, Some(&path), at..end))?;
        } else {
            self.add_frame(Frame::new(Sketch::default(), Layout::Packed, 0..0), false);
        }
        let rest = skip_blanks(source, end);
        Ok((
            ItemKind::File { path, text },
            end,
            rest + usize::from(source[rest..].starts_with(',')),
        ))
    }
}

/// The strings from byte `at` on with commas between, whether one follows the last, and where the
/// rest starts.
fn read_literals(source: &str, mut at: usize) -> (Vec<Literal>, bool, usize) {
    let (mut literals, mut has_comma) = (Vec::new(), false);
    while let Some(literal) = Literal::read_string(source, at) {
        at = skip_blanks(source, literal.span.end);
        literals.push(literal);
        has_comma = source[at..].starts_with(',');
        if !has_comma {
            break;
        }
        at = skip_blanks(source, at + 1);
    }
    (literals, has_comma, at)
}

/// Where the bracket opens, if an `include_str!` by any of its paths starts at byte `at`.
fn after_include_str(source: &str, at: usize) -> Option<usize> {
    let is_in_path = |c: char| c.is_ascii_lowercase() || matches!(c, '_' | ':' | ' ');
    let bang = source.len() - source[at..].trim_start_matches(is_in_path).len();
    let path = source[at..bang].replace(' ', "");
    let path = path.trim_start_matches("::");
    let is_include = ["include_str", "std::include_str", "core::include_str"].contains(&path);
    let open =
        (is_include && source[bang..].starts_with('!')).then(|| skip_blanks(source, bang + 1))?;
    source[open..].starts_with(['(', '[', '{']).then_some(open)
}
