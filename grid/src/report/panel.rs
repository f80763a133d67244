//! The boards of a report, placed on one canvas.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use grid_syntax::Gather;
use grid_syntax::Symbol;
use grid_syntax::text::{graphemes, is_hidden, printable, width};

use super::colour::Colour;
use crate::Coord;
use crate::mismatch::{Mismatch, Rulers};
use crate::picture::{Snapshot, places};

const LONGEST_GLYPH: usize = 16;

/// One board to draw.
pub(super) struct Panel<'a> {
    pub title: &'static str,
    pub board: &'a Snapshot,
    /// The colour of its marks, if it has any.
    pub marks: Option<Colour>,
    /// The rows of the canvas above it.
    top: usize,
}

/// A rectangle of the canvas.
#[derive(Clone)]
pub(super) struct Area {
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

pub(super) struct Scene<'a> {
    pub panels: Vec<Panel<'a>>,
    /// The size of the canvas.
    pub size: (usize, usize),
    /// The rows of the canvas above the compared boards, where the board before them is taller.
    pub headroom: usize,
    pub rulers: Option<&'a Rulers>,
    mismatch: Option<&'a Mismatch>,
}

impl<'a> Scene<'a> {
    pub fn of(mismatch: &'a Mismatch, before: Option<&'a Snapshot>) -> Self {
        let [expected, actual] = Colour::pair().map(Some);
        let before = before.map(|board| ("before", board, None));
        let boards = before.into_iter().chain([
            ("expected", &mismatch.expected, expected),
            ("actual", &mismatch.actual, actual),
        ]);
        let scene = Self::new(boards.list(), mismatch.overlay.size().1, mismatch.overlay.on_bottom);
        Self { rulers: mismatch.rulers.as_ref(), mismatch: Some(mismatch), ..scene }
    }

    pub fn plain(boards: &[(&'static str, &'a Snapshot)], rulers: Option<&'a Rulers>) -> Self {
        let on_bottom = rulers.is_some_and(|rulers| rulers.axes.on_bottom);
        let panels = boards.iter().map(|&(title, board)| (title, board, None));
        Self { rulers, ..Self::new(panels.list(), boards[0].1.size().1, on_bottom) }
    }

    fn new(
        boards: Vec<(&'static str, &'a Snapshot, Option<Colour>)>,
        ruled_rows: usize,
        on_bottom: bool,
    ) -> Self {
        let size = boards
            .iter()
            .map(|board| board.1.size())
            .fold((0, 0), |most, size| (most.0.max(size.0), most.1.max(size.1)));
        let above = |rows| if on_bottom { size.1 - rows } else { 0 };
        let panels = boards.into_iter().map(|(title, board, marks)| Panel {
            title,
            board,
            marks,
            top: above(board.size().1),
        });
        Self {
            panels: panels.list(),
            size,
            headroom: above(ruled_rows),
            rulers: None,
            mismatch: None,
        }
    }

    pub fn is_marked(&self, at: Coord) -> bool {
        let differs =
            |mismatch: &Mismatch| mismatch.differs_at(Coord { x: at.x, y: at.y - self.headroom });
        at.y >= self.headroom && self.mismatch.is_some_and(differs)
    }

    /// The first difference, and the rectangle around all that both boards have.
    pub fn focus(&self) -> (Coord, Area) {
        let around = |at: Coord| Area { xs: at.x..at.x + 1, ys: at.y..at.y + 1 };
        let Some(mismatch) = self.mismatch else {
            let on_bottom = self.rulers.is_some_and(|rulers| rulers.axes.on_bottom);
            let corner =
                Coord { x: 0, y: if on_bottom { self.size.1.saturating_sub(1) } else { 0 } };
            return (corner, around(corner));
        };
        let lower = |at: Coord| Coord { x: at.x, y: at.y + self.headroom };
        let first = lower(mismatch.listed.first().map_or_else(Coord::default, |first| first.at));
        let (mut all, shared) = (around(first), mismatch.overlay.shared());
        for (at, _) in places(shared).zip(&mismatch.differs).filter(|(_, differs)| **differs) {
            let at = lower(mismatch.overlay.place(shared, at));
            all = Area {
                xs: all.xs.start.min(at.x)..all.xs.end.max(at.x + 1),
                ys: all.ys.start..at.y + 1,
            };
        }
        (first, all)
    }

    pub fn x_label(&self, x: usize) -> Option<String> {
        self.rulers.map(|rulers| rulers.axes.x_label(rulers.point(Coord { x, y: 0 }).0))
    }

    pub fn y_label(&self, y: usize) -> String {
        match self.rulers {
            Some(rulers) => rulers.axes.y_label(rulers.y(y as i128 - self.headroom as i128)),
            None => y.checked_sub(self.headroom).map_or_else(String::new, |y| format!("{y}")),
        }
    }

    /// Whether any glyph in this part of any board is so.
    pub fn has_glyph(&self, area: &Area, is_so: &dyn Fn(&str) -> bool) -> bool {
        let in_row = |panel: &Panel<'_>, y| {
            area.xs
                .clone()
                .map_while(|x| panel.symbol(Coord { x, y }))
                .any(|symbol| is_so(symbol.text()))
        };
        self.panels.iter().any(|panel| area.ys.clone().any(|y| in_row(panel, y)))
    }
}

/// Whether a glyph can be told from its neighbours with nothing between them.
pub(super) fn is_one_grapheme(glyph: &str) -> bool {
    graphemes(glyph).count() == 1 && width(glyph) > 0 && !glyph.contains(is_hidden)
}

impl Panel<'_> {
    pub fn rows(&self) -> Range<usize> {
        self.top..self.top + self.board.size().1
    }

    fn cell(&self, at: Coord) -> Option<Coord> {
        (at.x < self.board.size().0 && self.rows().contains(&at.y))
            .then(|| Coord { x: at.x, y: at.y - self.top })
    }

    pub fn symbol(&self, at: Coord) -> Option<Symbol<'_>> {
        self.cell(at).map(|at| self.board.sketch.at(at.x, at.y))
    }

    /// A cell in a form that can be seen and is safe to print, if the board has it.
    pub fn visible(&self, at: Coord) -> Option<String> {
        Some(match self.symbol(at)? {
            Symbol::QuotedDot => "'.'".into(),
            Symbol::Text(text) if self.board.is_missing(self.cell(at)?) => {
                printable(text, LONGEST_GLYPH)
            }
            Symbol::Text(text) if width(text) == 0 => grid_syntax::literal::string(text),
            Symbol::Text(text) => printable(&text.replace(' ', "␣"), LONGEST_GLYPH),
        })
    }
}
