//! The inside of a macro call: fenced tokens, strings, lists of rows and files, with arrows between.

use alloc::string::String;
use alloc::vec::Vec;

use super::cursor::Cursor;
use super::{Parser, band};
use crate::literal::Literal;
use crate::rust::group_end;
use crate::text::{QUOTES, has_line_break, is_fence};
use crate::{CallItem, Cause, Frame, ItemKind, Layout, Origin, Row, Size, Span, SyntaxError};

/// The kind of an item whose frames have been added, and the byte at which it ends.
type ItemResult = Result<(ItemKind, usize), SyntaxError>;

impl Parser<'_> {
    pub(super) fn call(&mut self, mut cursor: Cursor<'_>) -> Result<(), SyntaxError> {
        while !cursor.is_at_end() {
            let start = cursor.at;
            if let Some(end) = self.dialect.arrow_end(cursor) {
                self.add_arrow(start..end)?;
                cursor.advance_to(end);
            } else if !self.eat_caption(&mut cursor)? {
                if !self.latest_captions().is_empty() {
                    self.check_captions(cursor.text)?;
                }
                let first = self.document.frames.len();
                let (kind, end) = self.item(&mut cursor)?;
                let frames = first..self.document.frames.len();
                self.document.items.push(CallItem { kind, span: start..end, frames });
            }
        }
        self.check_no_open_arrow()?;
        self.check_captions(cursor.text)
    }

    fn item(&mut self, cursor: &mut Cursor<'_>) -> ItemResult {
        let rest = cursor.rest();
        if let Some(cause) = self.why_no_item_may_follow(rest) {
            Err(cause.at(cursor.line_span()))
        } else if is_fence(cursor.peek_word()) {
            self.tokens(cursor)
        } else if let Some(bracket) = include_str_bracket(*cursor) {
            self.include(cursor, bracket)
        } else if rest.starts_with(['[', '{']) {
            self.list(cursor)
        } else if cursor.peek_string().is_some() {
            self.strings(cursor)
        } else {
            Err(why_not_a_picture(rest).at(cursor.line_span()))
        }
    }

    /// Why the `rest` of the call cannot come after the items so far.
    fn why_no_item_may_follow(&self, rest: &str) -> Option<Cause> {
        let wants_frames = self.wants_frames();
        let has_stray_moves = !wants_frames && rest.starts_with("=[");
        let Some(last) = self.document.items.last() else {
            return has_stray_moves.then_some(Cause::StrayArrow);
        };
        if has_stray_moves || self.open_arrow().is_some() {
            return (!wants_frames).then_some(Cause::SeveralPictures);
        }
        Some(match &last.kind {
            ItemKind::Tokens if wants_frames && rest.starts_with('=') => Cause::MissingArrow,
            ItemKind::Tokens if self.options.purpose.allows_captions() && rest.starts_with('"') => {
                Cause::BadCaption
            }
            ItemKind::Tokens => Cause::TextAfterFence,
            ItemKind::String(string) if wants_frames && string.text.contains('\n') => {
                Cause::MissingArrow
            }
            ItemKind::String(_) | ItemKind::Strings if wants_frames => Cause::MissingCommaOrArrow,
            ItemKind::String(_) | ItemKind::Strings => Cause::MissingComma,
            _ if wants_frames => Cause::MissingArrow,
            _ => Cause::SeveralPictures,
        })
    }

    fn tokens(&mut self, cursor: &mut Cursor<'_>) -> ItemResult {
        let first = self.document.frames.len();
        let start = cursor.at;
        let end = self.fenced_band(cursor, self.dialect)?;
        if cursor.text[start..end].contains(QUOTES) {
            for frame in &self.document.frames[first..] {
                check_no_quote_in_cell(cursor.text, frame)?;
            }
        }
        Ok((ItemKind::Tokens, end))
    }

    /// Parses whatever starts with a string: a band of quoted rows, one string, or rows with commas.
    fn strings(&mut self, cursor: &mut Cursor<'_>) -> ItemResult {
        let source = cursor.text;
        let start = cursor.at;
        // A story that is too wide for one band can end with a band of a single frame.
        let last_kind = self.document.items.last().map(|item| &item.kind);
        let min_lanes = if matches!(last_kind, Some(ItemKind::Beside)) { 1 } else { 2 };
        if self.wants_frames()
            && let Some(band) = band::quoted(*cursor, self.dialect, min_lanes)?
        {
            self.add_band(band.lanes, |parser, rows| parser.quoted_lane(source, rows))?;
            cursor.advance_to(band.end);
            return Ok((ItemKind::Beside, band.end));
        }
        let StringList { mut strings, has_trailing_comma } = StringList::parse(cursor);
        let end = strings[strings.len() - 1].span.end;
        if let [only] = &strings[..]
            && (!has_trailing_comma || has_line_break(&only.text))
        {
            self.text(&only.text, 0).map_err(|error| error.inside(&only.text, None, start..end))?;
            return Ok((ItemKind::String(strings.remove(0)), end));
        }
        self.add_frame(self.quoted_rows(&strings, start..end)?);
        Ok((ItemKind::Strings, end))
    }

    fn quoted_lane(&self, source: &str, spans: Vec<Span>) -> Result<Frame, SyntaxError> {
        let parse = |span: &Span| Literal::parse(source, span.start).expect("a lane has strings");
        let mut rows: Vec<Literal> = spans.iter().map(parse).collect();
        // A lone `""` is an empty frame, for the updater to draw.
        if rows.len() == 1 && rows[0].text.is_empty() {
            rows.clear();
        }
        let mut frame = self.quoted_rows(&rows, spans[0].clone())?;
        frame.span = spans[0].start..spans[spans.len() - 1].end;
        frame.rows = spans;
        Ok(frame)
    }

    fn list(&mut self, cursor: &mut Cursor<'_>) -> ItemResult {
        let start = cursor.at;
        let close = if cursor.rest().starts_with('[') { "]" } else { "}" };
        cursor.advance_to(start + 1);
        let StringList { strings, has_trailing_comma } = StringList::parse(cursor);
        let end = cursor.at + close.len();
        if !cursor.eat(close) {
            let wants_row = has_trailing_comma || strings.is_empty();
            let cause = if wants_row { Cause::NotARow } else { Cause::MissingComma };
            return Err(cause.at(cursor.line_span()));
        }
        self.add_frame(self.quoted_rows(&strings, start..end)?);
        Ok((ItemKind::List, end))
    }

    /// Makes a frame with one string for each row. `whole` is the span of all the strings.
    fn quoted_rows(&self, rows: &[Literal], whole: Span) -> Result<Frame, SyntaxError> {
        if let Some(row) = rows.iter().find(|row| has_line_break(&row.text)) {
            return Err(Cause::LineBreakInRow.at(row.span.clone()));
        }
        // Each value is parsed as if it started at its opening quote. It is never longer than its
        // literal, so every span falls inside the right literal, and is then mapped back exactly.
        let values = rows.iter().map(|row| Row { start: row.span.start, text: &row.text });
        let in_value =
            |row: &Literal, span: Span| span.start - row.span.start..span.end - row.span.start;
        let mut frame = self.unfenced_frame(values, whole.start).map_err(|error| {
            if matches!(error.cause, Cause::Empty | Cause::TooLarge { .. }) {
                return error.cause.at(whole.clone());
            }
            let row = &rows[rows.partition_point(|row| row.span.start <= error.span.start) - 1];
            error.cause.at(in_value(row, error.span)).inside(&row.text, None, row.span.clone())
        })?;
        let cols = frame.glyphs.size().cols;
        for (y, row) in rows.iter().enumerate() {
            for index in y * cols..(y + 1) * cols {
                frame.set_cell_span(index, row.source_span(&in_value(row, frame.cell_span(index))));
            }
            frame.rows[y] = row.span.clone();
        }
        frame.span = whole;
        Ok(frame)
    }

    /// Parses the `include_str!` at the cursor, whose opening bracket is at byte `bracket`.
    fn include(&mut self, cursor: &mut Cursor<'_>, bracket: usize) -> ItemResult {
        let start = cursor.at;
        let end = group_end(cursor.text, bracket).ok_or(Cause::NotAPath.at(start..bracket))?;
        cursor.advance_to(bracket + 1);
        let mut arguments = StringList::parse(cursor).strings;
        if arguments.len() != 1 || cursor.at + 1 != end {
            return Err(Cause::NotAPath.at(start..end));
        }
        let path = arguments.remove(0).text;
        let mut text = String::new();
        if let Origin::Call { read_file: Some(read_file), .. } = self.options.origin {
            text = read_file(&path)
                .map_err(|why| Cause::Unreadable { path: path.clone(), why }.at(start..end))?;
            self.file(&text).map_err(|error| error.inside(&text, Some(&path), start..end))?;
        } else {
            self.add_frame(Frame::new(Size::default(), Layout::Packed, 0..0));
        }
        cursor.advance_to(end);
        cursor.eat(",");
        Ok((ItemKind::File { path, text }, end))
    }
}

