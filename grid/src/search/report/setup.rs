//! The text for a search that was set up wrongly, or that has shown nothing.

use std::string::String;
use std::{fmt, format};

use grid_syntax::literal::shown;

use super::words::{goals, plural};
use crate::report::{self, Context};
use crate::search::bug::Skip;
use crate::search::failure::{SetupError, ShowedNothing, Tally, Unit};
use crate::search::settings::MAX_CELLS;

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable { name, value, min, max } => {
                write!(f, "{name} is {value:?}, but it must be a whole number from {min} to {max}, or empty")
            }
            Self::Zero(method) => write!(f, "a search with `{method}(0)` would check nothing\nhelp: pass 1 or more"),
            Self::NoStart => f.write_str(
                "this adapter has no new board for the search to start from\n\
                 help: add `.starting_from(grid! { … })`, or `.random(cols, rows)` for random boards",
            ),
            Self::OnlyNewBoard => f.write_str(
                "this search has no start and plays no games, so it would check only the new board\n\
                 help: add `.random(cols, rows)`, `.starting_from(grid! { … })` or `.play(moves, step)`",
            ),
            Self::NewBoard(error) => error.fmt(f),
            Self::TwoStarts => f.write_str(
                "the search has more than one of `starting_from`, `random` and `random_in`\n\
                 help: keep one; `random_in` fills the empty cells of a picture at random",
            ),
            Self::BadSize(size) => {
                write!(f, "a search cannot try boards of {size}: they need from 1 to {MAX_CELLS} cells")
            }
            Self::NoCells => f.write_str(
                "the search has no cells to make boards from\n\
                 help: list the empty cell and at least one other, as in `[false, true]`, or pass a legend",
            ),
            Self::OneKindOfCell => f.write_str(
                "the search has only one kind of cell, so every board would be the same\n\
                 help: list another, or give another entry of the legend a value with `=>`",
            ),
            Self::NoEmptyCell => f.write_str(
                "the picture of `random_in` has no empty cell, so every board would be the same\n\
                 help: the first of the search's cells is the empty one; draw it where cells should be random",
            ),
            Self::OneSeeded => f.write_str(
                "only one of the two adapters is `seeded`, so the engines would not get the same chance\n\
                 help: give the other adapter a `.seeded(|seed| …)` too",
            ),
            Self::ReadOnly(what) => write!(
                f,
                "this adapter is `read_only`, but {what} has to load other boards than the new one\n\
                 help: leave that out, or give `Adapter::cells` a setter"
            ),
            Self::SparseSymmetry => f.write_str(
                "a symmetry transforms the whole board, but a sparse board has no edges\n\
                 help: give it a size with `Adapter::cells`",
            ),
            Self::SameGlyphs => f.write_str(
                "a recording holds a random start as a picture, so each of the search's cells needs a glyph of its own\n\
                 help: give them glyphs, or leave some out, as in `search((Legend, [values]))`",
            ),
            Self::NewBoardsDiffer { diff, seed } => write!(
                f,
                "the two engines have different new boards{}; the second one's is shown as expected\n{}\n\n\
                 help: if they are meant to differ, add `.starting_from(…)`; if they are random, make both `seeded`",
                seed.map(|seed| format!(" for the seed {seed}")).unwrap_or_default(),
                report::differences(diff, Context::default())
            ),
            Self::OneCaption => f.write_str(
                "only one of the two adapters has a caption, so nothing would check it\n\
                 help: give the other adapter a `.caption(get, set)` too, or compare adapters that have none",
            ),
        }
    }
}

impl ShowedNothing {
    pub fn report(&self, tally: &Tally) -> String {
        let plays = tally.unit == Unit::Game;
        let unit = tally.unit.name();
        let (problem, help) = match self {
            Self::TooFewTried { needed } => (
                format!(
                    "only {} could be checked, and it needs {needed}",
                    plural(tally.tried, unit)
                ),
                match &tally.first_skip {
                    Some(Skip::Filtered) => {
                        "loosen `only_if`, or fix the cells that it asks for with `random_in`"
                    }
                    _ if plays => {
                        "check the adapter; if it has no setter, or the game refuses such boards, start from the new board"
                    }
                    _ => {
                        "check the adapter and the size; if the game refuses such boards, reach legal ones with `play`"
                    }
                },
            ),
            Self::NeverLoaded { glyph } => (
                format!("the adapter never loaded a board with the cell {}", shown(glyph)),
                "check the adapter's setter and getter; or leave that cell out, as in `search((Legend, [values]))`",
            ),
            Self::StepChangedNothing => (
                "the step changed none of the boards".into(),
                "give a size and cells on which it acts; for a function that returns a new board, write `|b| *b = next(b)`",
            ),
            Self::NoMoves => (
                "no move was listed in any game".into(),
                "list the legal moves in the first function of `play`, and start from a position that has some",
            ),
            Self::MostlyNoMoves => (
                format!(
                    "{} of {} starts had no move",
                    tally.without_moves,
                    tally.without_moves + tally.tried
                ),
                "start from positions that have moves, with `random_in` or `only_if`, or from the new board",
            ),
            Self::NoUnlistedMove => (
                "every candidate was a listed move".into(),
                "give moves that someone could try by mistake, such as one off the board or on a full cell",
            ),
            Self::TransformChangedNothing => (
                "the transform changed no board".into(),
                "return the board's image, as `Grid::flip_horizontal` does",
            ),
            Self::NotReached => (
                "it did not reach every position that it must".into(),
                "start near that position, with `.starting_from(grid! { … })` or with opening moves in the adapter's `new` or `seeded`",
            ),
            Self::MovesChangedNothing => (
                "no move changed the picture".into(),
                "change the board in place, as in `|b, m| *b = next(b, m)`, and check that the adapter shows what moves",
            ),
        };
        let total = plural(tally.tried + tally.skipped, unit);
        let verb = if tally.skipped == 1 { "was" } else { "were" };
        let skips = match &tally.first_skip {
            Some(skip) => format!(
                "{} of {total} {verb} skipped\nthe first was skipped because {skip}\n",
                tally.skipped
            ),
            None => format!("{total} passed, and none was skipped"),
        };
        format!("the search showed nothing: {problem}{}\n{skips}\nhelp: {help}", goals(tally))
    }
}
