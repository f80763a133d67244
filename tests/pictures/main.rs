//! Pictures in macros, at run time and in print.

mod arrays;
mod cells;
mod fenced;
mod frames;
mod inference;
mod misread;
mod mistakes;
mod packed;
mod printing;
mod properties;
mod round_trips;
mod saved;
#[path = "../support/mod.rs"]
mod support;

#[derive(Debug, Clone, Copy, PartialEq, grid::Glyph)]
enum Tile {
    #[glyph('.', ' ')]
    Floor,
    #[glyph('#')]
    Wall,
    #[glyph("k1")]
    Key,
}

#[derive(Debug, Clone, PartialEq)]
enum Block {
    Empty,
    Filled(std::cmp::Ordering),
    Garbage { age: u8 },
}

grid::legend! {
    /// A public legend of a private type.
    pub Blocks: Block {
        '.' => Block::Empty,
        'T' | 't' => Block::Filled(std::cmp::Ordering::Less),
        '#' => Block::Garbage { age: 0 },
    }
}
