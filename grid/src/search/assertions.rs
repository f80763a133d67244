//! `assert_agree` and `assert_always`.

use std::fmt::Debug;
use std::format;
use std::string::String;

use grid_syntax::{MACRO_LIMIT, Sketch};

use super::boards::BoardSource;
use super::palette::{Choice, Choices, Palette};
use super::shrink::Shrinker;
use super::wording;
use crate::assertions::{AsBoard, TypedBoard};
use crate::mismatch::Mismatch;
use crate::picture::Snapshot;
use crate::report::quiet::{Panic, catch};
use crate::report::{self, Context};
use crate::steps::View;
use crate::{Adapter, Grid};

/// A search fails if fewer than one board in this many could be tried.
const FEWEST_TRIED: u64 = 20;

/// What came of one board.
enum Trial {
    Passed {
        changed: bool,
    },
    Skipped(String),
    /// With the board after the last function, if a picture can show it.
    Failed(Failure, Option<Sketch>),
}

enum Failure {
    Differs(std::boxed::Box<Mismatch>),
    /// With the name of the function.
    Panicked(&'static str, Panic),
}

impl Failure {
    /// A simpler board must show the same bug, and not another that small boards have.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Differs(_), Self::Differs(_)) => true,
            (Self::Panicked(a, first), Self::Panicked(b, second)) => {
                a == b && first.place == second.place
            }
            _ => false,
        }
    }
}

impl<B, T: PartialEq + Debug + Clone> Adapter<B, T> {
    /// Asserts that two steps leave the same board, on 256 random boards of this size.
    ///
    /// Give your engine's step first, and a plain version that you trust second. Both change the
    /// board in place, and their results are ignored. A board that cannot be loaded, or on which
    /// both panic, is skipped. `GRID_SEED` picks other boards, and `GRID_CASES` sets their number.
    ///
    /// ```
    /// use grid::{Adapter, Grid};
    ///
    /// let board = Adapter::new(|picture: Grid<Option<char>>| picture, Grid::clone);
    /// board.assert_agree((3, 4), [None, Some('a'), Some('b')], Grid::settle, |board| while board.fall() {});
    /// ```
    ///
    /// # Panics
    ///
    /// If they leave different boards, or one of them panics. The report has the simplest such
    /// board that was found, as a test to paste. It also panics if the search showed nothing: if
    /// nearly all boards were skipped, or the second step changed none.
    #[track_caller]
    pub fn assert_agree<R1, R2>(
        &self,
        size: (usize, usize),
        cells: impl Palette<T>,
        mut step: impl FnMut(&mut B) -> R1,
        mut reference: impl FnMut(&mut B) -> R2,
    ) {
        let search = Search { adapter: self, choices: cells.__choices() };
        search.run(size, &mut |picture| {
            search.compare(picture, &mut |board| drop(step(board)), &mut |board| {
                drop(reference(board))
            })
        });
    }

    /// Asserts that `check` does not panic, on 256 random boards of this size.
    ///
    /// The boards are those of [`assert_agree`](Self::assert_agree).
    ///
    /// ```
    /// use grid::{Adapter, Grid};
    ///
    /// let board = Adapter::new(|picture: Grid<Option<char>>| picture, Grid::clone);
    /// board.assert_always((3, 4), [None, Some('a')], |board| {
    ///     board.settle();
    ///     assert!(!board.fall());
    /// });
    /// ```
    ///
    /// # Panics
    ///
    /// If it does, with the simplest such board that was found, or if nearly no board can be loaded.
    #[track_caller]
    pub fn assert_always(
        &self,
        size: (usize, usize),
        cells: impl Palette<T>,
        mut check: impl FnMut(&mut B),
    ) {
        let search = Search { adapter: self, choices: cells.__choices() };
        search.run(size, &mut |picture| {
            let mut board = search.load(picture)?;
            Ok(match catch(|| check(&mut board)) {
                Ok(()) => Trial::Passed { changed: true },
                Err(panic) => Trial::Failed(Failure::Panicked("the check", panic), None),
            })
        });
    }
}

struct Search<'a, B, T> {
    adapter: &'a Adapter<B, T>,
    choices: Choices<T>,
}

/// Tries one picture, or says why it is skipped.
type TryBoard<'a, T> = &'a mut dyn FnMut(&Grid<T>) -> Result<Trial, String>;

