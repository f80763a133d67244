//! Two games of falling blocks, in a well of 10 by 20.

use super::{Game, Version};

/// The rows, from the bottom up.
#[derive(Default)]
struct Well([[bool; 10]; 20]);

impl Well {
    fn height(&self, x: usize) -> usize {
        self.0.iter().rposition(|row| row[x]).map_or(0, |y| y + 1)
    }

    /// Returns the number of rows that were cleared.
    fn clear_lines(&mut self) -> usize {
        let mut kept: Vec<_> = self.0.into_iter().filter(|row| row.contains(&false)).collect();
        let cleared = 20 - kept.len();
        kept.resize(20, [false; 10]);
        self.0.copy_from_slice(&kept);
        cleared
    }
}

/// Bars and squares are dropped straight down, and the height of each column is cached.
pub struct Heights {
    well: Well,
    heights: [usize; 10],
    version: Version,
}

#[derive(Clone, Copy, Debug)]
pub struct Block {
    x: usize,
    cols: usize,
    rows: usize,
}

impl Heights {
    fn landing(&self, block: Block) -> usize {
        self.heights[block.x..][..block.cols].iter().copied().max().unwrap_or(0)
    }
}

impl Game for Heights {
    type Cell = bool;
    type Move = Block;
    const BUG: &str = "falling blocks: a stale height after a cleared line";
    const SIZE: (usize, usize) = (10, 20);

    fn new(version: Version) -> Self {
        Self { well: Well::default(), heights: [0; 10], version }
    }

    fn cell(&self, x: usize, y: usize) -> bool {
        self.well.0[y][x]
    }

    fn moves(&self) -> Vec<Block> {
        let blocks = [(4, 1), (2, 2), (1, 4)]
            .into_iter()
            .flat_map(|(cols, rows)| (0..=10 - cols).map(move |x| Block { x, cols, rows }));
        blocks.filter(|&block| self.landing(block) + block.rows <= 20).collect()
    }

    /// The bug forgets that a cleared line can uncover a hole.
    fn play(&mut self, block: Block) {
        let y = self.landing(block);
        for row in &mut self.well.0[y..][..block.rows] {
            row[block.x..][..block.cols].fill(true);
        }
        self.heights[block.x..][..block.cols].fill(y + block.rows);
        let cleared = self.well.clear_lines();
        for (x, height) in self.heights.iter_mut().enumerate() {
            *height = match self.version {
                Version::Right => self.well.height(x),
                Version::Buggy => *height - cleared,
            };
        }
    }

    fn check(&self) {
        assert_eq!(self.heights, std::array::from_fn(|x| self.well.height(x)));
    }
}

/// A T, an L and an I come in turn, and are steered with keys.
pub struct Kicks {
    well: Well,
    piece: Piece,
    locked: usize,
    version: Version,
}

#[derive(Clone, Copy, Debug)]
pub enum Key {
    Left,
    Right,
    Rotate,
    Down,
    Drop,
}

#[derive(Clone, Copy)]
struct Piece {
    pivot: (i32, i32),
    offsets: [(i32, i32); 4],
}

impl Piece {
    fn nth(number: usize) -> Self {
        let tip = [(0, 1), (1, 1), (2, 0)][number % 3];
        Self { pivot: (4, 17), offsets: [(-1, 0), (0, 0), (1, 0), tip] }
    }

    fn moved(self, dx: i32, dy: i32) -> Self {
        Self { pivot: (self.pivot.0 + dx, self.pivot.1 + dy), ..self }
    }

    fn cells(self) -> [(usize, usize); 4] {
        self.offsets.map(|(dx, dy)| ((self.pivot.0 + dx) as usize, (self.pivot.1 + dy) as usize))
    }
}

impl Kicks {
    fn fits(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&(x, y)| x < 10 && y < 20 && !self.well.0[y][x])
    }

    fn try_move(&mut self, piece: Piece) -> bool {
        let fits = self.fits(piece);
        if fits {
            self.piece = piece;
        }
        fits
    }

    /// The bug kicks a piece off the right wall by one column and does not look again. An I can need two.
    fn rotate(&mut self) {
        let turned = Piece { offsets: self.piece.offsets.map(|(x, y)| (y, -x)), ..self.piece };
        if self.version == Version::Buggy && turned.cells().iter().any(|&(x, _)| x == 11) {
            self.piece = turned.moved(-1, 0);
        } else {
            [0, -1, 1, -2, 2].into_iter().any(|kick| self.try_move(turned.moved(kick, 0)));
        }
    }
}

impl Game for Kicks {
    type Cell = bool;
    type Move = Key;
    const BUG: &str = "falling blocks: a wall kick";
    const SIZE: (usize, usize) = (10, 20);

    fn new(version: Version) -> Self {
        Self { well: Well::default(), piece: Piece::nth(0), locked: 0, version }
    }

    fn cell(&self, x: usize, y: usize) -> bool {
        self.well.0[y][x] || self.piece.cells().contains(&(x, y))
    }

    fn moves(&self) -> Vec<Key> {
        let is_over = self.well.0[13].contains(&true);
        if is_over {
            Vec::new()
        } else {
            vec![Key::Left, Key::Right, Key::Rotate, Key::Down, Key::Drop]
        }
    }

    fn play(&mut self, key: Key) {
        match key {
            Key::Left => _ = self.try_move(self.piece.moved(-1, 0)),
            Key::Right => _ = self.try_move(self.piece.moved(1, 0)),
            Key::Down => _ = self.try_move(self.piece.moved(0, -1)),
            Key::Rotate => self.rotate(),
            Key::Drop => {
                while self.try_move(self.piece.moved(0, -1)) {}
                for (x, y) in self.piece.cells() {
                    self.well.0[y][x] = true;
                }
                self.well.clear_lines();
                self.locked += 1;
                self.piece = Piece::nth(self.locked);
            }
        }
    }

    fn check(&self) {
        assert!(self.fits(self.piece));
    }
}
