//! Reversi, whose position is more than its cells: there is a turn, a score and a hash.

use std::fmt;

const SIZE: i32 = 8;
const DIRECTIONS: [Square; 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

type Square = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Black,
    White,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

#[derive(Debug)]
struct Illegal;

struct Reversi {
    discs: [[Option<Side>; SIZE as usize]; SIZE as usize],
    to_move: Side,
    /// The XOR of the [`key`] of every disc. Each move keeps it up to date.
    hash: u64,
}

fn key((x, y): Square, side: Side) -> u64 {
    ((2 * (SIZE * y + x) + side as i32 + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn squares() -> impl Iterator<Item = Square> {
    (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| (x, y)))
}

impl Reversi {
    fn empty() -> Self {
        Self { discs: Default::default(), to_move: Side::Black, hash: 0 }
    }

    fn get(&self, x: i32, y: i32) -> Option<Side> {
        *self.discs.get(y as usize)?.get(x as usize)?
    }

    /// Puts a disc on an empty square.
    fn put(&mut self, (x, y): Square, side: Side) {
        self.discs[y as usize][x as usize] = Some(side);
        self.hash ^= key((x, y), side);
    }

    fn flip(&mut self, square: Square) {
        self.hash ^= key(square, self.to_move.other());
        self.put(square, self.to_move);
    }

    /// The discs that a move on this square would flip.
    fn flips(&self, (x, y): Square) -> Vec<Square> {
        let mut flips = Vec::new();
        for (dx, dy) in DIRECTIONS {
            let disc = |n| self.get(x + n * dx, y + n * dy);
            let run = (1..).take_while(|&n| disc(n) == Some(self.to_move.other())).count() as i32;
            if disc(run + 1) == Some(self.to_move) {
                flips.extend((1..=run).map(|n| (x + n * dx, y + n * dy)));
            }
        }
        flips
    }

    fn is_legal(&self, (x, y): Square) -> bool {
        let is_on_board = (0..SIZE).contains(&x) && (0..SIZE).contains(&y);
        is_on_board && self.get(x, y).is_none() && !self.flips((x, y)).is_empty()
    }

    fn legal_moves(&self) -> Vec<Square> {
        squares().filter(|&square| self.is_legal(square)).collect()
    }

    /// If the other side then has no move, it passes.
    fn play(&mut self, square: Square) -> Result<(), Illegal> {
        if !self.is_legal(square) {
            return Err(Illegal);
        }
        self.flips(square).into_iter().for_each(|flipped| self.flip(flipped));
        self.put(square, self.to_move);
        self.to_move = self.to_move.other();
        if !squares().any(|square| self.is_legal(square)) {
            self.to_move = self.to_move.other();
        }
        Ok(())
    }

    fn count(&self, side: Side) -> usize {
        self.discs.as_flattened().iter().filter(|&&disc| disc == Some(side)).count()
    }
}

/// The side to move and the score, as in `Black 2-2`.
impl fmt::Display for Reversi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}-{}", self.to_move, self.count(Side::Black), self.count(Side::White))
    }
}

fn main() {
    let mut game = Reversi::empty();
    for (square, side) in
        [((3, 3), Side::White), ((4, 3), Side::Black), ((3, 4), Side::Black), ((4, 4), Side::White)]
    {
        game.put(square, side);
    }
    while let Some(&square) = game.legal_moves().first() {
        game.play(square).unwrap();
        println!("{square:?}: {game}, hash {:016x}", game.hash);
    }
}

#[cfg(test)]
mod tests {
    use grid::{Adapter, Grid, frames, grid, marks};

    use super::*;

    grid::legend! { Discs: Option<Side> { '.' => None, 'B' => Some(Side::Black), 'W' => Some(Side::White) } }

    fn reversi() -> Adapter<Reversi, Option<Side>> {
        let set =
            |game: &mut Reversi, x, y, disc: Option<Side>| disc.map(|side| game.put((x, y), side));
        // The score follows from the discs, so only the turn is set.
        let set_turn = |game: &mut Reversi, caption: &str| {
            game.to_move = if caption.starts_with("Black") { Side::Black } else { Side::White };
        };
        Adapter::cells((SIZE, SIZE), Reversi::empty, Reversi::get, set)
            .caption(Reversi::to_string, set_turn)
            .derived(|game| game.hash)
    }

    #[test]
    fn a_move_flips_a_run_and_hands_over_the_turn() {
        frames! { Discs:
            =======                =======                         =======
            W B B .  =[(3, 0)]=>   W W W W  =[(0, 2) -> Err(_)]=>  W W W W
            B W . .                B W . .                         B W . .
            =======                =======                         =======
            ("White 3-2")          ("Black 1-5")                   ("Black 1-5")
        }
        .on(reversi())
        .assert_moves(Reversi::play);
    }

    #[test]
    fn a_side_without_a_move_passes() {
        frames! { Discs:
            =====               =====
            B W .  =[(2, 0)]=>  B B B
            W . .               W . .
            =====               =====
            ("Black 1-2")       ("Black 3-1")
        }
        .on(reversi())
        .assert_moves(Reversi::play);
    }

    /// The planted bug: it always hands over the turn.
    fn play_without_passing(game: &mut Reversi, square: Square) -> Result<(), Illegal> {
        let mover = game.to_move;
        game.play(square)?;
        game.to_move = mover.other();
        Ok(())
    }

    #[test]
    fn the_cells_alone_miss_a_forgotten_pass() {
        frames! { Discs: ["BW.", "W.."] =[(2, 0)]=> ["BBB", "W.."] }
            .on(reversi())
            .assert_moves(play_without_passing);
    }

    #[test]
    #[should_panic(expected = "the caption differs")]
    fn the_caption_catches_it() {
        frames! { Discs: ["BW.", "W.."] ("Black 1-2") =[(2, 0)]=> ["BBB", "W.."] ("Black 3-1") }
            .on(reversi())
            .assert_moves(play_without_passing);
    }

    #[test]
    fn a_legal_move_encloses_a_run() {
        marks! { Discs:
            ===============
             .   .  [.]  .
             .   B   W  [.]
            [.]  W   B   .
             .  [.]  .   .
            ===============
            ("Black 2-2")
        }
        .on(reversi())
        .assert_marks(Reversi::legal_moves);
    }

    /// After every move a search also checks the hash, because it is `derived`.
    #[test]
    fn random_games_keep_the_laws_and_end_only_when_neither_side_can_move() {
        let opening = grid! { Discs: ["....", ".WB.", ".BW."] };
        let search = || reversi().search(Discs).starting_from(opening.clone()).cases(8);
        let games = || search().play(Reversi::legal_moves, Reversi::play);
        games().assert_refuses(|_| squares().chain([(-1, 0), (0, SIZE)]));
        games().assert_symmetric(Grid::transpose, |(x, y)| (y, x));
        games().assert_always(|game| {
            let other_side = Reversi { to_move: game.to_move.other(), ..*game };
            assert!(!game.legal_moves().is_empty() || other_side.legal_moves().is_empty());
        });
    }
}
