//! Random edits, against a list of rows.

use fastrand::Rng;
use grid::Grid;

struct Model {
    cols: usize,
    rows: Vec<Vec<u32>>,
}

impl Model {
    fn transpose(&mut self) {
        let col = |x| self.rows.iter().map(|row: &Vec<u32>| row[x]).collect();
        *self = Self { cols: self.rows.len(), rows: (0..self.cols).map(col).collect() };
    }

    fn insert_row(&mut self, y: usize, row: Vec<u32>) -> Option<()> {
        (y <= self.rows.len() && row.len() == self.cols).then(|| self.rows.insert(y, row))
    }

    fn remove_row(&mut self, y: usize) -> Option<Vec<u32>> {
        (y < self.rows.len()).then(|| self.rows.remove(y))
    }

    fn sideways<R>(&mut self, edit: impl FnOnce(&mut Self) -> R) -> R {
        self.transpose();
        let result = edit(self);
        self.transpose();
        result
    }
}

/// Cells for a row or column of this length, sometimes one too many or too few.
fn cells(rng: &mut Rng, len: usize) -> Vec<u32> {
    let len = len.saturating_add_signed([0, 0, 0, 0, 1, -1][rng.usize(..6)]);
    (0..len).map(|_| rng.u32(..)).collect()
}

fn edit(rng: &mut Rng, mut board: Grid<u32>, model: &mut Model) -> Grid<u32> {
    let x = rng.usize(..=model.cols + 1);
    let y = rng.usize(..=model.rows.len() + 1);
    let row = cells(rng, model.cols);
    let col = cells(rng, model.rows.len());
    match rng.u8(..10) {
        0 => assert_eq!(board.insert_row(y, row.clone()).ok(), model.insert_row(y, row)),
        1 => assert_eq!(board.remove_row(y).ok(), model.remove_row(y)),
        2 => assert_eq!(
            board.insert_col(x, col.clone()).ok(),
            model.sideways(|model| model.insert_row(x, col))
        ),
        3 => assert_eq!(board.remove_col(x).ok(), model.sideways(|model| model.remove_row(x))),
        4 => {
            let cell = model.rows.get_mut(y).and_then(|row| row.get_mut(x));
            assert_eq!(board.set((x, y), 7).ok(), cell.map(|cell| std::mem::replace(cell, 7)));
        }
        5 => {
            model.transpose();
            return board.transpose();
        }
        6 => {
            model.rows.reverse();
            return board.flip_vertical();
        }
        7 => {
            model.rows.iter_mut().for_each(|row| row.reverse());
            return board.flip_horizontal();
        }
        8 => {
            model.rows.reverse();
            model.transpose();
            return board.rotate_cw();
        }
        _ => {
            model.transpose();
            model.rows.reverse();
            return board.rotate_ccw();
        }
    }
    board
}

#[test]
fn any_sequence_of_edits_matches_a_list_of_rows() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let most = if seed % 20 == 0 { 90 } else { 6 };
        let cols = rng.usize(..most);
        let rows = if seed % 40 == 0 { cols } else { rng.usize(..most) };
        let mut board = Grid::from_fn(cols, rows, |_| rng.u32(..));
        let mut model = Model { cols, rows: board.clone().into_rows() };
        for _ in 0..40 {
            board = edit(&mut rng, board, &mut model);
            assert_eq!(board.num_cols(), model.cols, "seed {seed}");
            assert_eq!(board.rows().collect::<Vec<_>>(), model.rows, "seed {seed}");
        }
    }
}
