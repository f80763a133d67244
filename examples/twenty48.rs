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

#[derive(Clone, Copy)]
enum Way {
    Left,
    Up,
}

/// Slides the tiles, and says whether any moved.
fn slide(board: &mut u64, way: Way) -> bool {
    let slid = match way {
        Way::Left => slide_left(*board),
        Way::Up => slide_up(*board),
    };
    std::mem::replace(board, slid) != slid
}

/// A whole turn: if the tiles move, a 2 appears on a free square, chosen at random.
fn turn(board: &mut u64, way: Way) -> bool {
    let has_moved = slide(board, way);
    let free = (0..16).filter(|&n| has_moved && power(*board, n) == 0);
    if let Some(square) = fastrand::choice(free.into_iter().collect::<Vec<_>>()) {
        *board |= 1 << (4 * square);
    }
    has_moved
}

fn main() {
    let mut board = 0x0101_1100_0030_2002;
    while turn(&mut board, Way::Left) | turn(&mut board, Way::Up) {}
    println!("The best tile is {}.", (0..16).map(|n| 1 << power(board, n)).fold(0, u32::max));
}

#[cfg(test)]
mod tests {
    use grid::{Adapter, Grid, frames};

    use super::Way::{Left, Up};
    use super::*;

    grid::legend! { Tiles: u32 { '.' => 0, n: u32 => n, '?' matches _ } }

    fn tiles() -> Adapter<u64, u32> {
        Adapter::cells(
            (4, 4),
            || 0,
            |&board, x, y| 1 << power(board, 4 * y + x) & !1,
            |board, x, y, tile: u32| *board |= u64::from(tile.ilog2()) << (4 * (4 * y + x)),
        )
    }

    #[test]
    fn each_tile_merges_once_a_move() {
        frames! { Tiles:
            ===============             =======             =======
               2    2  2  2                4  4                8  .
               4    .  4  8  =[Left]=>     8  8  =[Left]=>    16  .
               .   16 16 16               32 16               32 16
            1024 1024  .  .             2048  .             2048  .
            ===============             =======             =======
        }
        .on(tiles())
        .assert_moves(slide);
    }

    #[test]
    fn tiles_slide_up_past_gaps_until_none_can() {
        frames! { Tiles:
            =========           =========                    =========
            . 2   . 8           2 4 128 8                    2 4 128 8
            . .   . 4  =[Up]=>  . .   . 4  =[Up -> false]=>  . .   . 4
            . 2   . 8           . .   . 8                    . .   . 8
            2 . 128 .           =========                    =========
            =========
        }
        .on(tiles())
        .assert_moves(slide);
    }

    #[test]
    fn every_row_slides_alike() {
        let boards = tiles().search((Tiles, [0, 2, 4])).random(4, 4);
        boards.assert_symmetric(Grid::flip_vertical, |board| slide(board, Left));
    }

    #[test]
    fn a_turn_spawns_one_tile_on_a_free_square() {
        let end = frames! { Tiles:
            =======             =======
            . 2 . 2             4 ? ? ?
            . . 8 .  =[Left]=>  8 ? ? ?
            . . . .             ? ? ? ?
            . . . .             ? ? ? ?
            =======             =======
        }
        .on(tiles())
        .assert_moves(turn);
        assert_eq!(tiles().view(&end).into_grid().iter().sum::<u32>(), 4 + 8 + 2);
    }
}
