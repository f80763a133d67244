//! 2048 in a `u64`: four bits a tile, which hold its power of two, or 0 for none.

/// The power at square `n`, in reading order.
fn power(board: u64, n: usize) -> u64 {
    board >> (4 * n) & 0xf
}

fn slide_left(board: u64) -> u64 {
    let mut slid = 0;
    for row in 0..4 {
        let mut tiles =
            (0..4).map(|x| power(board, 4 * row + x)).filter(|&tile| tile > 0).peekable();
        let mut square = 4 * row;
        while let Some(tile) = tiles.next() {
            let merges = tile < 15 && tiles.next_if_eq(&tile).is_some();
            slid |= (tile + u64::from(merges)) << (4 * square);
            square += 1;
        }
    }
    slid
}

fn slide_up(board: u64) -> u64 {
    let transpose = |board| (0..16).map(|n| power(board, n) << (4 * (n % 4 * 4 + n / 4))).sum();
    transpose(slide_left(transpose(board)))
}

fn main() {
    let board = slide_up(slide_left(0x0101_1100_0030_2002));
    println!("The best tile is {}.", (0..16).map(|n| 1 << power(board, n)).fold(0, u32::max));
}

#[cfg(test)]
mod tests {
    use grid::{Grid, frames};

    use super::*;

    fn load(tiles: Grid<Option<u32>>) -> u64 {
        tiles.iter().rev().fold(0, |board, tile| board << 4 | u64::from(tile.map_or(0, u32::ilog2)))
    }

    fn view(&board: &u64) -> Grid<Option<u32>> {
        Grid::from_fn(4, 4, |at| power(board, 4 * at.y + at.x)).map(|p| (p > 0).then(|| 1 << p))
    }

    #[test]
    fn each_tile_merges_once_a_move() {
        frames! {
            ===============      ===========      ===========
               2    2  2  2         4  4 . .         8  . . .
               4    .  4  8  =>     8  8 . .  =>    16  . . .
               .   16 16 16        32 16 . .        32 16 . .
            1024 1024  .  .      2048  . . .      2048  . . .
            ===============      ===========      ===========
        }
        .assert_steps_on(load, |board| slide_left(*board), view);
    }

    #[test]
    fn tiles_slide_up_past_gaps() {
        frames! {
            =========      =========
            . 2   . 8      2 4 128 8
            . .   . 4  =>  . .   . 4
            . 2   . 8      . .   . 8
            2 . 128 .      . .   . .
            =========      =========
        }
        .assert_steps_on(load, |board| slide_up(*board), view);
    }
}
