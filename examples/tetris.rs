//! A Tetris well, whose pieces have ids and whose garbage rises from below.

const WIDTH: usize = 10;
const HEIGHT: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Block {
    #[default]
    Empty,
    /// A square of the piece with this id.
    Piece(u32),
    /// A row cannot be cleared while it has garbage with a delay.
    Garbage { delay: u8 },
}

#[derive(Default)]
struct Well {
    /// From the top.
    rows: [[Block; WIDTH]; HEIGHT],
    last_id: u32,
}

#[derive(Debug)]
struct ToppedOut;

impl Well {
    /// Drops a flat piece of four squares from column `x` on, and returns its id.
    fn drop_bar(&mut self, x: usize) -> Result<u32, ToppedOut> {
        let is_free = |row: &&[Block; WIDTH]| row[x..x + 4] == [Block::Empty; 4];
        let y = self.rows.iter().take_while(is_free).count().checked_sub(1).ok_or(ToppedOut)?;
        self.last_id += 1;
        self.rows[y][x..x + 4].fill(Block::Piece(self.last_id));
        Ok(self.last_id)
    }

    /// Removes the full rows and counts them. Garbage that stays is one turn nearer to clearing.
    fn clear_lines(&mut self) -> usize {
        let holds_row =
            |block: &Block| matches!(block, Block::Empty | Block::Garbage { delay: 1.. });
        let mut cleared = 0;
        for y in 0..HEIGHT {
            if !self.rows[y].iter().any(holds_row) {
                self.rows[..=y].rotate_right(1);
                self.rows[0] = [Block::Empty; WIDTH];
                cleared += 1;
            }
        }
        for block in self.rows.as_flattened_mut() {
            if let Block::Garbage { delay } = block {
                *delay = delay.saturating_sub(1);
            }
        }
        cleared
    }

    /// Pushes the stack up by a row of garbage with one hole.
    fn raise(&mut self, hole: usize) -> Result<(), ToppedOut> {
        if self.rows[0] != [Block::Empty; WIDTH] {
            return Err(ToppedOut);
        }
        self.rows.rotate_left(1);
        self.rows[HEIGHT - 1] = [Block::Garbage { delay: 1 }; WIDTH];
        self.rows[HEIGHT - 1][hole] = Block::Empty;
        Ok(())
    }
}

fn main() -> Result<(), ToppedOut> {
    let mut well = Well::default();
    well.raise(3)?;
    well.drop_bar(0)?;
    well.drop_bar(4)?;
    println!("Lines cleared: {}", well.clear_lines());
    Ok(())
}

#[cfg(test)]
mod tests {
    use grid::{Adapter, frames};

    use super::*;

    grid::legend! {
        Blocks: Block {
            '.' => Block::Empty,
            '#' => Block::Garbage { delay: 0 },
            'P' matches Block::Piece(_) => Block::Piece(0),
            '%' matches Block::Garbage { delay } if delay > 0 => Block::Garbage { delay: 1 },
        }
    }

    fn well() -> Adapter<Well, Block> {
        Adapter::cells(
            (WIDTH, HEIGHT),
            Well::default,
            |w, x, y| w.rows[y][x],
            |w, x, y, block| w.rows[y][x] = block,
        )
        .bottom_aligned()
    }

    #[test]
    fn a_bar_lands_on_the_stack_with_an_id_of_its_own() {
        frames! { Blocks:
            "..P."  =[0 -> Ok(1)]=>  "PPPP"  =[4 -> Ok(2)]=>  "PPPP...."
                                     "..P."                   "..P.PPPP"
        }
        .on(well())
        .assert_moves(Well::drop_bar);
    }

    #[test]
    fn a_bar_that_does_not_fit_is_refused() {
        let fits = |well: &Well, x: usize| well.rows[0][x..x + 4] == [Block::Empty; 4];
        let open = |well: &Well| (0..=WIDTH - 4).filter(|&x| fits(well, x)).collect::<Vec<_>>();
        let games = well().search(Blocks).play(open, |well, x| well.drop_bar(x).map(drop));
        games.cases(16).assert_refuses(|_| 0..=WIDTH - 4);
    }

    #[test]
    fn full_rows_clear_and_the_rest_drop() {
        frames! { Blocks:
            ===================             ===================
            . . . . P . . . . P             . . . . P . . . . P
            P P P P P P P P P P  =[-> 2]=>  # # . # # # # # # P
            # # # # # # # # # P             ===================
            # # . # # # # # # P
            ===================
        }
        .on(well())
        .assert_moves(|well, ()| well.clear_lines());
    }

    #[test]
    fn garbage_rises_under_the_stack() {
        frames! { Blocks:
            "....P."  =[2]=>  "....P....."  =[9]=>  "....P....."
            "...PPP"          "...PPP...."          "...PPP...."
                              "%%.%%%%%%%"          "%%.%%%%%%%"
                                                    "%%%%%%%%%."
        }
        .on(well())
        .assert_moves(Well::raise);
    }

    #[test]
    fn fresh_garbage_clears_a_turn_late() {
        frames! { Blocks:
            "P........."  =[-> 0]=>  "P........."  =[-> 1]=>  "P"
            "P%%%%%%%%%"             "P#########"
        }
        .on(well())
        .assert_moves(|well, ()| well.clear_lines());
    }
}
