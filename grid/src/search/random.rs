//! Random boards and random moves.

use grid_syntax::Size;
use grid_syntax::text::hash;

use crate::Grid;

/// A board as indices into the cells of a search. Index 0 is the empty cell.
pub(super) type Sample = Grid<usize>;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    NewBoards,
    LateMoves,
    Probes,
    Laws,
}

/// The seed of the new board of the case with this number. It is short enough to paste.
pub(super) fn seed_of_case(seed: u64, number: u64) -> u64 {
    Rng(Rng::apart(seed, Stream::NewBoards).next() ^ number).next() >> 32
}

/// SplitMix64. We have our own generator so that a seed gives the same boards in every release.
pub(super) struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Numbers that have nothing to do with those of [`new`](Self::new), or of another `stream`. So what is
    /// chosen with them does not change which boards and moves a seed gives.
    pub fn apart(seed: u64, stream: Stream) -> Self {
        Self(Self(seed ^ hash(&[stream as u8])).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    /// A board with this many `kinds` of cell. Boards range from empty to full, because with one
    /// density for all of them a full row would almost never come up.
    pub fn board(&mut self, size: Size, kinds: usize) -> Sample {
        const ALWAYS: usize = 64;
        let chance_of_empty = match self.below(8) {
            // Rules about full rows show only on nearly full boards.
            0 => self.below(ALWAYS / 6 + 1),
            // A bug at one edge shows only if no other piece hides it.
            1..=3 => ALWAYS - 1 - self.below(ALWAYS / 4),
            _ => self.below(ALWAYS + 1),
        };
        // Rules about equal neighbours show only if few kinds are used.
        let pieces = kinds - 1;
        let uses_only_two = pieces > 2 && self.below(2) == 0;
        let (first, used) = if uses_only_two { (self.below(pieces), 2) } else { (0, pieces) };
        Grid::from_fn(size.cols, size.rows, |_| {
            if pieces == 0 || self.below(ALWAYS) < chance_of_empty {
                0
            } else {
                1 + (first + self.below(used)) % pieces
            }
        })
    }
}

/// How the moves of one game are chosen. Games take turns, because each way finds bugs that the
/// others miss.
#[derive(Clone, Copy)]
pub(super) enum Strategy {
    Uniform,
    /// Each move has a weight from 1 down to 1/8, which depends on this salt. The game then drifts
    /// to one side, or keeps some columns low.
    Weighted(u64),
    /// The last move is often made again, which builds towers and runs into walls.
    Repeating,
}

impl Strategy {
    pub fn for_game(number: u64, rng: &mut Rng) -> Self {
        match number % 3 {
            0 => Self::Uniform,
            1 => Self::Weighted(rng.next()),
            _ => Self::Repeating,
        }
    }

    pub fn repeats(self, rng: &mut Rng) -> bool {
        matches!(self, Self::Repeating) && rng.below(2) == 0
    }

    /// Whether to keep a move that was picked at random, or to pick again. A move is identified by its
    /// `Debug` text, because move types often have no other trait.
    pub fn keeps(self, text: &str, rng: &mut Rng) -> bool {
        let Self::Weighted(salt) = self else { return true };
        let halvings = Rng(salt ^ hash(text.as_bytes())).below(4);
        rng.below(1 << halvings) == 0
    }
}
