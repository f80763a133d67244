//! From a board that anyone drew to a `Game`.

use super::{Board, Disc, PositionError, SizedGame, winning_line};
use crate::Coord;

/// Takes a board with or without its hidden row, which must be empty.
///
/// It refuses a wrong size, floating discs, impossible counts and play after a win. It does not
/// search for an order of moves that reaches the position.
impl<const COLS: usize, const ROWS: usize> TryFrom<&Board> for SizedGame<COLS, ROWS> {
    type Error = PositionError;

    fn try_from(board: &Board) -> Result<Self, PositionError> {
        let found = (board.num_cols(), board.num_rows());
        if found != (COLS, ROWS) && found != (COLS, ROWS + 1) {
            return Err(PositionError::WrongSize { expected: (COLS, ROWS), found });
        }
        let height = |at: Coord| found.1 - 1 - at.y;
        let bit = |at: Coord| Self::bit(at.x, height(at));

        let mut yellow = 0_u128;
        let mut red = 0_u128;
        for (at, square) in board.cells() {
            match square {
                None => {}
                Some(_) if height(at) == ROWS => return Err(PositionError::InHiddenRow { at }),
                Some(_) if super::can_disc_fall(board, at) => {
                    return Err(PositionError::Floating { at });
                }
                Some(Disc::Yellow) => yellow |= bit(at),
                Some(Disc::Red) => red |= bit(at),
            }
        }
        let both = yellow | red;
        let (turn, last) = match (yellow.count_ones() as usize, red.count_ones() as usize) {
            (y, r) if y == r => (Disc::Yellow, red),
            (y, r) if y == r + 1 => (Disc::Red, yellow),
            (yellow, red) => return Err(PositionError::Counts { yellow, red }),
        };

        // A win must be the work of the last move: a disc on top of its column that is in every line.
        let is_last_move = |at| both & (bit(at) << 1) == 0 && !Self::has_four(last & !bit(at));
        for winner in [turn, turn.other()] {
            if let Some(line) = winning_line(board, winner)
                && (winner == turn || !line.into_iter().any(is_last_move))
            {
                return Err(PositionError::PlayAfterWin { winner, line });
            }
        }
        Ok(Self::from_bits(last, both, turn))
    }
}

/// Does the same as the conversion from `&Board`.
impl<const COLS: usize, const ROWS: usize> TryFrom<Board> for SizedGame<COLS, ROWS> {
    type Error = PositionError;

    fn try_from(board: Board) -> Result<Self, PositionError> {
        Self::try_from(&board)
    }
}
