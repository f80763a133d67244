//! From its text to a [`Recording`].

use std::str::FromStr;
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use grid_syntax::literal::Literal;
use grid_syntax::text::{after_bom, is_fence, is_whitespace, position, rows, word_end};
use grid_syntax::{GlyphGrid, Notation, Options, Origin, Purpose, Symbol};

use super::data::{
    COLUMNS, Cells, Change, Game, MadeMove, OwnedSymbol, PICTURE, Position, RECORDED_BY, Recording,
    TITLE, VERSION,
};

#[derive(Debug)]
pub struct ReadError {
    /// This counts from 1.
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Debug)]
pub enum Flaw {
    NotARecording,
    OtherVersion(usize),
    MergeConflict,
    CutShort,
    /// The line is not what this describes.
    Expected(String),
    /// With the message of the parser of pictures.
    Picture(String),
}

pub fn read(text: &str) -> Result<Recording, ReadError> {
    let text = &text[after_bom(text)..];
    let lines = || rows(text).map(|row| row.text).zip(1..);
    Reader { lines: &mut lines(), number: 1 }.recording().map_err(|error| {
        match lines().find(|(line, _)| line.starts_with("<<<<<<< ")) {
            Some((_, line)) => ReadError { line, flaw: Flaw::MergeConflict },
            None => error,
        }
    })
}

struct Reader<'a, 'text> {
    lines: &'a mut dyn Iterator<Item = (&'text str, usize)>,
    /// The number of the line that was read last.
    number: usize,
}

impl<'text> Reader<'_, 'text> {
    fn recording(&mut self) -> Result<Recording, ReadError> {
        match self.line()?.strip_prefix(TITLE).and_then(number) {
            Some(VERSION) => {}
            Some(other) => return Err(self.error(Flaw::OtherVersion(other))),
            None => return Err(self.error(Flaw::NotARecording)),
        }
        let test = self.line()?.strip_prefix(RECORDED_BY).and_then(|rest| Fields(rest).only_text());
        let test = test.ok_or_else(|| self.expected("`recorded by` and the name of a test"))?;
        self.exactly(COLUMNS)?;
        let mut games = Vec::new();
        loop {
            let title = format!("game {}, moves: ", games.len() + 1);
            let last_line = format!("games: {}", games.len());
            let line = self.line()?;
            match line.strip_prefix(&title).and_then(moves_and_seed) {
                Some((moves, seed)) => games.push(self.game(moves, seed)?),
                None if line == last_line => break,
                None => return Err(self.expected(&format!("`{title}…` or `{last_line}`"))),
            }
        }
        if self.line().is_ok() {
            return Err(self.error(Flaw::Expected("the end of the file".into())));
        }
        Ok(Recording { test, games })
    }

    fn game(&mut self, moves: usize, seed: Option<u64>) -> Result<Game, ReadError> {
        let mut positions = Vec::new();
        let mut lines = Vec::new();
        for number in 0..=moves {
            let mut fields = Fields(self.line()?);
            lines.push(self.number);
            let position = if number == 0 { fields.start() } else { fields.after_move() };
            let Some(mut position) = position else {
                return Err(self.expected(&match number {
                    0 => "`start | picture | ` and the number of legal moves".into(),
                    _ => format!("move {number} of {moves}, as `{COLUMNS}`"),
                }));
            };
            if let Cells::Picture(glyphs) = &mut position.cells {
                *glyphs = self.picture()?;
            }
            positions.push(position);
        }
        self.exactly("end")?;
        lines.push(self.number);
        Ok(Game { seed, positions, end: self.picture()?, lines })
    }

    fn picture(&mut self) -> Result<GlyphGrid, ReadError> {
        let mut text = String::from(self.line()?);
        if !is_fence(&text) {
            return Err(self.expected("the fence above a picture"));
        }
        let mut numbers = vec![self.number];
        loop {
            let line = self.line()?;
            numbers.push(self.number);
            text.push('\n');
            text.push_str(line);
            if is_fence(line) {
                break;
            }
        }
        let origin = Origin::FromStr { has_glyph: &|_| true };
        let options = Options { purpose: Purpose::Input, origin, notation: Notation::PLAIN };
        match grid_syntax::parse(&text, options) {
            Ok(mut document) => Ok(document.frames.swap_remove(0).glyphs),
            Err(error) => {
                let (line, _) = position(&text, error.span.start);
                Err(self.damage(numbers[line - 1], Flaw::Picture(error.message())))
            }
        }
    }

    /// The next line that is not empty, without the whitespace at its ends.
    fn line(&mut self) -> Result<&'text str, ReadError> {
        for (line, number) in &mut self.lines {
            self.number = number;
            let line = line.trim_matches(is_whitespace);
            if !line.is_empty() {
                return Ok(line);
            }
        }
        Err(self.error(Flaw::CutShort))
    }

    fn exactly(&mut self, line: &str) -> Result<(), ReadError> {
        if self.line()? == line { Ok(()) } else { Err(self.expected(&format!("`{line}`"))) }
    }

    fn expected(&mut self, what: &str) -> ReadError {
        self.damage(self.number, Flaw::Expected(what.into()))
    }

    /// If a line is wrong and no other follows, the file has been cut there.
    fn damage(&mut self, line: usize, flaw: Flaw) -> ReadError {
        ReadError { line, flaw: if self.line().is_ok() { flaw } else { Flaw::CutShort } }
    }

    fn error(&self, flaw: Flaw) -> ReadError {
        ReadError { line: self.number, flaw }
    }
}

