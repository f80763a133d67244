//! Drawing the boards: side by side where they fit, else stacked, and only then cropped.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use grid_syntax::Gather;
use grid_syntax::number::is_number;
use grid_syntax::text::{is_hidden, width};

use super::panel::{Area, Panel, Scene, is_one_grapheme};
use super::wording;
use crate::Coord;

const SCREEN_WIDTH: usize = 100;
/// A packed picture is as wide as its author's screen, and is drawn whole up to here.
const WIDEST_PACKED: usize = 200;
const MOST_WHOLE_ROWS: usize = 60;
const MOST_CROPPED_ROWS: usize = 24;
/// Taller parts of boards are cropped further rather than stacked.
const MOST_STACKED_CROPPED_ROWS: usize = 12;
const GAP: usize = 4;

/// How cells are set apart, and how those that differ are marked.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Three columns a cell, with brackets.
    Brackets,
    /// One blank between cells, with carets below.
    Spaced,
    /// Nothing between cells, with carets below.
    Packed,
}

pub(super) struct DrawnBoards {
    pub text: String,
    /// The part of the compared boards that is drawn.
    pub shown: Area,
}

/// A line of a panel, and its width, since colour codes take no room.
type TextLine = (String, usize);

/// A panel as text.
struct Column {
    /// The title, and any ruler.
    head: Vec<TextLine>,
    /// Each row of the area, and the carets below it.
    rows: Vec<[TextLine; 2]>,
    width: usize,
}

pub(super) fn draw(scene: &Scene<'_>, is_packed: bool) -> DrawnBoards {
    let (cols, rows) = scene.size;
    let whole = Area { xs: 0..cols, ys: 0..rows };
    let fitted = (cols <= WIDEST_PACKED && rows <= MOST_WHOLE_ROWS).then(|| {
        looks(scene, &whole, is_packed).into_iter().find_map(|look| {
            let widest =
                if look == Look::Packed && is_packed { WIDEST_PACKED } else { SCREEN_WIDTH };
            lay_out(scene, &whole, look, Some(widest))
        })
    });
    let (text, area) =
        fitted.flatten().map_or_else(|| cropped(scene, is_packed), |text| (text, whole));
    let raise = |y: usize| y.saturating_sub(scene.headroom);
    DrawnBoards { text, shown: Area { xs: area.xs, ys: raise(area.ys.start)..raise(area.ys.end) } }
}

/// The looks that suit these glyphs, the best first.
fn looks(scene: &Scene<'_>, area: &Area, is_packed: bool) -> Vec<Look> {
    let first = scene
        .panels
        .iter()
        .find_map(|panel| panel.symbol(Coord { x: area.xs.start, y: panel.rows().start }));
    let cell_width = first.map_or(0, |symbol| width(symbol.text()));
    let are_cells_alike = is_packed
        && !scene.has_glyph(area, &|glyph| width(glyph) != cell_width || glyph.contains(is_hidden));
    let can_pack = are_cells_alike || !scene.has_glyph(area, &|glyph| !is_one_grapheme(glyph));
    let has_brackets =
        scene.has_glyph(area, &|glyph| glyph.starts_with('[') || glyph.ends_with(']'));
    let all = [
        (Look::Packed, can_pack && is_packed),
        (Look::Brackets, !has_brackets),
        (Look::Spaced, true),
        (Look::Packed, can_pack && cell_width == 1),
    ];
    all.into_iter().filter(|look| look.1).map(|look| look.0).list()
}

/// The part around the differences that fits on a screen.
fn cropped(scene: &Scene<'_>, is_packed: bool) -> (String, Area) {
    let ((cols, rows), (first, all)) = (scene.size, scene.focus());
    let ys = window(rows, MOST_CROPPED_ROWS, first.y, all.ys);
    let area = |shown| Area { xs: window(cols, shown, first.x, all.xs.clone()), ys: ys.clone() };
    let look = looks(scene, &area(SCREEN_WIDTH), is_packed)[0];
    let widest_stacked = (ys.len() <= MOST_STACKED_CROPPED_ROWS).then_some(SCREEN_WIDTH);
    let mut shown = cols.min(if look == Look::Brackets { SCREEN_WIDTH / 3 } else { SCREEN_WIDTH });
    let (text, area) = loop {
        match lay_out(
            scene,
            &area(shown),
            look,
            if shown <= 1 { Some(usize::MAX) } else { widest_stacked },
        ) {
            Some(text) => break (text, area(shown)),
            None => shown -= 1,
        }
    };
    if (area.xs.len(), area.ys.len()) == (cols, rows) {
        return (text, area);
    }
    let ends = |range: &Range<usize>| [range.start, range.end.saturating_sub(1)];
    let xs = ends(&area.xs).map(|x| scene.x_label(x).unwrap_or_else(|| format!("{x}")));
    (format!("{text}\n{}", wording::cropped(xs, ends(&area.ys).map(|y| scene.y_label(y)))), area)
}

/// At most `len` of `total` places: around all the differences if they fit, else from the first on.
fn window(total: usize, len: usize, first: usize, all: Range<usize>) -> Range<usize> {
    let len = len.min(total);
    let start = match len.checked_sub(all.len()) {
        Some(spare) => all.start.saturating_sub(spare / 2),
        None => first.saturating_sub(len / 8),
    };
    let start = start.min(total - len);
    start..start + len
}