fn why_not_a_picture(rest: &str) -> Cause {
    match rest.split_whitespace().filter(|word| is_fence(word)).count() {
        _ if rest.starts_with('=') => Cause::TextOnFence,
        0 => Cause::NotAPicture,
        1 => Cause::NoOpeningFence,
        _ => Cause::TextBeforeFence,
    }
}

/// The compiler reads `a"b c"` as a name and one string, but a picture would read it as two cells.
fn check_no_quote_in_cell(source: &str, frame: &Frame) -> Result<(), SyntaxError> {
    for index in 0..frame.glyphs.size().area() {
        let cell = &source[frame.cell_span(index)];
        if cell.contains(QUOTES) && !cell.starts_with(QUOTES) {
            return Err(Cause::QuoteInCell.at(frame.cell_span(index)));
        }
    }
    Ok(())
}

/// Strings with commas between them.
#[derive(Default)]
struct StringList {
    strings: Vec<Literal>,
    has_trailing_comma: bool,
}

impl StringList {
    fn parse(cursor: &mut Cursor<'_>) -> Self {
        let mut list = Self::default();
        while let Some(string) = cursor.eat_string() {
            list.strings.push(string);
            list.has_trailing_comma = cursor.eat(",");
            if !list.has_trailing_comma {
                break;
            }
        }
        list
    }
}

/// If the cursor is at an `include_str!` under any of its paths, returns where its bracket opens.
fn include_str_bracket(mut cursor: Cursor<'_>) -> Option<usize> {
    let path_len = cursor.rest().find(|c| !matches!(c, 'a'..='z' | '_' | ':' | ' '))?;
    let path = cursor.rest()[..path_len].replace(' ', "");
    let path = path.strip_prefix("::").unwrap_or(&path);
    cursor.at += path_len;
    let is_call = matches!(path, "include_str" | "std::include_str" | "core::include_str")
        && cursor.eat("!")
        && cursor.rest().starts_with(['(', '[', '{']);
    is_call.then_some(cursor.at)
}
