//! The boards of a report, placed on one canvas that is large enough for each of them.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use anstyle::Style;
use grid_syntax::literal::string;
use grid_syntax::text::{graphemes, has_hidden, printable, width};
use grid_syntax::{Size, Symbol};

use super::colour;
use crate::Coord;
use crate::diff::{Diff, Placement, Snapshot};

/// A glyph is cut short after this many characters.
const MAX_GLYPH_LEN: usize = 16;

/// A rectangle of the canvas.
#[derive(Clone, PartialEq)]
pub(super) struct Area {
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

impl Area {
    pub fn contains(&self, at: Coord) -> bool {
        self.xs.contains(&at.x) && self.ys.contains(&at.y)
    }
}

/// A part of the canvas, and what to keep in view if not all of it fits.
pub(super) struct Focus {
    pub within: Area,
    /// The first difference, and the rectangle around them all.
    pub first: Coord,
    pub all: Area,
}

impl Focus {
    /// The `differences` are in reading order.
    fn new(within: Area, first: Coord, differences: impl IntoIterator<Item = Coord>) -> Self {
        let mut all = Area { xs: first.x..first.x + 1, ys: first.y..first.y + 1 };
        for at in differences {
            all.xs = all.xs.start.min(at.x)..all.xs.end.max(at.x + 1);
            all.ys.end = at.y + 1;
        }
        Self { within, first, all }
    }
}

pub(super) struct Scene<'a> {
    pub panels: Vec<Panel<'a>>,
    /// The size of the canvas.
    pub size: Size,
    pub placement: &'a Placement,
    /// Whether the boards are those of `marks!`.
    pub has_marks: bool,
    diff: Option<&'a Diff>,
}

/// A title, a board, and the style for its differing cells if they are highlighted.
type Titled<'a> = (&'static str, &'a Snapshot, Option<Style>);

impl<'a> Scene<'a> {
    pub fn of(diff: &'a Diff, before: Option<&'a Snapshot>) -> Self {
        let mut boards: Vec<_> =
            before.map(|before| ("before", before, None)).into_iter().collect();
        boards.push(("expected", &diff.expected, Some(colour::expected())));
        boards.push(("actual", &diff.actual, Some(colour::actual())));
        Self::new(&boards, &diff.placement, Some(diff))
    }

    /// For boards that differ only in their captions.
    pub fn of_actual(diff: &'a Diff) -> Self {
        Self::new(&[("actual", &diff.actual, None)], &diff.placement, None)
    }

    pub fn without_diff(
        before: &'a Snapshot,
        after: Option<&'a Snapshot>,
        placement: &'a Placement,
    ) -> Self {
        let mut boards = vec![("before", before, None)];
        boards.extend(after.map(|after| ("actual", after, None)));
        Self::new(&boards, placement, None)
    }

    fn new(boards: &[Titled<'a>], placement: &'a Placement, diff: Option<&'a Diff>) -> Self {
        let size =
            boards.iter().map(|(_, board, _)| board.size()).fold(Size::default(), Size::union);
        let panel = |&(title, board, highlight): &Titled<'a>| {
            let top = placement.rows_above(board.size(), size);
            Panel { title, board, highlight, rows: top..top + board.size().rows }
        };
        let has_marks = diff.is_some_and(Diff::is_about_marks);
        Self { panels: boards.iter().map(panel).collect(), size, placement, has_marks, diff }
    }

    /// Where a cell of the diff is on the canvas.
    pub fn position_of(&self, diff: &Diff, at: Coord) -> Coord {
        Coord { x: at.x, y: at.y + self.placement.rows_above(diff.size(), self.size) }
    }

    pub fn differs_at(&self, at: Coord) -> bool {
        self.diff.is_some_and(|diff| {
            self.placement
                .translate(at, self.size, diff.size())
                .is_some_and(|at| diff.differs_at(at))
        })
    }

