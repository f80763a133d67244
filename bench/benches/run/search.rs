//! How often a search of random boards finds a planted bug, how far it shrinks the board, and how fast it runs.

use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::time::Instant;

use grid::{Adapter, Frames, Glyph, Grid};
use grid_bench::Table;

const SEEDS: u64 = 100;
/// The boards that one search tries.
const CASES: f64 = 256.0;

/// A step, with its bug switched on or off.
type Step<T> = fn(&mut Grid<T>, bool);
/// Columns, rows, and cells that are not empty.
type Shape = (usize, usize, usize);

/// The bug starts from the top, so a piece falls twice in one round.
fn fall(board: &mut Grid<bool>, has_bug: bool) {
    let mut rows: Vec<_> = (1..board.num_rows()).collect();
    if !has_bug {
        rows.reverse();
    }
    for (x, y) in rows.into_iter().flat_map(|y| (0..7).map(move |x| (x, y))) {
        if board[(x, y - 1)] && !board[(x, y)] {
            (board[(x, y - 1)], board[(x, y)]) = (false, true);
        }
    }
}

/// The bug does not look at the row that has moved into a cleared one.
fn clear_lines(well: &mut Grid<bool>, has_bug: bool) {
    for y in (0..well.num_rows()).rev() {
        while (0..10).all(|x| well[(x, y)]) {
            well.remove_row(y).unwrap();
            well.insert_row(0, [false; 10]).unwrap();
            if has_bug {
                break;
            }
        }
    }
}

/// Garbage rises unless the top row is in use. The bug does not look at its last column.
fn add_garbage(well: &mut Grid<bool>, has_bug: bool) {
    if !(0..10 - usize::from(has_bug)).any(|x| well[(x, 0)]) {
        well.remove_row(0).unwrap();
        well.insert_row(19, (0..10).map(|x| x > 0)).unwrap();
    }
}

/// A rising diagonal of four empties the board. The bug misses one that ends in the last column.
fn end_game(board: &mut Grid<bool>, has_bug: bool) {
    let mut starts = (0..4 - usize::from(has_bug)).flat_map(|x| (3..6).map(move |y| (x, y)));
    if starts.any(|(x, y)| (0..4).all(|n| board[(x + n, y - n)])) {
        board.iter_mut().for_each(|cell| *cell = false);
    }
}

/// The bug lets a tile merge twice in one move.
fn slide_left(board: &mut Grid<u8>, has_bug: bool) {
    for y in 0..4 {
        let mut row = Vec::new();
        let mut is_fresh = false;
        for tile in (0..4).map(|x| board[(x, y)]).filter(|&tile| tile > 0) {
            let merges = row.last() == Some(&tile) && (has_bug || !is_fresh);
            if merges {
                row.pop();
            }
            row.push(if merges { 2 * tile } else { tile });
            is_fresh = merges;
        }
        (0..4).for_each(|x| board[(x, y)] = row.get(x).copied().unwrap_or(0));
    }
}

/// The shape of the first frame of the test that a report offers.
fn shape(report: &str, empty: &str) -> Shape {
    let paste = report.split_once("frames! {").unwrap().1.trim_end_matches('}');
    let frames: Frames<String> = paste.parse().unwrap();
    let board = frames.iter().next().unwrap();
    (board.num_cols(), board.num_rows(), board.iter().filter(|&cell| cell != empty).count())
}

fn measure<T: Glyph + Copy + Debug + PartialEq + 'static, const N: usize>(
    table: &mut Table,
    bug: &str,
    (size, cells, step): ((usize, usize), [T; N], Step<T>),
    stand: impl Fn(Adapter<Grid<T>, T>) -> Adapter<Grid<T>, T>,
    smallest: Shape,
) {
    let new = move || Grid::filled(size.0, size.1, cells[0]);
    let adapter = stand(Adapter::cells(size, new, |b, x, y| b[(x, y)], |b, x, y, c| b[(x, y)] = c));
    let search = |number, has_bug| {
        let boards = adapter.search(cells).random(size.0, size.1).seed(number);
        boards.assert_agree(|b| step(b, has_bug), |b| step(b, false));
    };
    let empty = Grid::filled(1, 1, cells[0]).packed().to_string();
    let found: Vec<_> = (0..SEEDS)
        .filter_map(|number| {
            let report = panic::catch_unwind(AssertUnwindSafe(|| search(number, true))).err()?;
            Some(shape(report.downcast_ref::<String>().unwrap(), &empty))
        })
        .collect();
    let start = Instant::now();
    (0..SEEDS).for_each(|number| search(number, false));
    let seconds = start.elapsed().as_secs_f64() / SEEDS as f64;
    table.row(&[
        &format!("{bug}, {} by {}", size.0, size.1),
        &found.len().to_string(),
        &format!("{} by {}, {} filled", smallest.0, smallest.1, smallest.2),
        &found.iter().filter(|&&shape| shape == smallest).count().to_string(),
        &format!("{:.0}", (CASES / seconds / 100.0).round() * 100.0),
    ]);
}

pub fn run() -> Table {
    let found = format!("Found, of {SEEDS} seeds");
    let mut table =
        Table::new(&["Planted bug", &found, "Smallest board", "Shrunk to it", "Boards a second"]);
    panic::set_hook(Box::new(|_| ()));
    let bits = [false, true];
    let top = std::convert::identity;
    let bottom = Adapter::bottom_aligned;
    measure(&mut table, "gravity", ((7, 6), bits, fall), bottom, (1, 3, 1));
    measure(&mut table, "line clearing", ((10, 20), bits, clear_lines), bottom, (10, 2, 20));
    measure(&mut table, "row insertion", ((10, 20), bits, add_garbage), top, (10, 1, 1));
    measure(&mut table, "diagonal win", ((7, 6), bits, end_game), bottom, (7, 4, 4));
    measure(&mut table, "2048's merge", ((4, 4), [0, 2, 4, 8], slide_left), |a| a, (3, 1, 3));
    drop(panic::take_hook());
    table
}
