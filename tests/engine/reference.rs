//! The rules in the plainest code, to check the fast code against.

use grid::{Coord, Grid};

/// Right, down, down-right and down-left.
pub const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The runs in one direction, by their first cell in reading order.
pub fn lines_along<T>(
    board: &Grid<T>,
    (dx, dy): (isize, isize),
    len: usize,
    pred: impl Fn(&T) -> bool,
) -> Vec<Vec<Coord>> {
    let run = |start: Coord| {
        let nth = |n: isize| {
            let key = (start.x as isize + n * dx, start.y as isize + n * dy);
            board.to_coord(key).filter(|&at| pred(&board[at]))
        };
        (0..len as isize).map(nth).collect()
    };
    board.cells().filter_map(|(start, _)| run(start)).collect()
}

pub fn lines<T>(board: &Grid<T>, len: usize, pred: impl Fn(&T) -> bool) -> Vec<Vec<Coord>> {
    STEPS.into_iter().flat_map(|step| lines_along(board, step, len, &pred)).collect()
}

/// A piece drops if there is a gap anywhere below it.
pub fn fallen<T: Copy>(board: &Grid<Option<T>>) -> Grid<Option<T>> {
    let mut after = Grid::new(board.num_cols(), board.num_rows());
    for (Coord { x, y }, &piece) in board.cells().filter(|(_, cell)| cell.is_some()) {
        let has_room = (y..board.num_rows()).any(|below| board[(x, below)].is_none());
        after[(x, y + usize::from(has_room))] = piece;
    }
    after
}

pub fn clear_full_rows<T: Clone>(board: &mut Grid<Option<T>>) -> usize {
    let mut cleared = 0;
    for y in 0..board.num_rows() {
        if board.num_cols() > 0 && board.get_row(y).unwrap().iter().all(Option::is_some) {
            board.remove_row(y).unwrap();
            board.insert_row(0, vec![None; board.num_cols()]).unwrap();
            cleared += 1;
        }
    }
    cleared
}
