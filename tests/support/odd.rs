//! A game whose moves, results, glyphs and captions are any texts, and whose board grows.

use std::fmt;

use grid::{Adapter, Grid};

/// Its `Debug` text is the text itself.
pub struct Raw(pub String);

impl fmt::Debug for Raw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

type Board = Grid<Option<String>>;

/// One game plays each of the texts once, in order.
pub fn assert_recording(texts: &[String], path: &str) {
    let caption_texts = texts.to_vec();
    let adapter = Adapter::new(|board: Board| (board, 0), |(board, _)| board.clone())
        .caption(move |(_, turn)| caption_texts[turn % caption_texts.len()].clone(), |_, _| ());
    let moves = |(_, turn): &(Board, usize)| texts.get(*turn).cloned().map(Raw);
    let step = |(board, turn): &mut (Board, usize), Raw(text)| {
        if *turn % 3 == 2 {
            board.insert_row(0, [None, Some(text.clone())]).unwrap();
        } else {
            board[(*turn % 3, 0)] = Some(text.clone());
        }
        *turn += 1;
        Raw(text)
    };
    let games = adapter.search([]).starting_from(Grid::new(2, 1)).play(moves, step);
    games.cases(1).assert_recording(path);
}
