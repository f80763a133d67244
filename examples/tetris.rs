//! A Tetris well, whose cells carry data and whose garbage rises from below.

const WIDTH: usize = 10;
const HEIGHT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Colour {
    Cyan,
    Purple,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Block {
    Empty,
    Piece(Colour),
    /// A row cannot be cleared while it has garbage with a delay.
    Garbage {
        delay: u8,
    },
}

struct Well {
    /// From the top.
    rows: [[Block; WIDTH]; HEIGHT],
}

#[derive(Debug)]
struct ToppedOut;

impl Well {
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
    let mut well = Well { rows: [[Block::Empty; WIDTH]; HEIGHT] };
    well.rows[HEIGHT - 1] = [Block::Piece(Colour::Cyan); WIDTH];
    well.rows[HEIGHT - 2][4] = Block::Piece(Colour::Purple);
    well.raise(3)?;
    println!("Lines cleared: {}", well.clear_lines());
    Ok(())
}

#[cfg(test)]
mod tests {
    use grid::{Grid, frames};

    use super::*;

    grid::legend! {
        Blocks: Block {
            '.' => Block::Empty,
            'I' => Block::Piece(Colour::Cyan),
            'T' => Block::Piece(Colour::Purple),
            '#' => Block::Garbage { delay: 0 },
            '%' => Block::Garbage { delay: 1 },
        }
    }

    fn load(bottom: Grid<Block>) -> Well {
        Well { rows: bottom.fit_height(HEIGHT, Block::Empty).try_into().unwrap() }
    }

    fn view(well: &Well) -> Grid<Block> {
        Grid::from(well.rows).fit_height(4, Block::Empty)
    }

    #[test]
    fn full_rows_clear_and_the_rest_drop() {
        frames! { Blocks:
            ===================      ===================
            . . . . T . . . . I      . . . . . . . . . .
            I I I T T T I I I I  =>  . . . . . . . . . .
            # # # # # # # # # I      . . . . T . . . . I
            # # . # # # # # # I      # # . # # # # # # I
            ===================      ===================
        }
        .assert_steps_on(load, Well::clear_lines, view);
    }

    #[test]
    fn garbage_rises_under_the_stack() {
        let mut holes = [2, 9].into_iter();
        frames! { Blocks:
            "..........",
            "..........",
            "....T.....",
            "...TTT....",
            =>
            "..........",
            "....T.....",
            "...TTT....",
            "%%.%%%%%%%",
            =>
            "....T.....",
            "...TTT....",
            "%%.%%%%%%%",
            "%%%%%%%%%.",
        }
        .assert_steps_on(load, |well| well.raise(holes.next().unwrap()), view);
    }

    #[test]
    fn fresh_garbage_clears_a_turn_late() {
        frames! { Blocks:
            ===================      ===================      ===================
            I . . . . . . . . .      I . . . . . . . . .      . . . . . . . . . .
            I . . . . . . . . .  =>  I . . . . . . . . .  =>  I . . . . . . . . .
            I . . . . . . . . .      I . . . . . . . . .      I . . . . . . . . .
            I % % % % % % % % %      I # # # # # # # # #      I . . . . . . . . .
            ===================      ===================      ===================
        }
        .assert_steps_on(load, Well::clear_lines, view);
    }
}
