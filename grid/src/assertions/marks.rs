//! `marks!`: comparing an answer with the cells that a picture has in brackets.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::{self, Debug};

use grid_syntax::script::Script;
use grid_syntax::{Purpose, Size, write};

use super::answer::{Answer, CellOrLine};
use super::verdict::conclude;
use crate::diff::{Anchor, Comparison, Expected, Fit, Placement, Side, Snapshot, grid_size};
use crate::failure::{Assertion, Failure, Redraw, WrongPicture};
use crate::pending::Pending;
use crate::picture::{OnceCell, Pictures};
use crate::report::{fail, or_panic};
use crate::{Adapter, Coord, Grid};

/// A picture in which some cells are marked, from [`marks!`](crate::marks).
#[must_use = "marks check nothing until you call `assert_marks`"]
#[derive(Clone)]
pub struct Marks<T> {
    pictures: Pictures<T>,
    /// An answer can borrow the board, so it is kept here.
    board: OnceCell<Grid<T>>,
}

/// Builds the value of `marks!`.
pub fn marks<T>(pictures: Pictures<T>) -> Marks<T> {
    Marks { pictures, board: OnceCell::new() }
}

impl<T> Marks<T> {
    /// Calls `answer` with the board, and asserts that it returns exactly the marked cells.
    ///
    /// The answer is any collection or iterator of [cells or lines](CellOrLine), in any order, and it
    /// can borrow the board. Lines may overlap. If the closure calls a method of the board, give its
    /// argument a type, or name the cell type in a header.
    ///
    /// ```
    /// grid::marks! { #[spaced] char: "[x] [x] o\n o  [x] ." }
    ///     .assert_marks(|board| board.filter_coords(|&cell| cell == 'x'));
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if a cell is missing, extra or off the board, if an item is in the answer twice, or if the
    /// answer is an `Err`. `GRID_UPDATE=1` moves the brackets.
    #[track_caller]
    pub fn assert_marks<'a, I>(&'a self, answer: impl FnOnce(&'a Grid<T>) -> I)
    where
        I: IntoIterator<Item: CellOrLine>,
    {
        if self.pictures.caption(0).is_some() {
            fail(&Failure::UncheckedCaptions);
        }
        let size = self.pictures.size(0);
        let placement = Placement::plain(Anchor::Top, size.rows);
        let marks = ExpectedMarks { script: self.script().clone(), placement, board: Some(size) };
        let board = self.board.get_or_init(|| self.pictures.build(0));
        marks.assert(Answer::new(answer(board)));
    }

    fn script(&self) -> &Script<'static> {
        self.pictures.script().expect("only the macro makes marks")
    }
}

impl<T: PartialEq + Debug> Marks<T> {
    /// Loads the picture into a board of your own. It takes an [`Adapter`], or a reference to one.
    ///
    /// ```
    /// let row = grid::Adapter::cells(
    ///     (3, 1),
    ///     || 0_u8,
    ///     |bits, x, _| bits >> x & 1 == 1,
    ///     |bits, x, _, _| *bits |= 1 << x,
    /// );
    /// grid::marks! { #[spaced] ". [#] #" }.on(row).assert_marks(|bits| [(bits.trailing_zeros(), 0)]);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if the loaded board does not match the picture or its caption.
    #[track_caller]
    pub fn on<B>(&self, adapter: impl Borrow<Adapter<B, T>>) -> MarksOn<B> {
        or_panic(self.load(adapter.borrow()))
    }

    #[track_caller]
    fn load<B>(&self, adapter: &Adapter<B, T>) -> Result<MarksOn<B>, Failure> {
        let board = adapter.load_first(&self.pictures)?;
        let view = adapter.try_view(&board)?;
        let seen = view.see(Fit::first_frame(self.pictures.size(0)));
        let picture = self.pictures.expect(0);
        let expected = Expected::of_picture(&picture, self.pictures.legend);
        if let Some(diff) = expected.with_caption(self.pictures.caption(0)).diff(&seen) {
            return Err(Failure::LoadMismatch { diff: Box::new(diff), first_frame: None });
        }
        let placement = seen.placement.expect("an adapter places its board");
        let marks = ExpectedMarks {
            script: self.script().clone(),
            placement,
            board: view.grid().map(grid_size),
        };
        Ok(MarksOn { board, marks, pending: Pending::new("assert_marks") })
    }
}

