//! The container, against the fastest of three others. Every cell is a `u32`.

use std::mem;

use grid::Grid;
use grid_bench::{Contender, contender};
use ndarray::{Array2, Axis, concatenate, s};
use toodee::{TooDee, TooDeeOps};

use crate::Bench;

const OTHER: &str = "crates.io's `grid`";
const TOODEE: &str = "`toodee`";
const NDARRAY: &str = "`ndarray`";

#[derive(Clone)]
struct Boards {
    ours: Grid<u32>,
    other: other_grid::Grid<u32>,
    toodee: TooDee<u32>,
    ndarray: Array2<u32>,
}

fn sum<'a>(cells: impl Iterator<Item = &'a u32>) -> u32 {
    cells.fold(0, |sum, &cell| sum.wrapping_add(cell))
}

/// Looks up the same thousand random cells, whatever the board.
fn look_up<B: 'static>(
    name: &'static str,
    board: B,
    (cols, rows): (usize, usize),
    cell: impl Fn(&B, usize, usize) -> Option<&u32> + 'static,
) -> Contender<'static, u32> {
    let mut rng = fastrand::Rng::with_seed(1);
    let keys: Vec<_> = (0..1000).map(|_| (rng.usize(..cols), rng.usize(..rows))).collect();
    contender(name, board, move |b| sum(keys.iter().filter_map(|&(x, y)| cell(b, x, y))), |_, n| n)
}

/// `toodee` has no lookup that gives an `Option`.
fn get(b: Boards) -> [Contender<'static, u32>; 3] {
    let size = b.toodee.size();
    [
        look_up("grid", b.ours, size, |b, x, y| b.get((x, y))),
        look_up(OTHER, b.other, size, |b, x, y| b.get(y, x)),
        look_up(NDARRAY, b.ndarray, size, |b, x, y| b.get((y, x))),
    ]
}

fn index(b: Boards) -> [Contender<'static, u32>; 4] {
    let size = b.toodee.size();
    [
        look_up("grid", b.ours, size, |b, x, y| Some(&b[(x, y)])),
        look_up(OTHER, b.other, size, |b, x, y| Some(&b[(y, x)])),
        look_up(TOODEE, b.toodee, size, |b, x, y| Some(&b[(x, y)])),
        look_up(NDARRAY, b.ndarray, size, |b, x, y| Some(&b[(y, x)])),
    ]
}

fn iterate(b: Boards) -> [Contender<'static, u32>; 4] {
    [
        contender("grid", b.ours, |b| sum(b.iter()), |_, n| n),
        contender(OTHER, b.other, |b| sum(b.iter()), |_, n| n),
        contender(TOODEE, b.toodee, |b| sum(b.cells()), |_, n| n),
        contender(NDARRAY, b.ndarray, |b| sum(b.iter()), |_, n| n),
    ]
}

/// Takes the middle row out as a `Vec`, and puts it back in a row higher.
fn move_row(b: Boards) -> [Contender<'static, Vec<u32>>; 4] {
    let y = b.ours.num_rows() / 2;
    let ours = move |b: &mut Grid<u32>| {
        let row = b.remove_row(y).unwrap();
        b.insert_row(y - 1, row).unwrap();
    };
    let other = move |b: &mut other_grid::Grid<u32>| {
        let row = b.remove_row(y).unwrap();
        b.insert_row(y - 1, row);
    };
    let toodee = move |b: &mut TooDee<u32>| {
        let row: Vec<_> = b.remove_row(y).collect();
        b.insert_row(y - 1, row);
    };
    let ndarray = move |b: &mut Array2<u32>| {
        let row = b.slice(s![y..=y, ..]).to_owned();
        b.remove_index(Axis(0), y);
        *b = concatenate![Axis(0), b.slice(s![..y - 1, ..]), row, b.slice(s![y - 1.., ..])];
    };
    [
        contender("grid", b.ours, ours, |b, ()| b.as_slice().to_vec()),
        contender(OTHER, b.other, other, |b, ()| b.flatten().clone()),
        contender(TOODEE, b.toodee, toodee, |b, ()| b.data().to_vec()),
        contender(NDARRAY, b.ndarray, ndarray, |b, ()| b.iter().copied().collect()),
    ]
}

fn our_transpose(board: Grid<u32>) -> Contender<'static, Vec<u32>> {
    let transpose = |b: &mut Grid<u32>| *b = mem::replace(b, Grid::from([[0; 0]; 0])).transpose();
    contender("grid", board, transpose, |b, ()| b.as_slice().to_vec())
}

/// Two of the peers can swap their axes and leave the cells where they are. `toodee` has no transpose.
fn transpose_lazily(b: Boards) -> [Contender<'static, Vec<u32>>; 3] {
    [
        our_transpose(b.ours),
        contender(
            OTHER,
            b.other,
            |b| b.transpose(),
            |b, ()| b.iter_rows().flatten().copied().collect(),
        ),
        contender(NDARRAY, b.ndarray, |b| b.swap_axes(0, 1), |b, ()| b.iter().copied().collect()),
    ]
}

/// Every contender ends with its cells in the new reading order.
fn transpose_cells(b: Boards) -> [Contender<'static, Vec<u32>>; 4] {
    let other = |b: &mut other_grid::Grid<u32>| {
        let mut cells = Vec::with_capacity(b.rows() * b.cols());
        b.iter_cols().for_each(|col| cells.extend(col));
        *b = other_grid::Grid::from_vec(cells, b.rows());
    };
    let toodee = |b: &mut TooDee<u32>| {
        let mut cells = Vec::with_capacity(b.data().len());
        (0..b.num_cols()).for_each(|x| cells.extend(b.col(x)));
        *b = TooDee::from_vec(b.num_rows(), b.num_cols(), cells);
    };
    let ndarray = |b: &mut Array2<u32>| *b = b.t().as_standard_layout().into_owned();
    [
        our_transpose(b.ours),
        contender(OTHER, b.other, other, |b, ()| b.flatten().clone()),
        contender(TOODEE, b.toodee, toodee, |b, ()| b.data().to_vec()),
        contender(NDARRAY, b.ndarray, ndarray, |b, ()| b.as_slice().unwrap().to_vec()),
    ]
}

fn race<A: PartialEq + std::fmt::Debug, const N: usize>(
    bench: &mut Bench,
    work: &str,
    boards: &Boards,
    contenders: fn(Boards) -> [Contender<'static, A>; N],
) {
    let work = format!("{work}, {} by {}", boards.ours.num_cols(), boards.ours.num_rows());
    let times = bench.stopwatch.race(&work, contenders(boards.clone()));
    let best = times[1..].iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    bench.record(&work, times[0].1, *best);
}

pub fn run(bench: &mut Bench) {
    for (cols, rows) in [(10, 20), (1000, 1000)] {
        let cells = || (0..(cols * rows) as u32).collect::<Vec<_>>();
        let boards = Boards {
            ours: Grid::from_vec(cols, rows, cells()).unwrap(),
            other: other_grid::Grid::from_vec(cells(), cols),
            toodee: TooDee::from_vec(cols, rows, cells()),
            ndarray: Array2::from_shape_vec((rows, cols), cells()).unwrap(),
        };
        race(bench, "1,000 random `get`s", &boards, get);
        race(bench, "1,000 random `[]`s", &boards, index);
        race(bench, "iterate", &boards, iterate);
        race(bench, "remove and insert a row", &boards, move_row);
        race(bench, "transpose, cells moved", &boards, transpose_cells);
        race(bench, "transpose, by any means", &boards, transpose_lazily);
    }
}
