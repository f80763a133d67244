//! Ways in which the actual board may be the expected one, moved.

use super::{Comparison, has, places};
use crate::Coord;

#[derive(Clone, Copy)]
pub(super) enum Hint {
    Unchanged,
    /// By this much to the right and down.
    Shifted(isize, isize),
    UpsideDown,
    Mirrored,
    Transposed,
    TurnedClockwise,
    TurnedCounterclockwise,
}

use Hint::{
    Mirrored, Shifted, Transposed, TurnedClockwise, TurnedCounterclockwise, Unchanged, UpsideDown,
};

/// The hints that hold, the likeliest first. A small board may fit many by chance, so two at most.
pub(super) fn find(comparison: &Comparison<'_>, differences: usize) -> impl Iterator<Item = Hint> {
    let shifts = [Shifted(0, 1), Shifted(0, -1), Shifted(1, 0), Shifted(-1, 0)];
    let turns = [UpsideDown, Transposed, Mirrored, TurnedClockwise, TurnedCounterclockwise];
    let all = [Unchanged].into_iter().chain(shifts).chain(turns);
    all.filter(move |&hint| holds(hint, comparison, differences)).take(2)
}

fn holds(hint: Hint, comparison: &Comparison<'_>, differences: usize) -> bool {
    let Comparison { expected, actual, same, .. } = *comparison;
    let (cols, rows) = expected.size();
    let moved = |size, to: &dyn Fn(Coord) -> (usize, usize)| {
        actual.size() == size
            && cols * rows > 1
            && places((cols, rows)).all(|at| same(at, to(at).into()))
    };
    match hint {
        Unchanged => comparison.unchanged,
        UpsideDown => moved((cols, rows), &|at| (at.x, rows - 1 - at.y)),
        Mirrored => moved((cols, rows), &|at| (cols - 1 - at.x, at.y)),
        Transposed => moved((rows, cols), &|at| (at.y, at.x)),
        TurnedClockwise => moved((rows, cols), &|at| (rows - 1 - at.y, at.x)),
        TurnedCounterclockwise => moved((rows, cols), &|at| (at.y, cols - 1 - at.x)),
        Shifted(dx, dy) => {
            let to = |at: Coord| Coord {
                x: at.x.wrapping_add_signed(dx),
                y: at.y.wrapping_add_signed(dy),
            };
            let mut staying = places((cols, rows)).filter(|&at| has(actual, to(at)));
            // A patch of one kind of cell matches itself however it is shifted, which shows nothing.
            actual.size() == (cols, rows)
                && differences > 1
                && staying.clone().all(|at| same(at, to(at)))
                && staying.next().is_some_and(|first| staying.any(|at| !same(at, to(first))))
        }
    }
}
