//! From a [`Recording`] to its text.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use grid_syntax::fenced::{self, word_for};
use grid_syntax::text::{has_hidden, is_whitespace};
use grid_syntax::{GlyphGrid, Layout, Quoting, Style, literal};

use super::data::{
    COLUMNS, Cells, Change, Game, PICTURE, Position, RECORDED_BY, Recording, TITLE, VERSION,
};

pub fn write(Recording { test, games }: &Recording) -> String {
    let mut text = format!("{TITLE}{VERSION}\n{RECORDED_BY}{}\n{COLUMNS}\n", field(test));
    for (number, game) in (1..).zip(games) {
        text += &write_game(number, game);
    }
    text + &format!("\ngames: {}\n", games.len())
}

fn write_game(number: usize, game: &Game) -> String {
    let seed = game.seed.map_or_else(String::new, |seed| format!(", seed: {seed}"));
    let mut text = format!("\ngame {number}, moves: {}{seed}\n", game.moves());
    for position in &game.positions {
        text += &line(position);
        if let Cells::Picture(glyphs) = &position.cells {
            text += &picture(glyphs);
        }
    }
    text + "end\n" + &picture(&game.end)
}

fn line(Position { after, cells, legal, caption }: &Position) -> String {
    let mut fields = Vec::new();
    match after {
        Some(made) => fields.extend([field(&made.text), field(&made.result)]),
        None => fields.push("start".into()),
    }
    fields.push(match cells {
        Cells::Picture(_) => PICTURE.into(),
        Cells::Changed(changes) => changes.iter().map(change).collect::<Vec<_>>().join(" "),
    });
    fields.push(legal.to_string());
    fields.extend(caption.as_deref().map(literal::string));
    fields.join(" | ") + "\n"
}

fn change(Change { point: (x, y), glyph }: &Change) -> String {
    format!("{x},{y}={}", word_for(glyph.borrowed(), Quoting::Text))
}

fn picture(glyphs: &GlyphGrid) -> String {
    fenced::write(glyphs, Style::text(Layout::Aligned)) + "\n"
}

/// The text as it is if it would read back, and otherwise a backslash and a string literal. Quotes alone
/// could not mark that, because the `Debug` text of a string has its own.
fn field(text: &str) -> String {
    let is_plain = !text.is_empty()
        && !text.starts_with('\\')
        && !text.contains('|')
        && !has_hidden(text, "")
        && text.trim_matches(is_whitespace) == text;
    if is_plain { text.into() } else { format!("\\{}", literal::string(text)) }
}
