//! Converting between the cells of differently sized pictures, and a game's own coordinates.
//!
//! Pictures of one board all share its left edge, and either its top or its bottom edge. So a cell is
//! identified by its column and its *depth*, which is its distance from that shared edge.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::{String, ToString};

use grid_syntax::Size;
use grid_syntax::text::{MAX_TEXT_LEN, printable};

use crate::Coord;

/// A game's own `x` and `y`, in a type that can hold any of Rust's integers.
pub type Point = (i128, i128);

/// The edge of a board that its pictures share.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Anchor {
    #[default]
    Top,
    Bottom,
}

/// How a game counts and names its cells. The methods of an adapter set these.
#[derive(Clone, Default)]
pub(crate) struct Axes {
    /// This implies [`Anchor::Bottom`].
    pub y_up: bool,
    pub anchor: Anchor,
    /// The point of the top left cell, or of the bottom left with `y_up`.
    pub origin: Point,
    pub naming: Naming,
}

#[derive(Clone, Default)]
pub(crate) enum Naming {
    #[default]
    Numbers,
    Algebraic,
    Custom(Rc<dyn Fn(i64, i64) -> String>),
}

impl Axes {
    /// Whether pictures stand on a bottom row whose `y` depends on the height of the board.
    pub fn needs_height(&self) -> bool {
        self.anchor == Anchor::Bottom && !self.y_up
    }

    /// What a report calls the cell at this point.
    pub fn name(&self, (x, y): Point) -> String {
        match (&self.naming, i64::try_from(x), i64::try_from(y)) {
            (Naming::Custom(name), Ok(x), Ok(y)) => printable(&name(x, y), MAX_TEXT_LEN),
            (Naming::Algebraic, Ok(_), Ok(_)) if x >= self.origin.0 && y >= self.origin.1 => {
                self.x_label(x) + &self.y_label(y)
            }
            _ => format!("({x}, {y})"),
        }
    }

    fn x_label(&self, x: i128) -> String {
        let Naming::Algebraic = self.naming else { return x.to_string() };
        // After `z` comes `aa`.
        let mut letters = String::new();
        let mut rest = x - self.origin.0 + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'a' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        letters
    }

    fn y_label(&self, y: i128) -> String {
        match self.naming {
            Naming::Algebraic => (y - self.origin.1 + 1).to_string(),
            _ => y.to_string(),
        }
    }
}

/// Where pictures lie on a board. All conversions of coordinates go through this type.
#[derive(Clone, Default)]
pub(crate) struct Placement {
    axes: Axes,
    /// The height of the board, which gives the `y` of its bottom row.
    board_rows: usize,
    /// Whether the axes are a game's own. A report then labels the columns too.
    is_from_adapter: bool,
}

impl Placement {
    /// For a board of an adapter.
    pub fn new(axes: &Axes, board_rows: usize) -> Self {
        Self { axes: axes.clone(), board_rows, is_from_adapter: true }
    }

    /// For plain grids, which count from the top left of a board with this many rows.
    pub fn plain(anchor: Anchor, board_rows: usize) -> Self {
        Self { axes: Axes { anchor, ..Axes::default() }, board_rows, is_from_adapter: false }
    }

    pub fn anchor(&self) -> Anchor {
        self.axes.anchor
    }

    pub fn has_custom_names(&self) -> bool {
        matches!(self.axes.naming, Naming::Custom(_))
    }

    pub fn is_from_adapter(&self) -> bool {
        self.is_from_adapter
    }

    /// The number of rows above a picture of this `size` within a taller `whole`.
    pub fn rows_above(&self, size: Size, whole: Size) -> usize {
        match self.anchor() {
            Anchor::Top => 0,
            Anchor::Bottom => whole.rows - size.rows,
        }
    }

    /// Converts a row of a picture of this size to its depth. It also converts back.
    fn depth(&self, y: usize, size: Size) -> usize {
        match self.anchor() {
            Anchor::Top => y,
            Anchor::Bottom => size.rows - 1 - y,
        }
    }

    /// Finds the cell `at` of one picture in a picture of another size, if that one has it.
    pub fn translate(&self, at: Coord, from: Size, to: Size) -> Option<Coord> {
        let depth = self.depth(at.y, from);
        (at.x < to.cols && depth < to.rows).then(|| Coord { x: at.x, y: self.depth(depth, to) })
    }

    /// Converts a depth to a `y` relative to the origin. It also converts back.
    fn y_from_origin(&self, depth: i128) -> i128 {
        if self.axes.needs_height() {
            (self.board_rows as i128 - 1).saturating_sub(depth)
        } else {
            depth
        }
    }

    /// The game's coordinates of a cell in a picture of this size.
    pub fn point(&self, at: Coord, size: Size) -> Point {
        let (x, y) = self.axes.origin;
        (x + at.x as i128, y + self.y_from_origin(self.depth(at.y, size) as i128))
    }

    /// The cell at the game's coordinates, if a picture of this size has it.
    pub fn cell(&self, point: Point, size: Size) -> Option<Coord> {
        let Size { cols, rows } = self.size_to_reach(point).filter(|&needed| size.holds(needed))?;
        Some(Coord { x: cols - 1, y: self.depth(rows - 1, size) })
    }

    /// The size of the smallest picture that has this point, or `None` if it is beyond the edges that
    /// pictures share.
    pub fn size_to_reach(&self, (x, y): Point) -> Option<Size> {
        let col = x.saturating_sub(self.axes.origin.0);
        let depth = self.y_from_origin(y.saturating_sub(self.axes.origin.1));
        let count_to = |index: i128| usize::try_from(index).ok()?.checked_add(1);
        Some(Size { cols: count_to(col)?, rows: count_to(depth)? })
    }

    /// The size of the smallest picture that has the cell `at` of a picture of this size.
    pub fn size_to_reach_cell(&self, at: Coord, size: Size) -> Size {
        Size { cols: at.x + 1, rows: self.depth(at.y, size) + 1 }
    }

    /// What a report calls the cell at this point.
    pub fn name(&self, point: Point) -> String {
        self.axes.name(point)
    }

    /// The label above column `x`. Only an adapter's columns have one.
    pub fn x_label(&self, x: usize) -> Option<String> {
        self.is_from_adapter.then(|| self.axes.x_label(self.axes.origin.0 + x as i128))
    }

    /// The label beside row `y` of a picture of this size. A row above a plain board has none.
    pub fn y_label(&self, y: usize, size: Size) -> String {
        let (_, y) = self.point(Coord { x: 0, y }, size);
        if y < 0 && !self.is_from_adapter { String::new() } else { self.axes.y_label(y) }
    }
}
