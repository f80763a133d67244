//! The failure report. It sees boards only through [`Side`], so it is compiled once, not per type.

mod boards;
mod colour;
mod differences;
mod hints;
mod redraw;
pub(crate) mod wording;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::text::printable;

#[cfg(feature = "std")]
pub(crate) use redraw::read_back;
pub(crate) use redraw::{Redraw, is_small, paste};

use crate::Coord;
use crate::cells::Drawn;
use boards::Panel;
use colour::Colour;
use differences::Differences;

/// A board in a report.
pub(crate) trait Side {
    /// The columns and the rows.
    fn size(&self) -> (usize, usize);
    fn draw(&self, at: Coord, out: &mut String) -> Drawn;
    /// The cell's `Debug` text.
    fn value(&self, at: Coord) -> String;
}

/// Two boards that differ.
pub(crate) struct Comparison<'a> {
    /// The board before the step, if there was one.
    pub before: Option<&'a dyn Side>,
    /// Whether the actual board still equals that one.
    pub unchanged: bool,
    pub expected: &'a dyn Side,
    pub actual: &'a dyn Side,
    /// Whether a cell of the expected board equals a cell of the actual one.
    pub same: &'a dyn Fn(Coord, Coord) -> bool,
}

impl Comparison<'_> {
    /// Whether the boards differ at a place that at least one of them has.
    fn differs_at(&self, at: Coord) -> bool {
        !(has(self.expected, at) && has(self.actual, at) && (self.same)(at, at))
    }
}

fn has(side: &dyn Side, at: Coord) -> bool {
    let (cols, rows) = side.size();
    at.x < cols && at.y < rows
}

/// Every place of a size, in reading order.
fn places((cols, rows): (usize, usize)) -> impl Iterator<Item = Coord> + Clone {
    (0..if cols == 0 { 0 } else { rows }).flat_map(move |y| (0..cols).map(move |x| Coord { x, y }))
}

/// The summary, the boards, the cells that differ and the hints. `heading` goes before the summary.
pub(crate) fn differences(heading: &str, comparison: &Comparison<'_>) -> String {
    let found = Differences::between(comparison);
    let before = comparison.before.map(|side| Panel { title: "before", side, marks: None });
    let in_colour = colour::is_wanted();
    let marked = |title, side, colour| Panel {
        title,
        side,
        marks: Some(if in_colour { colour } else { Colour::Plain }),
    };
    let panels: Vec<_> = before
        .into_iter()
        .chain([
            marked("expected", comparison.expected, Colour::Expected),
            marked("actual", comparison.actual, Colour::Actual),
        ])
        .collect();
    let sections = [
        format!("{heading}{}", wording::summary(comparison, found.count)),
        boards::draw(&panels, &|at| comparison.differs_at(at), found.focus),
        found.list(comparison),
        hints::find(comparison, found.count).map(wording::hint).collect::<Vec<_>>().join("\n"),
    ];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// The report of a step that returned an error.
pub(crate) fn step_error(heading: &str, error: &str, before: &dyn Side) -> String {
    let board = boards::draw(
        &[Panel { title: "before", side: before, marks: None }],
        &|_| false,
        Default::default(),
    );
    let error =
        error.lines().map(|line| printable(line, 400)).take(20).collect::<Vec<_>>().join("\n");
    format!("{heading}{}{error}\n\n{board}", wording::STEP_ERROR)
}