impl<B, T: PartialEq + Debug + Clone> Search<'_, B, T> {
    #[track_caller]
    fn run(&self, size: (usize, usize), trial: TryBoard<'_, T>) {
        if let Err(report) = self.find(size, trial) {
            panic!("{report}");
        }
    }

    fn find(&self, size: (usize, usize), trial: TryBoard<'_, T>) -> Result<(), String> {
        let mut boards = BoardSource::from_environment()?;
        if self.choices.cells.is_empty() {
            return Err(wording::NO_CELLS.into());
        } else if !(1..=MACRO_LIMIT / 2).contains(&size.0.saturating_mul(size.1)) {
            return Err(wording::bad_size(size));
        }
        let mut attempt =
            |board: &Grid<usize>| trial(&self.picture(board)).unwrap_or_else(Trial::Skipped);
        let (mut skipped, mut first_reason, mut has_changed) = (0, None, false);
        for case in 1..=boards.cases {
            let board = boards.next(size, self.choices.cells.len());
            match attempt(&board) {
                Trial::Passed { changed } => has_changed |= changed,
                Trial::Skipped(why) => {
                    (skipped, first_reason) = (skipped + 1, first_reason.or(Some(why)))
                }
                Trial::Failed(mut failure, mut after) => {
                    let mut fails = |board: &Grid<usize>| match attempt(board) {
                        Trial::Failed(simpler, simpler_after) if simpler.is_like(&failure) => {
                            (failure, after) = (simpler, simpler_after);
                            true
                        }
                        _ => false,
                    };
                    let board = Shrinker {
                        board,
                        on_bottom: self.adapter.stands_on_bottom(),
                        fails: &mut fails,
                    }
                    .shrink();
                    return Err(wording::found(case, boards.cases, boards.seed)
                        + &self.report(&board, &failure, after.as_ref()));
                }
            }
        }
        match first_reason {
            Some(why) if (boards.cases - skipped).saturating_mul(FEWEST_TRIED) < boards.cases => {
                Err(wording::skipped(skipped, boards.cases, &why))
            }
            _ if !has_changed => Err(wording::UNCHANGED.into()),
            _ => Ok(()),
        }
    }

    fn picture(&self, board: &Grid<usize>) -> Grid<T> {
        board.clone().map(|index| match &self.choices.cells[index] {
            Choice::Value(value) => value.clone(),
            Choice::Glyph(symbol, build) => build(*symbol).expect("a listed glyph builds a value"),
        })
    }

    fn load(&self, picture: &Grid<T>) -> Result<B, String> {
        catch(|| self.adapter.try_load(picture, self.choices.painter))
            .unwrap_or_else(|panic| Err(wording::panicked("the adapter", &panic)))
    }

    /// The view of the board after a step. A board that the adapter cannot show counts as a panic.
    fn after(&self, mut board: B, step: &mut dyn FnMut(&mut B)) -> Result<View<T>, Panic> {
        catch(|| {
            step(&mut board);
            self.adapter.view(&board)
        })
    }

    fn compare(
        &self,
        picture: &Grid<T>,
        step: &mut dyn FnMut(&mut B),
        reference: &mut dyn FnMut(&mut B),
    ) -> Result<Trial, String> {
        let (painter, size) =
            (self.choices.painter, Some((picture.num_cols(), picture.num_rows())));
        let (actual, expected) = match (
            self.after(self.load(picture)?, step),
            self.after(self.load(picture)?, reference),
        ) {
            (Err(_), Err(panic)) => {
                return Err(format!(
                    "both steps panicked; {}",
                    wording::panicked("the second", &panic)
                ));
            }
            (Ok(_), Err(panic)) => {
                return Ok(Trial::Failed(Failure::Panicked("the second step", panic), None));
            }
            (actual, Ok(expected)) => (actual, expected),
        };
        let after = TypedBoard::of_board(expected.borrowed(), "expected", size, size, painter)?;
        let failure = match actual {
            Err(panic) => Failure::Panicked("the first step", panic),
            Ok(actual) => match after.mismatch(&TypedBoard::of_board(
                actual.borrowed(),
                "actual",
                Some(after.size),
                size,
                painter,
            )?) {
                Some(mismatch) => Failure::Differs(mismatch.into()),
                None => {
                    let before =
                        TypedBoard::of_board(picture.borrowed(), "first", None, None, painter)?;
                    return Ok(Trial::Passed { changed: !before.is_met_by(&after) });
                }
            },
        };
        let drawn = Some(after.drawn()).filter(|drawn| {
            drawn.first_missing().is_none() && !drawn.sketch.is_empty() && after.shows_all()
        });
        Ok(Trial::Failed(failure, drawn.map(|drawn| drawn.sketch)))
    }

    fn report(&self, board: &Grid<usize>, failure: &Failure, after: Option<&Sketch>) -> String {
        let draw = |&index: &usize, out: &mut String| match &self.choices.cells[index] {
            Choice::Value(value) => (self.choices.painter.draw)(value, out),
            Choice::Glyph(symbol, _) => {
                out.push_str(symbol.text());
                if *symbol == grid_syntax::Symbol::QuotedDot {
                    crate::cells::Drawn::QuotedDot
                } else {
                    crate::cells::Drawn::Text
                }
            }
        };
        let before = Snapshot::of_grid(board, draw);
        let what = match failure {
            Failure::Differs(mismatch) => report::differences(
                mismatch,
                Context { heading: wording::DISAGREE, before: Some(&before), ..Context::default() },
            ),
            Failure::Panicked(who, panic) => wording::panicked(who, panic),
        };
        format!(
            "{what}\n\n{}",
            wording::paste(self.choices.header.as_deref(), &before.sketch, after)
        )
    }
}