fn number<N: FromStr>(text: &str) -> Option<N> {
    text.parse().ok()
}

/// A game has at least one move.
fn moves_and_seed(text: &str) -> Option<(usize, Option<u64>)> {
    let (moves, seed) = match text.split_once(", seed: ") {
        Some((moves, seed)) => (moves, Some(number(seed)?)),
        None => (text, None),
    };
    Some((number(moves).filter(|&moves| moves > 0)?, seed))
}

/// The rest of a line whose fields have `|` between them. Each method returns `None` if its field is malformed.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn start(&mut self) -> Option<Position> {
        let position = (self.plain() == "start").then(|| self.position(None))??;
        matches!(position.cells, Cells::Picture(_)).then_some(position)
    }

    fn after_move(&mut self) -> Option<Position> {
        let text = self.text()?;
        self.bar()?;
        let result = self.text()?;
        self.position(Some(MadeMove { text, result }))
    }

    /// A picture is left empty, since it is on the next lines.
    fn position(&mut self, after: Option<MadeMove>) -> Option<Position> {
        self.bar()?;
        let cells = self.cells()?;
        self.bar()?;
        let legal = number(self.plain())?;
        let caption = if self.bar().is_some() { Some(self.string()?) } else { None };
        self.0.is_empty().then_some(Position { after, cells, legal, caption })
    }

    fn cells(&mut self) -> Option<Cells> {
        if let Some(rest) = self.0.strip_prefix(PICTURE) {
            self.0 = rest;
            return Some(Cells::Picture(GlyphGrid::default()));
        }
        let mut changes = Vec::new();
        while !self.0.starts_with('|') {
            let (point, rest) = self.0.split_once('=')?;
            let (x, y) = point.split_once(',')?;
            let (word, rest) = rest.split_at(word_end(rest, 0));
            changes.push(Change { point: (number(x)?, number(y)?), glyph: glyph(word)? });
            self.0 = rest.trim_start();
        }
        Some(Cells::Changed(changes))
    }

    fn only_text(&mut self) -> Option<String> {
        self.text().filter(|_| self.0.is_empty())
    }

    fn text(&mut self) -> Option<String> {
        match self.0.strip_prefix('\\') {
            Some(rest) => {
                self.0 = rest;
                self.string()
            }
            None => Some(self.plain().into()),
        }
    }

    fn string(&mut self) -> Option<String> {
        let literal = Literal::parse_string(self.0, 0)?;
        self.0 = &self.0[literal.span.end..];
        Some(literal.text)
    }

    fn plain(&mut self) -> &'a str {
        let (field, rest) = self.0.split_at(self.0.find('|').unwrap_or(self.0.len()));
        self.0 = rest;
        field.trim_end()
    }

    fn bar(&mut self) -> Option<()> {
        self.0 = self.0.trim_start().strip_prefix('|')?.trim_start();
        Some(())
    }
}

fn glyph(word: &str) -> Option<OwnedSymbol> {
    if !word.starts_with(['\'', '"']) {
        return (!word.is_empty()).then(|| Symbol::Text(word).into());
    }
    let literal = Literal::parse(word, 0).filter(|literal| literal.span.end == word.len())?;
    Some(Symbol::quoted(&literal.text).into())
}
