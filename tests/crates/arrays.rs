//! An `ndarray` array, whose index is row first.

use grid::{Adapter, assert_grid_eq, frames, grid};
use ndarray::{Array2, Axis, array};

fn matrix(cols: usize, rows: usize) -> Adapter<Array2<i32>, i32> {
    Adapter::cells(
        (cols, rows),
        move || Array2::zeros((rows, cols)),
        |a, x, y| a[[y, x]],
        |a, x, y, n| a[[y, x]] = n,
    )
}

#[test]
fn an_axis_is_inverted() {
    frames! {
        =====                =====                =====
        1 2 3  =[Axis(1)]=>  3 2 1  =[Axis(0)]=>  6 5 4
        4 5 6                6 5 4                3 2 1
        =====                =====                =====
    }
    .on(matrix(3, 2))
    .assert_moves(Array2::invert_axis);
}

#[test]
fn a_corner_stands_for_an_array_that_is_zero_elsewhere() {
    assert_grid_eq!(matrix(3, 2).view(&array![[0, 7, 0], [0, 0, 0]]), grid!["07"]);
    assert_eq!(matrix(3, 2).load(grid!["1", "2"]), array![[1, 0, 0], [2, 0, 0]]);
}
