//! Connect Four is rewritten as a bitboard, and a recording of the plain engine checks the rewrite.

const WIDTH: usize = 7;
const HEIGHT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Piece {
    Cross,
    Nought,
}

const TURNS: [Piece; 2] = [Piece::Cross, Piece::Nought];

/// The plain engine. Each column lists its pieces from the bottom.
#[derive(Default)]
struct Rack {
    columns: [Vec<Piece>; WIDTH],
    winner: Option<Piece>,
}

impl Rack {
    fn get(&self, x: usize, y: usize) -> Option<Piece> {
        self.columns.get(x)?.get(y).copied()
    }

    fn moves(&self) -> Vec<usize> {
        (0..WIDTH).filter(|&x| self.winner.is_none() && self.columns[x].len() < HEIGHT).collect()
    }

    /// Drops a piece, and returns any winner.
    fn play(&mut self, x: usize) -> Option<Piece> {
        let piece = TURNS[self.columns.iter().flatten().count() % 2];
        let y = self.columns[x].len();
        self.columns[x].push(piece);
        let run = |dx: isize, dy: isize| {
            let nth = |n| self.get(x.wrapping_add_signed(n * dx), y.wrapping_add_signed(n * dy));
            (1..).take_while(|&n| nth(n) == Some(piece)).count()
        };
        let ways = [(1, 0), (0, 1), (1, 1), (1, -1)];
        if ways.iter().any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3) {
            self.winner = Some(piece);
        }
        self.winner
    }
}

/// The rewrite. Each player has a bit for each cell, and a column takes `STRIDE` bits.
#[derive(Default)]
struct Bits<const STRIDE: usize> {
    players: [u64; 2],
    winner: Option<Piece>,
}

/// A spare bit above each column keeps a line from running on into the next one.
type Bitboard = Bits<{ HEIGHT + 1 }>;

impl<const STRIDE: usize> Bits<STRIDE> {
    fn get(&self, x: usize, y: usize) -> Option<Piece> {
        let player = self.players.iter().position(|bits| bits >> (x * STRIDE + y) & 1 == 1)?;
        Some(TURNS[player])
    }

    fn moves(&self) -> Vec<usize> {
        (0..WIDTH).filter(|&x| self.winner.is_none() && self.get(x, HEIGHT - 1).is_none()).collect()
    }

    fn play(&mut self, x: usize) -> Option<Piece> {
        let taken = self.players[0] | self.players[1];
        let player = taken.count_ones() as usize % 2;
        self.players[player] |= (taken + (1 << (x * STRIDE))) & !taken;
        for shift in [1, STRIDE - 1, STRIDE, STRIDE + 1] {
            let pairs = self.players[player] & self.players[player] >> shift;
            if pairs & pairs >> (2 * shift) != 0 {
                self.winner = Some(TURNS[player]);
            }
        }
        self.winner
    }
}

fn main() {
    let mut rack = Rack::default();
    let mut bitboard = Bitboard::default();
    while let (Some(&x), Some(_)) = (rack.moves().first(), bitboard.moves().first()) {
        println!("Column {x}: the winners are {:?} and {:?}.", rack.play(x), bitboard.play(x));
    }
}

#[cfg(test)]
mod tests {
    use grid::{Adapter, Grid, frames};

    use super::*;

    grid::legend! { Pieces: Option<Piece> { '.' => None, 'x' => Some(Piece::Cross), 'o' => Some(Piece::Nought) } }

    const GAMES: &str = "bitboard.txt";

    fn rack() -> Adapter<Rack, Option<Piece>> {
        Adapter::read_only((WIDTH, HEIGHT), Rack::default, Rack::get).y_up()
    }

    fn replay<const STRIDE: usize>() {
        let bits = Adapter::read_only((WIDTH, HEIGHT), Bits::<STRIDE>::default, Bits::get).y_up();
        bits.search(Pieces).play(Bits::moves, Bits::play).assert_recording(GAMES);
    }

    #[test]
    fn a_piece_lands_on_top_of_its_column() {
        frames! { Pieces:
            =====                                        =====
            . . .  =[1 -> None, 1 -> None, 0 -> None]=>  . o .
            . . .                                        x x .
            =====                                        =====
        }
        .on(rack())
        .assert_moves(Rack::play);
    }

    #[test]
    fn a_mirrored_game_stays_mirrored() {
        let games = rack().search(Pieces).play(Rack::moves, |rack, x| _ = rack.play(x));
        games.assert_symmetric(Grid::flip_horizontal, |x| WIDTH - 1 - x);
    }

    /// `GRID_UPDATE=1` has made the file. With it in place, the plain engine could be deleted.
    #[test]
    fn the_plain_engine_is_recorded() {
        rack().search(Pieces).play(Rack::moves, Rack::play).assert_recording(GAMES);
    }

    #[test]
    fn the_bitboard_plays_the_same_games() {
        replay::<{ HEIGHT + 1 }>();
    }

    #[test]
    #[should_panic(expected = "the result differs")]
    fn without_the_spare_bit_it_sees_a_win_that_is_none() {
        replay::<HEIGHT>();
    }
}
