//! The answer that `assert_marks` gets, and the cells of the picture that it names.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::any::TypeId;
use core::result;

use grid_syntax::Size;

use crate::Coord;
use crate::adapter::{Integer, widen};
use crate::diff::{Placement, Point};
use crate::failure::{BadItem, Failure};

/// An item of the answer to [`assert_marks`](crate::story::Marks::assert_marks).
///
/// A cell is an `(x, y)` of any integers, or a [`Coord`]. A line is an array, a slice or a `Vec` of
/// cells. A reference to either will do too. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "the answer has items of type `{Self}`, which is not a cell or a line of cells",
    label = "expected `(x, y)`, `Coord`, or an array or `Vec` of those",
    note = "convert each item to the game's coordinates, as in `.map(|square| (square.x, square.y))`"
)]
pub trait CellOrLine: sealed::Sealed {}

#[diagnostic::do_not_recommend]
impl<Item: sealed::Sealed> CellOrLine for Item {}

mod sealed {
    use alloc::vec::Vec;
    use core::any::TypeId;
    use core::result;

    pub trait Sealed: Sized {
        fn points(item: &Self) -> Vec<crate::diff::Point>;

        /// Whether this type of iterator takes such items out of a `Result`.
        fn is_from_result(iterator: TypeId) -> bool {
            iterator == typeid::of::<result::IntoIter<Self>>()
        }
    }
}

use sealed::Sealed;

impl<X: Integer, Y: Integer> Sealed for (X, Y) {
    fn points(cell: &Self) -> Vec<Point> {
        vec![widen(*cell)]
    }
}

impl Sealed for Coord {
    fn points(cell: &Self) -> Vec<Point> {
        Sealed::points(&(cell.x, cell.y))
    }
}

impl<Cell: Sealed> Sealed for &[Cell] {
    fn points(line: &Self) -> Vec<Point> {
        line.iter().flat_map(Cell::points).collect()
    }
}

impl<Cell: Sealed, const N: usize> Sealed for [Cell; N] {
    fn points(line: &Self) -> Vec<Point> {
        Sealed::points(&line.as_slice())
    }
}

impl<Cell: Sealed> Sealed for Vec<Cell> {
    fn points(line: &Self) -> Vec<Point> {
        Sealed::points(&line.as_slice())
    }
}

impl<Item: Sealed> Sealed for &Item {
    fn points(item: &Self) -> Vec<Point> {
        Item::points(item)
    }

    fn is_from_result(iterator: TypeId) -> bool {
        [typeid::of::<result::IntoIter<Self>>(), typeid::of::<result::Iter<'_, Item>>()]
            .contains(&iterator)
    }
}

/// The points of each item.
pub(super) struct Answer(Vec<Vec<Point>>);

impl Answer {
    /// A `Result` is a collection too, and its `Err` must not pass for an answer with no cells.
    pub fn new<I: IntoIterator<Item: CellOrLine>>(answer: I) -> Result<Self, Failure> {
        let items: Vec<_> = answer.into_iter().map(|item| Sealed::points(&item)).collect();
        if items.is_empty() && I::Item::is_from_result(typeid::of::<I::IntoIter>()) {
            return Err(Failure::AnswerIsErr);
        }
        Ok(Self(items))
    }

    /// The flat indices of the answer's cells in a `picture`, sorted, and the items that no picture
    /// could show. `board` is `None` if the board has no edges.
    pub fn locate(
        self,
        placement: &Placement,
        picture: Size,
        board: Option<Size>,
    ) -> (Vec<usize>, Vec<BadItem>) {
        let mut bad_items = self.repeats(placement);
        let mut marks = Vec::new();
        let points: BTreeSet<_> = self.0.into_iter().flatten().collect();
        for point in points {
            match placement.cell(point, picture) {
                Some(Coord { x, y }) => marks.push(y * picture.cols + x),
                None if board.is_some_and(|board| placement.cell(point, board).is_none()) => {
                    bad_items.push(BadItem::OffBoard(placement.name(point)));
                }
                None => bad_items.push(BadItem::OutsidePicture(placement.name(point))),
            }
        }
        marks.sort_unstable();
        (marks, bad_items)
    }

    /// Lines may overlap, but no two may have the same cells, and none may have a cell twice.
    fn repeats(&self, placement: &Placement) -> Vec<BadItem> {
        let mut repeats = Vec::new();
        let mut items = BTreeSet::new();
        for item in self.0.iter().filter(|item| !item.is_empty()) {
            let mut cells = BTreeSet::new();
            for &point in item {
                if !cells.insert(point) {
                    repeats.push(BadItem::Repeated(vec![placement.name(point)]));
                }
            }
            if !items.insert(cells) {
                repeats.push(BadItem::Repeated(
                    item.iter().map(|&point| placement.name(point)).collect(),
                ));
            }
        }
        repeats
    }
}
