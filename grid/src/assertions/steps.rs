//! Checking an engine against frames.

use alloc::string::String;
use core::fmt::Debug;

use grid_syntax::Want;

use super::cells::Cells;
use super::step_result::StepResult;
use super::verdict::{Failure, Verdict};
use crate::report::{self, wording};
use crate::{Frames, Grid};

impl<T: PartialEq + Debug, S> Frames<T, S> {
    /// Starts from the first frame, calls `step` once per arrow, and compares with the next frame.
    ///
    /// A step may return:
    ///
    /// - a new board, which is taken as the result;
    /// - `()`, a value with glyphs such as a count or a flag, or a removed row, which is ignored;
    /// - a `Result` of those, whose `Err` fails the test.
    ///
    /// Anything else is a compile error, because a dropped result would let a wrong engine pass.
    /// Where the board itself has glyphs, as a `u64` has, that type and `Some` of it are new boards.
    ///
    /// ```
    /// grid::frames! { ["ab", "cd"] => ["ca", "db"] }.assert_steps(|board| board.clone().rotate_cw());
    /// grid::frames! { ["ab", "cd"] => ["cd"] }.assert_steps(|board| board.remove_row(0));
    /// ```
    ///
    /// # Panics
    ///
    /// At the first step that gives another board or an error. `GRID_UPDATE=1` rewrites every frame
    /// that differs, except the first.
    #[track_caller]
    pub fn assert_steps<R, M>(&self, mut step: impl FnMut(&mut Grid<T>) -> R)
    where
        R: StepResult<Grid<T>, T, S, M>,
    {
        self.run(self.fresh_first(), &mut |board| step(board).apply(board), &mut |board, look| {
            look(board)
        });
    }

    /// [`assert_steps`](Self::assert_steps) on a board type of your own.
    ///
    /// `load` makes the board from the first frame, once. Then for each arrow `step` changes it, and
    /// `view` turns it back into a grid.
    ///
    /// ```
    /// use grid::Grid;
    ///
    /// grid::frames! { ["a.", ".b"] => [".b", "a."] }.assert_steps_on(
    ///     Grid::into_rows,
    ///     |rows| rows.reverse(),
    ///     |rows| Grid::from_rows(rows.clone()).unwrap(),
    /// );
    /// ```
    ///
    /// # Panics
    ///
    /// As `assert_steps` does. It first checks that `view` of the loaded board is the first frame,
    /// so that a wrong adapter is not mistaken for a wrong engine.
    #[track_caller]
    pub fn assert_steps_on<B, R, M>(
        &self,
        load: impl FnOnce(Grid<T>) -> B,
        mut step: impl FnMut(&mut B) -> R,
        mut view: impl FnMut(&B) -> Grid<T>,
    ) where
        R: StepResult<B, T, S, M>,
    {
        let board = load(self.fresh_first());
        self.check_adapter(&view(&board));
        self.run(board, &mut |board| step(board).apply(board), &mut |board, look| {
            look(&view(board))
        });
    }

    fn cells<'a>(&self, grid: &'a Grid<T>) -> Cells<'a, T> {
        Cells::new(grid, grid, self.pen)
    }

    #[track_caller]
    fn check_adapter(&self, viewed: &Grid<T>) {
        if *viewed != self.grids[0] {
            let mut verdict = Verdict::new(self.call(), Want::Frames);
            self.cells(&self.grids[0]).compare(&self.cells(viewed), None, |comparison| {
                verdict.fail(
                    Failure::Adapter,
                    report::differences(wording::WRONG_ADAPTER, comparison),
                );
            });
            verdict.conclude(None);
        }
    }

    /// The functions are `dyn` so that a file of many tests compiles this once per board type.
    #[track_caller]
    fn run<B>(&self, mut board: B, step: Step<'_, B>, view: View<'_, B, T>) {
        let mut verdict = Verdict::new(self.call(), Want::Frames);
        let steps = self.grids.len() - 1;
        for n in 1..=steps {
            let (before, expected) = (self.cells(&self.grids[n - 1]), self.cells(&self.grids[n]));
            let heading = wording::step(n, steps);
            match step(&mut board) {
                Err(error) => {
                    verdict.fail(Failure::Step, report::step_error(&heading, &error, &before))
                }
                Ok(()) => view(&board, &mut |actual| {
                    expected.check(&self.cells(actual), Some(&before), (n, &heading), &mut verdict);
                }),
            }
            if verdict.is_final() {
                break;
            }
        }
        verdict.conclude(None);
    }
}

type Step<'a, B> = &'a mut dyn FnMut(&mut B) -> Result<(), String>;

/// Shows the board as a grid to a function, which spares a `Grid` a copy of itself.
type View<'a, B, T> = &'a mut dyn FnMut(&B, &mut dyn FnMut(&Grid<T>));
