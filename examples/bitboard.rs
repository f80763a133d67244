//! Connect Four in a column-major array, with `y` pointing up.

const WIDTH: usize = 7;
const HEIGHT: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Slot {
    #[default]
    Empty,
    Cross,
    Nought,
}

#[derive(Default)]
struct Rack {
    /// `slots[x][0]` is the bottom of column `x`.
    slots: [[Slot; HEIGHT]; WIDTH],
}

#[derive(Debug)]
struct ColumnFull;

impl Rack {
    /// Drops a piece, and returns the height at which it lands.
    fn play(&mut self, x: usize, piece: Slot) -> Result<usize, ColumnFull> {
        let y = self.slots[x].iter().position(|&slot| slot == Slot::Empty).ok_or(ColumnFull)?;
        self.slots[x][y] = piece;
        Ok(y)
    }

    /// The "pop out" move: the bottom piece leaves, and the rest slide down.
    fn pop(&mut self, x: usize) {
        self.slots[x].rotate_left(1);
        self.slots[x][HEIGHT - 1] = Slot::Empty;
    }

    fn has_four(&self, piece: Slot) -> bool {
        let holds =
            |x: usize, y: Option<usize>| y.and_then(|y| self.slots.get(x)?.get(y)) == Some(&piece);
        let line = |x, y: usize, (dx, dy): (usize, isize)| {
            (0..4).all(|n| holds(x + n * dx, y.checked_add_signed(n as isize * dy)))
        };
        let ways = [(1, 0), (0, 1), (1, 1), (1, -1)];
        (0..WIDTH).any(|x| (0..HEIGHT).any(|y| ways.into_iter().any(|way| line(x, y, way))))
    }
}

fn main() -> Result<(), ColumnFull> {
    let mut rack = Rack::default();
    for x in 0..4 {
        rack.play(x, Slot::Nought)?;
        rack.play(x, Slot::Cross)?;
    }
    rack.pop(0);
    println!("Crosses have four in a row: {}", rack.has_four(Slot::Cross));
    Ok(())
}

#[cfg(test)]
mod tests {
    use grid::{Adapter, Grid, frames, grid};

    use super::Slot::{Cross, Empty, Nought};
    use super::*;

    grid::legend! { Slots: Slot { '.' => Empty, 'x' => Cross, 'o' => Nought } }

    fn rack() -> Adapter<Rack, Slot> {
        Adapter::cells(
            (WIDTH, HEIGHT),
            Rack::default,
            |r, x, y| r.slots[x][y],
            |r, x, y, slot| r.slots[x][y] = slot,
        )
        .y_up()
    }

    fn open_columns(rack: &Rack) -> Vec<usize> {
        (0..WIDTH).filter(|&x| rack.slots[x].contains(&Empty)).collect()
    }

    #[test]
    fn random_games_keep_the_laws_and_no_piece_floats() {
        let games = || rack().search(Slots).play(open_columns, |r, x| r.play(x, Cross).map(drop));
        games().assert_refuses(|_| 0..WIDTH);
        games().assert_symmetric(Grid::flip_horizontal, |x| WIDTH - 1 - x);
        games().assert_always(|rack| {
            for column in rack.slots {
                assert!(column.is_sorted_by_key(|&slot| slot == Empty), "{column:?}");
            }
        });
    }

    #[test]
    fn a_piece_lands_on_top_of_its_column_until_that_is_full() {
        frames! { Slots:
            ===                   ===                             ===
            . o                   . x                             . x
            . x                   . o                             . o
            . o  =[1 -> Ok(5)]=>  . x  =[1 -> Err(ColumnFull)]=>  . x
            . x                   . o                             . o
            x o                   . x                             . x
            ===                   x o                             x o
                                  ===                             ===
        }
        .on(rack())
        .assert_moves(|rack, x| rack.play(x, Cross));
    }

    #[test]
    fn popping_slides_the_column_down() {
        frames! { Slots:
            =====            =====            =====
            . o .            . o .            . o .
            . o .  =[1]=>    o o x  =[0]=>    . o x
            o x x            =====            =====
            =====
        }
        .on(rack())
        .assert_moves(Rack::pop);
    }

    #[test]
    fn a_falling_diagonal_wins() {
        let rack = rack().load(grid! { Slots:
            =============
            . . . x . . .
            . . . o x . .
            . . . o o x .
            . . x o x o x
            =============
        });
        assert!(rack.has_four(Cross));
        assert!(!rack.has_four(Nought));
    }
}