/// A board of type `B` that has been loaded from marks, by [`Marks::on`].
///
/// With the `std` feature, it panics if it is dropped before an assertion has run.
#[must_use = "marks check nothing until you call `assert_marks`"]
#[derive(Clone)]
pub struct MarksOn<B> {
    board: B,
    marks: ExpectedMarks,
    pending: Pending,
}

impl<B> MarksOn<B> {
    /// Does what [`Marks::assert_marks`] does, on the adapter's board. The answer is in the game's own
    /// coordinates.
    ///
    /// # Panics
    ///
    /// Panics if a cell is missing, extra, off the board or outside the picture, or if an item is in the
    /// answer twice.
    #[track_caller]
    pub fn assert_marks<'a, I>(&'a self, answer: impl FnOnce(&'a B) -> I)
    where
        I: IntoIterator<Item: CellOrLine>,
    {
        self.pending.mark_as_run();
        self.marks.assert(Answer::new(answer(&self.board)));
    }
}

/// All that an answer is checked against, whatever the type of the board.
#[derive(Clone)]
struct ExpectedMarks {
    script: Script<'static>,
    placement: Placement,
    /// The size of the whole board, unless it has no edges.
    board: Option<Size>,
}

impl ExpectedMarks {
    #[track_caller]
    fn assert(&self, answer: Result<Answer, Failure>) {
        let assertion = Assertion { script: Some(&self.script), purpose: Purpose::Marks };
        conclude(assertion, answer.and_then(|answer| self.check(answer)), None);
    }

    fn check(&self, answer: Answer) -> Result<(), Failure> {
        let (glyphs, style) = self.script.pictures[0];
        let (marks, bad_items) = answer.locate(&self.placement, glyphs.size(), self.board);
        let marked = |marks| Marked(Snapshot::of_glyphs(glyphs.decode().with_marks(marks)));
        let expected = marked(self.script.marks.clone());
        let actual = marked(marks);
        let comparison = Comparison {
            expected: &expected,
            actual: &actual,
            agrees: &|in_expected, in_actual| {
                expected.0.is_marked(in_expected) == actual.0.is_marked(in_actual)
            },
            placement: Some(&self.placement),
            window: None,
            out_of_reach: Vec::new(),
        };
        let wrong = comparison.diff().map(|diff| {
            Failure::from(WrongPicture::new(diff, style, |diff| {
                Ok(Redraw::Cells(diff.actual.glyphs.clone()))
            }))
        });
        match wrong {
            _ if !bad_items.is_empty() => Err(Failure::BadAnswer(bad_items, wrong.map(Box::new))),
            Some(failure) => Err(failure),
            None => Ok(()),
        }
    }
}

/// A board of which only the marks are compared.
struct Marked(Snapshot);

impl Side for Marked {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn snapshot(&self) -> Snapshot {
        self.0.clone()
    }

    fn describe(&self, at: Coord) -> String {
        if self.0.is_marked(at) { "a mark" } else { "no mark" }.into()
    }
}

/// The lines of the picture.
fn lines(script: &Script<'_>) -> Vec<String> {
    let (glyphs, style) = script.pictures[0];
    write::lines(
        &glyphs.decode().with_marks(script.marks.clone()),
        style,
        Purpose::Marks,
        script.notation,
    )
}

impl<T> Debug for Marks<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Marks").field(&lines(self.script())).finish()
    }
}

impl<B> Debug for MarksOn<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MarksOn").field(&lines(&self.marks.script)).finish()
    }
}
