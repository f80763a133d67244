//! Whole games on bitboards.

use core::fmt;
use core::iter;

use super::bits::fours;
use super::{Board, Disc, MovesError, Outcome, PlayError};
use crate::Grid;

/// The usual game, of seven columns and six rows.
///
/// ```
/// use grid::connect4::{Disc, Game, Outcome};
///
/// let mut game = Game::from_moves("445566")?;
/// game.play(2)?;
/// assert_eq!(game.outcome(), Some(Outcome::Win(Disc::Yellow)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Game = SizedGame<7, 6>;

/// A position that was reached by moves, or that passes the checks of `try_from`. Two games are equal
/// when their positions are, whatever the order of moves.
///
/// Playing allocates nothing. A size builds only if neither side is 0 and
/// `COLS * (ROWS + 1) <= 128`:
///
/// ```compile_fail
/// grid::connect4::SizedGame::<12, 10>::new();
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SizedGame<const COLS: usize, const ROWS: usize> {
    // Each column takes `ROWS + 1` bits, from the bottom up. The spare bit stays clear, so no run
    // carries on into the next column.
    /// The discs of the player who moved last.
    last: u128,
    /// The discs of both players.
    both: u128,
    turn: Disc,
}

impl<const COLS: usize, const ROWS: usize> SizedGame<COLS, ROWS> {
    const BITS: usize = {
        let fits = COLS > 0 && ROWS > 0 && ROWS < 128 && COLS <= 128 / (ROWS + 1);
        assert!(fits, "a SizedGame needs COLS > 0, ROWS > 0 and COLS * (ROWS + 1) <= 128");
        COLS * (ROWS + 1)
    };

    /// The top square of each column.
    const TOPS: u128 = {
        let mut tops = 0;
        let mut bit = ROWS - 1;
        while bit < Self::BITS {
            tops |= 1 << bit;
            bit += ROWS + 1;
        }
        tops
    };

    /// The empty board, with Yellow to move.
    #[must_use]
    pub const fn new() -> Self {
        Self::from_bits(0, 0, Disc::Yellow)
    }

    pub(super) const fn from_bits(last: u128, both: u128, turn: Disc) -> Self {
        // Naming the constant checks the size.
        let _ = Self::BITS;
        Self { last, both, turn }
    }

    /// The game after these moves, one digit each, with columns counted from 1.
    ///
    /// # Errors
    ///
    /// Fails at the first character that is not the number of a column, or the first move that cannot
    /// be played.
    pub fn from_moves(moves: &str) -> Result<Self, MovesError> {
        let mut game = Self::new();
        for (found, number) in moves.chars().zip(1..) {
            let column = found.to_digit(10).map(|digit| digit as usize);
            let Some(column) = column.filter(|column| (1..=COLS).contains(column)) else {
                return Err(MovesError::NotAColumn { number, found, cols: COLS });
            };
            game.play(column - 1).map_err(|error| match error {
                PlayError::GameOver { outcome, .. } => MovesError::GameOver { number, outcome },
                _ => MovesError::ColumnFull { number, column },
            })?;
        }
        Ok(game)
    }

    /// Drops the disc of the player to move into column `x`, counted from 0.
    ///
    /// # Errors
    ///
    /// Fails if there is no such column, the game is over, or the column is full. Nothing then changes.
    #[inline]
    pub fn play(&mut self, x: usize) -> Result<(), PlayError> {
        if x >= COLS {
            return Err(PlayError::NoSuchColumn { x, cols: COLS });
        }
        if self.open_tops() & Self::bit(x, ROWS - 1) == 0 {
            return Err(match self.outcome() {
                Some(outcome) => PlayError::GameOver { x, outcome },
                None => PlayError::ColumnFull { x },
            });
        }
        // Adding the bottom bit carries up through the column's discs into its first free square.
        let both = Self::narrow(self.both | (self.both + Self::bit(x, 0)));
        *self = Self { last: Self::narrow(both ^ self.last), both, turn: self.turn.other() };
        Ok(())
    }

    /// The columns that can be played, from the left: none once the game is over. The iterator
    /// does not borrow the game.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> + Clone + use<COLS, ROWS> {
        let open = self.open_tops();
        (0..COLS).filter(move |&x| open & Self::bit(x, ROWS - 1) != 0)
    }

    /// The player to move. If the game is over, this is the player who did not move last.
    #[must_use]
    pub const fn turn(&self) -> Disc {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if Self::has_four(self.last) {
            Some(Outcome::Win(self.turn.other()))
        } else {
            (self.both & Self::TOPS == Self::TOPS).then_some(Outcome::Draw)
        }
    }

    /// The board with its empty hidden row on top, as [`is_full`](super::is_full) expects it.
    #[must_use]
    pub fn board(&self) -> Board {
        self.bottom_rows(ROWS + 1)
    }

    /// The board without the hidden row, as `Display` prints it.
    #[must_use]
    pub fn visible(&self) -> Board {
        self.bottom_rows(ROWS)
    }

    fn bottom_rows(&self, rows: usize) -> Board {
        Grid::from_fn(COLS, rows, |at| {
            let bit = Self::bit(at.x, rows - 1 - at.y);
            let disc = if self.last & bit == 0 { self.turn } else { self.turn.other() };
            (self.both & bit != 0).then_some(disc)
        })
    }

    /// The top square of each column that can be played.
    #[inline]
    fn open_tops(&self) -> u128 {
        if Self::has_four(self.last) { 0 } else { Self::TOPS & !self.both }
    }

    #[inline]
    pub(super) const fn bit(x: usize, height: usize) -> u128 {
        let shift = x * (ROWS + 1) + height;
        if Self::BITS <= 64 { (1_u64 << shift) as u128 } else { 1 << shift }
    }

    /// Tells the compiler that a small board needs only one machine word.
    #[inline]
    const fn narrow(bits: u128) -> u128 {
        if Self::BITS <= 64 { bits as u64 as u128 } else { bits }
    }

    #[inline]
    pub(super) fn has_four(discs: u128) -> bool {
        let sideways = [ROWS, ROWS + 1, ROWS + 2].into_iter().filter(|_| COLS >= 4);
        let strides = iter::once(1).chain(sideways);
        if Self::BITS <= 64 {
            strides.fold(0, |lines, stride| lines | fours(discs as u64, stride)) != 0
        } else {
            strides.fold(0, |lines, stride| lines | fours(discs, stride)) != 0
        }
    }
}

impl<const COLS: usize, const ROWS: usize> Default for SizedGame<COLS, ROWS> {
    fn default() -> Self {
        Self::new()
    }
}

/// The picture of [`visible`](SizedGame::visible).
impl<const COLS: usize, const ROWS: usize> fmt::Display for SizedGame<COLS, ROWS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.visible().fmt(f)
    }
}

impl<const COLS: usize, const ROWS: usize> fmt::Debug for SizedGame<COLS, ROWS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.outcome() {
            Some(outcome) => write!(f, "Game, ended in {outcome:?}\n{self}"),
            None => write!(f, "Game, {} to move\n{self}", self.turn),
        }
    }
}
