//! Connect Four, on a rack that is filled column by column.

use super::{Game, Version};

pub struct Rack {
    columns: [Vec<char>; 7],
    version: Version,
}

impl Rack {
    /// Whether there are four in a row. A rising diagonal is looked for only in the lowest `rows`.
    fn has_line(&self, rows: i32) -> bool {
        let disc = |x: i32, y: i32| self.columns.get(x as usize)?.get(y as usize);
        let mut starts = (0..7).flat_map(|x| (0..6).map(move |y| (x, y)));
        starts.any(|(x, y)| {
            let is_line = |dx, dy| (1..4).all(|n| disc(x + n * dx, y + n * dy) == disc(x, y));
            let rises = || y + 3 < rows && is_line(1, 1);
            disc(x, y).is_some() && (is_line(1, 0) || is_line(0, 1) || is_line(1, -1) || rises())
        })
    }

    /// The bug misses the rising diagonals that reach the top row.
    fn is_won(&self) -> bool {
        self.has_line(if self.version == Version::Buggy { 5 } else { 6 })
    }

    pub fn try_play(&mut self, x: usize) -> bool {
        let is_legal = self.columns.get(x).is_some_and(|column| column.len() < 6) && !self.is_won();
        if is_legal {
            self.play(x);
        }
        is_legal
    }

    pub fn undo(&mut self, x: usize) {
        self.columns[x].pop();
    }
}

impl Game for Rack {
    type Cell = char;
    type Move = usize;
    const BUG: &str = "Connect Four: a missed diagonal";
    const SIZE: (usize, usize) = (7, 6);

    fn new(version: Version) -> Self {
        Self { columns: Default::default(), version }
    }

    fn cell(&self, x: usize, y: usize) -> char {
        self.columns[x].get(y).copied().unwrap_or('.')
    }

    fn moves(&self) -> Vec<usize> {
        let is_over = self.is_won();
        (0..7).filter(|&x| !is_over && self.columns[x].len() < 6).collect()
    }

    fn play(&mut self, x: usize) {
        let discs: usize = self.columns.iter().map(Vec::len).sum();
        self.columns[x].push(['y', 'r'][discs % 2]);
    }

    fn check(&self) {
        assert_eq!(self.is_won(), self.has_line(6));
    }
}