/// The panels side by side if they fit on a screen, else stacked if each fits in `widest_stacked`.
fn lay_out(
    scene: &Scene<'_>,
    area: &Area,
    look: Look,
    widest_stacked: Option<usize>,
) -> Option<String> {
    let labels = area.ys.clone().map(|y| scene.y_label(y)).list();
    let gutter = labels.iter().map(String::len).max().unwrap_or(1) + 1;
    let rooms = area.xs.clone().map(|x| room(scene, x, &area.ys, look)).list();
    let columns = scene.panels.iter().map(|panel| column(scene, panel, area, &rooms, look)).list();
    let widths = columns.iter().map(|column| column.width + GAP);
    if gutter + widths.clone().sum::<usize>() <= SCREEN_WIDTH {
        Some(beside(&columns, &labels, gutter))
    } else if gutter + widths.max()? <= widest_stacked? {
        Some(columns.chunks(1).map(|column| beside(column, &labels, gutter)).list().join("\n\n"))
    } else {
        None
    }
}

/// The width of column `x` in every panel, so that they compare by eye, and whether it has numbers.
fn room(scene: &Scene<'_>, x: usize, ys: &Range<usize>, look: Look) -> (usize, bool) {
    if look == Look::Packed {
        return (0, false);
    }
    let (mut room, mut has_numbers) = (scene.x_label(x).map_or(0, |label| label.len()), false);
    for glyph in scene
        .panels
        .iter()
        .flat_map(|panel| ys.clone().filter_map(move |y| panel.visible(Coord { x, y })))
    {
        (room, has_numbers) = (room.max(width(&glyph)), has_numbers || is_number(&glyph));
    }
    (room, has_numbers)
}

fn column(
    scene: &Scene<'_>,
    panel: &Panel<'_>,
    area: &Area,
    rooms: &[(usize, bool)],
    look: Look,
) -> Column {
    let (before, after) = match look {
        Look::Brackets if panel.marks.is_some() => (" ", " "),
        Look::Brackets | Look::Spaced => (" ", ""),
        Look::Packed => ("", ""),
    };
    // Gives a line and its carets, from each cell's text and whether it is marked.
    let line = |cell: &dyn Fn(usize) -> Option<(String, bool)>| {
        let margin = if look == Look::Packed { " " } else { "" };
        let [mut line, mut carets] = [0; 2].map(|_| (String::from(margin), margin.len()));
        for (x, &(room, has_numbers)) in area.xs.clone().zip(rooms) {
            let Some((glyph, is_marked)) = cell(x) else { break };
            let (len, spare) = (width(&glyph), " ".repeat(room.saturating_sub(width(&glyph))));
            let (left, right) = if has_numbers { (&*spare, "") } else { ("", &*spare) };
            let text = match panel.marks.filter(|_| is_marked) {
                Some(colour) if look == Look::Brackets => colour.paint(format!("[{glyph}]")),
                Some(colour) => {
                    let start = line.1 + left.len() + before.len();
                    carets = (
                        format!("{}{}{}", carets.0, " ".repeat(start - carets.1), "^".repeat(len)),
                        start + len,
                    );
                    format!("{before}{}", colour.paint(glyph))
                }
                None => format!("{before}{glyph}{after}"),
            };
            line.0.extend([left, &text, right]);
            line.1 += spare.len() + len + before.len() + after.len();
        }
        [line, carets]
    };
    let cell = |x, y| {
        let (at, is_marked) =
            (Coord { x, y }, panel.marks.is_some() && scene.is_marked(Coord { x, y }));
        // In packed rows a blank shows by its place, unless it is the one to look at.
        let plain = panel
            .symbol(at)
            .filter(|_| look == Look::Packed && !is_marked)
            .map(|symbol| symbol.text().into());
        Some((plain.or_else(|| panel.visible(at))?, is_marked))
    };
    let label = |x| {
        let (label, first_cell) =
            (scene.x_label(x)?, panel.symbol(Coord { x, y: panel.rows().start })?);
        let last_sign = format!("{:1$}", &label[label.len() - 1..], width(first_cell.text()));
        Some((if look == Look::Packed { last_sign } else { label }, false))
    };
    let title = (format!(" {}", panel.title), panel.title.len() + 1);
    let head = [title].into_iter().chain(scene.rulers.map(|_| line(&label)[0].clone())).list();
    let last = area.ys.end.min(panel.rows().end);
    let rows = (area.ys.start..last).map(|y| line(&|x| cell(x, y))).list();
    let width = head.iter().chain(rows.iter().map(|row| &row[0])).map(|line| line.1).most();
    Column { head, rows, width }
}

fn beside<'a>(columns: &'a [Column], labels: &[String], gutter: usize) -> String {
    let join = |label: &str, part: &dyn Fn(&'a Column) -> Option<&'a TextLine>| {
        let mut text = format!("{label:>gutter$}  ");
        for column in columns {
            let (part, len) = part(column).map_or(("", 0), |(part, len)| (part, *len));
            text.extend([part, &" ".repeat(column.width - len + GAP - 1)]);
        }
        String::from(text.trim_end())
    };
    let mut lines =
        (0..columns[0].head.len()).map(|n| join("", &|column| column.head.get(n))).list();
    let height = columns.iter().map(|column| column.rows.len()).most();
    for (y, label) in labels.iter().enumerate().take(height) {
        lines.push(join(label, &|column| column.rows.get(y).map(|row| &row[0])));
        lines.extend(
            Some(join("", &|column| column.rows.get(y).map(|row| &row[1])))
                .filter(|carets| !carets.is_empty()),
        );
    }
    lines.join("\n")
}