    /// What cropping should keep in view. A cell that is far outside a window gets a view of its own.
    pub fn focus_areas(&self) -> Vec<Focus> {
        let whole = Area { xs: 0..self.size.cols, ys: 0..self.size.rows };
        let bottom =
            self.placement.rows_above(Size { cols: 1, rows: self.size.rows.min(1) }, self.size);
        let corner = Coord { x: 0, y: bottom };
        let Some(diff) = self.diff else { return vec![Focus::new(whole, corner, [])] };
        let cells = |is_outside| {
            let cells =
                diff.cells.iter().filter(move |&&at| diff.is_outside_window(at) == is_outside);
            cells.map(|&at| self.position_of(diff, at))
        };
        let (Some(window), Some(stray)) = (diff.window, cells(true).next()) else {
            let first = diff.listed.first().map_or(Coord::default(), |cell| cell.at);
            return vec![Focus::new(whole, self.position_of(diff, first), cells(false))];
        };
        let top = self.placement.rows_above(window, self.size);
        let picture = Area { xs: 0..window.cols, ys: top..top + window.rows };
        let around = |at: usize, len: usize| at.saturating_sub(2)..len.min(at + 3);
        let nearby =
            Area { xs: around(stray.x, self.size.cols), ys: around(stray.y, self.size.rows) };
        let first = cells(false).next().unwrap_or(corner);
        vec![Focus::new(picture, first, cells(false)), Focus::new(nearby, stray, [])]
    }

    /// The text of a panel's cell. Where there are marks, each cell has room for their brackets.
    pub fn text(&self, panel: &Panel<'_>, at: Coord) -> Option<String> {
        let text = panel.visible(at)?;
        Some(match (self.has_marks, panel.board.is_marked(panel.cell(at)?)) {
            (false, _) => text,
            (true, true) => format!("[{text}]"),
            (true, false) => format!(" {text} "),
        })
    }

    /// The label above the text of column `x`.
    pub fn x_label(&self, x: usize) -> Option<String> {
        let label = self.placement.x_label(x)?;
        Some(if self.has_marks { format!(" {label}") } else { label })
    }

    pub fn y_label(&self, y: usize) -> String {
        self.placement.y_label(y, self.size)
    }

    /// The glyphs that the boards have in this area.
    pub fn glyphs(&self, area: &Area) -> Vec<&str> {
        let mut glyphs = Vec::new();
        for panel in &self.panels {
            for y in area.ys.clone() {
                let row = area.xs.clone().filter_map(|x| panel.symbol(Coord { x, y }));
                glyphs.extend(row.map(Symbol::text));
            }
        }
        glyphs
    }
}

/// Whether a glyph can be told from its neighbours when there is nothing between them.
pub(super) fn is_one_grapheme(glyph: &str) -> bool {
    graphemes(glyph).count() == 1 && width(glyph) > 0 && !has_hidden(glyph, "")
}

/// One board on the canvas.
pub(super) struct Panel<'a> {
    pub title: &'static str,
    board: &'a Snapshot,
    /// The style of its differing cells, if they are highlighted.
    pub highlight: Option<Style>,
    /// The rows of the canvas that it covers.
    pub rows: Range<usize>,
}

impl Panel<'_> {
    pub fn caption(&self) -> Option<&str> {
        self.board.caption.as_deref()
    }

    fn cell(&self, Coord { x, y }: Coord) -> Option<Coord> {
        let is_inside = x < self.board.size().cols && self.rows.contains(&y);
        is_inside.then(|| Coord { x, y: y - self.rows.start })
    }

    pub fn symbol(&self, at: Coord) -> Option<Symbol<'_>> {
        Some(self.board.symbol(self.cell(at)?))
    }

    /// The text of a cell, changed so that it is visible and safe to print.
    fn visible(&self, at: Coord) -> Option<String> {
        let at = self.cell(at)?;
        Some(match self.board.symbol(at) {
            Symbol::QuotedDot => "'.'".into(),
            Symbol::Text(text) if self.board.is_missing(at) => printable(text, MAX_GLYPH_LEN),
            Symbol::Text(text) if width(text) == 0 => string(text),
            Symbol::Text(text) => printable(&text.replace(' ', "␣"), MAX_GLYPH_LEN),
        })
    }
}
