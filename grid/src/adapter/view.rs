//! A board as an adapter has seen it, and the part of it that a picture is compared with.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::cells::fallback::Omits;
use crate::mismatch::{Axes, Point, Rulers};
use crate::picture::{Drawing, places};
use crate::{Coord, Glyph, Grid};

/// A window on an endless board grows up to this many cells from the origin, to show a stray cell.
const REACH: usize = 1024;

type Size = (usize, usize);

/// A board as [`Adapter::view`](crate::Adapter::view) has seen it, for
/// [`assert_grid_eq!`](crate::assert_grid_eq) to compare with a picture.
///
/// It displays the whole board, as a [`Grid`] does. An endless board is drawn from its origin to its
/// last cell that is not blank.
#[derive(Clone)]
#[must_use = "a view checks nothing until it is given to `assert_grid_eq!`"]
pub struct View<T> {
    pub(super) content: Content<T>,
    pub(super) axes: Axes,
}

#[derive(Clone)]
pub(super) enum Content<T> {
    Whole(Grid<T>),
    /// With the cells of a new board.
    Cells {
        board: Grid<T>,
        empty: Grid<T>,
    },
    /// No point is blank.
    Sparse {
        points: BTreeMap<Point, T>,
        blank: T,
        clone: fn(&T) -> T,
    },
}

/// The part of a board that a picture covers, grown to hold every cell that is not empty.
pub(crate) struct Window<'a, T> {
    view: &'a View<T>,
    pub size: Size,
    /// The rows from the top of the board to the floor that a picture may stand on.
    board_rows: usize,
    /// The cells that it could not grow to, in the order of their points.
    pub out_of_reach: Vec<(Point, &'a T)>,
}

impl<T: PartialEq> View<T> {
    /// The window for a picture of this size, or else for the whole board. A picture without cells
    /// gets one as large as the `first` frame.
    pub(crate) fn window(&self, picture: Option<Size>, first: Option<Size>) -> Window<'_, T> {
        let least = picture.filter(|size| size.0 * size.1 > 0).or(first);
        let window =
            |size, board_rows| Window { view: self, size, board_rows, out_of_reach: Vec::new() };
        match &self.content {
            Content::Whole(board) => window(size_of(board), board.num_rows()),
            Content::Cells { board, empty } => {
                let (cols, rows) = size_of(board);
                let mut size =
                    least.filter(|size| size.0 <= cols && size.1 <= rows).unwrap_or((cols, rows));
                for at in places((cols, rows)).filter(|&at| board[at] != empty[at]) {
                    size = (
                        size.0.max(at.x + 1),
                        size.1.max(if self.axes.on_bottom { rows - at.y } else { at.y + 1 }),
                    );
                }
                window(size, rows)
            }
            Content::Sparse { points, .. } => {
                // An endless board has no bottom of its own, and so has that of its first picture.
                let lowest = || {
                    points
                        .keys()
                        .filter_map(|point| {
                            usize::try_from(point.1.checked_sub(self.axes.origin.1)?).ok()
                        })
                        .filter(|&y| y < REACH)
                        .max()
                };
                let floor =
                    first.or(least).map_or_else(|| lowest().unwrap_or(0) + 1, |size| size.1);
                let mut window = window(least.unwrap_or((1, 1)), floor);
                let (start, rulers) = (window.size, window.rulers(window.size.1));
                for (&point, cell) in points {
                    let (col, row) = rulers.offset(point);
                    let depth = if self.axes.on_bottom {
                        (start.1 as i128 - 1).saturating_sub(row)
                    } else {
                        row
                    };
                    let reach = |offset: i128, drawn: usize| {
                        usize::try_from(offset).ok().filter(|&offset| offset < drawn.max(REACH))
                    };
                    match reach(col, start.0).zip(reach(depth, start.1)) {
                        Some((col, depth)) => {
                            window.size = (window.size.0.max(col + 1), window.size.1.max(depth + 1))
                        }
                        None => window.out_of_reach.push((point, cell)),
                    }
                }
                window
            }
        }
    }

    /// The cells of the whole board, as they are drawn.
    ///
    /// # Panics
    ///
    /// If an endless board has a cell before its origin, or over 1,024 cells from it.
    #[must_use]
    #[track_caller]
    pub fn into_grid(self) -> Grid<T> {
        match self.content {
            Content::Whole(board) | Content::Cells { board, .. } => board,
            Content::Sparse { clone, .. } => {
                let window = self.window(None, None);
                if let Some(omission) = window.omission() {
                    panic!("{omission}");
                }
                Grid::from_fn(window.size.0, window.size.1, |at| clone(window.cell(at)))
            }
        }
    }
}

fn size_of<T>(grid: &Grid<T>) -> Size {
    (grid.num_cols(), grid.num_rows())
}

impl<'a, T> Window<'a, T> {
    /// The game's coordinates, for a picture of this height that stands where the window does.
    pub fn rulers(&self, rows: usize) -> Rulers {
        Rulers::new(&self.view.axes, rows, self.board_rows)
    }

    /// Whether a picture may show less than the whole board.
    pub fn is_partial(&self) -> bool {
        !matches!(self.view.content, Content::Whole(_))
    }

    /// Whether a picture of this size is a part of the window.
    pub fn holds_picture(&self, (cols, rows): Size) -> bool {
        self.is_partial() && cols * rows > 0 && cols <= self.size.0 && rows <= self.size.1
    }

    pub fn cell(&self, at: Coord) -> &'a T {
        match &self.view.content {
            Content::Whole(board) | Content::Cells { board, .. } => &board[self.on_board(at)],
            Content::Sparse { points, blank, .. } => {
                points.get(&self.rulers(self.size.1).point(at)).unwrap_or(blank)
            }
        }
    }

    /// What a new board has at this place.
    pub fn empty_cell(&self, at: Coord) -> &'a T {
        match &self.view.content {
            Content::Whole(empty) | Content::Cells { empty, .. } => &empty[self.on_board(at)],
            Content::Sparse { blank, .. } => blank,
        }
    }

    fn on_board(&self, at: Coord) -> Coord {
        Coord {
            x: at.x,
            y: at.y + if self.view.axes.on_bottom { self.board_rows - self.size.1 } else { 0 },
        }
    }

    fn omission(&self) -> Option<String> {
        let (point, _) = self.out_of_reach.first()?;
        Some(format!(
            "the cell {} is before the origin, or too far from it to draw",
            self.view.axes.name(*point)
        ))
    }

    fn drawing(&self) -> Drawing
    where
        T: Glyph,
    {
        Drawing::of(crate::picture::Snapshot::new(self.size, |at, out| {
            T::__draw(self.cell(at), out)
        }))
    }
}

impl<T> Clone for Window<'_, T> {
    fn clone(&self) -> Self {
        Self { out_of_reach: self.out_of_reach.clone(), ..*self }
    }
}

/// A cell that cannot be drawn is named on a last line.
impl<T: Glyph + PartialEq> fmt::Display for View<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let window = self.window(None, None);
        window.drawing().fmt(f)?;
        window.omission().map_or(Ok(()), |omission| write!(f, "\n{omission}"))
    }
}

impl<T: Glyph + PartialEq> Omits for View<T> {
    fn omission(&self) -> Option<String> {
        let window = self.window(None, None);
        window.omission().or(window.drawing().omission())
    }
}

impl<T: fmt::Debug> fmt::Debug for View<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.content {
            Content::Whole(board) | Content::Cells { board, .. } => board.fmt(f),
            Content::Sparse { points, .. } => points.fmt(f),
        }
    }
}
