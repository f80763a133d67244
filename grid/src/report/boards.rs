//! Drawing the boards: side by side where they fit, else stacked or cropped.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use grid_syntax::number::is_number;
use grid_syntax::text::{printable, width};

use super::colour::Colour;
use super::differences::Focus;
use super::{Side, has, wording};
use crate::Coord;
use crate::cells::Drawn;

const SCREEN_WIDTH: usize = 100;
const MOST_ROWS: usize = 24;
/// Taller boards are cropped rather than stacked.
const MOST_STACKED_ROWS: usize = 12;
const LONGEST_GLYPH: usize = 16;
const GAP: usize = 4;

/// One board to draw.
pub(super) struct Panel<'a> {
    pub title: &'static str,
    pub side: &'a dyn Side,
    /// The colour of its marks, if it has any.
    pub marks: Option<Colour>,
}

/// A panel as text: its title, its rows, and the width of each, since colour codes take no room.
struct Block {
    lines: Vec<(String, usize)>,
    width: usize,
}

pub(super) fn draw(
    panels: &[Panel<'_>],
    is_marked: &dyn Fn(Coord) -> bool,
    focus: Focus,
) -> String {
    let sizes = panels.iter().map(|panel| panel.side.size());
    let (cols, rows) = sizes.fold((0, 0), |most, size| (most.0.max(size.0), most.1.max(size.1)));
    let ys = window(rows, MOST_ROWS, focus.first.y, focus.top_left.y..focus.bottom_right.y + 1);
    let gutter = ys.end.saturating_sub(1).to_string().len() + 1;
    let room = SCREEN_WIDTH - gutter;

    let mut shown = cols.min(SCREEN_WIDTH / 3);
    loop {
        let xs = window(cols, shown, focus.first.x, focus.top_left.x..focus.bottom_right.x + 1);
        let blocks = blocks(panels, is_marked, &xs, &ys);
        let widths = blocks.iter().map(|block| block.width + GAP);
        let text = if widths.clone().sum::<usize>() <= room || shown <= 1 {
            beside(&blocks, &ys, gutter)
        } else if ys.len() <= MOST_STACKED_ROWS && widths.max().unwrap_or(0) <= room {
            blocks
                .chunks(1)
                .map(|block| beside(block, &ys, gutter))
                .collect::<Vec<_>>()
                .join("\n\n")
        } else {
            shown -= 1;
            continue;
        };
        return if (xs.len(), ys.len()) == (cols, rows) {
            text
        } else {
            format!("{text}\n{}", wording::cropped(&xs, &ys))
        };
    }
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

fn blocks(
    panels: &[Panel<'_>],
    is_marked: &dyn Fn(Coord) -> bool,
    xs: &Range<usize>,
    ys: &Range<usize>,
) -> Vec<Block> {
    // A column is laid out alike in every panel, so that the boards can be compared by eye.
    let column = |x| {
        panels.iter().flat_map(move |panel| {
            ys.clone().filter_map(move |y| visible(panel.side, Coord { x, y }))
        })
    };
    let measure = |(room, numeric): (usize, bool), glyph: String| {
        (room.max(width(&glyph)), numeric || is_number(&glyph))
    };
    let layouts: Vec<_> = xs.clone().map(|x| column(x).fold((0, false), measure)).collect();
    let row = |panel: &Panel<'_>, y| {
        let (mut line, mut len) = (String::new(), 0);
        for (x, &(room, numeric)) in xs.clone().zip(&layouts) {
            let Some(glyph) = visible(panel.side, Coord { x, y }) else { break };
            let spare = " ".repeat(room - width(&glyph));
            let (left, right) = if numeric { (&*spare, "") } else { ("", &*spare) };
            let cell = match panel.marks {
                Some(colour) if is_marked(Coord { x, y }) => colour.paint(format!("[{glyph}]")),
                Some(_) => format!(" {glyph} "),
                None => format!(" {glyph}"),
            };
            line.extend([left, &cell, right]);
            len += room + if panel.marks.is_some() { 2 } else { 1 };
        }
        (line, len)
    };
    let block = |panel: &Panel<'_>| {
        let title = (format!(" {}", panel.title), panel.title.len() + 1);
        let rows = (ys.start..ys.end.min(panel.side.size().1)).map(|y| row(panel, y));
        let lines: Vec<_> = [title].into_iter().chain(rows).collect();
        Block { width: lines.iter().map(|line| line.1).max().unwrap_or(0), lines }
    };
    panels.iter().map(block).collect()
}

fn beside(blocks: &[Block], ys: &Range<usize>, gutter: usize) -> String {
    let line = |n: usize| {
        let number = if n == 0 { String::new() } else { (ys.start + n - 1).to_string() };
        let mut text = format!("{number:>gutter$}  ");
        for block in blocks {
            let (part, len) = block.lines.get(n).map_or(("", 0), |(part, len)| (part, *len));
            text.extend([part, &" ".repeat(block.width - len + GAP - 1)]);
        }
        String::from(text.trim_end())
    };
    let height = blocks.iter().map(|block| block.lines.len()).max().unwrap_or(0);
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}

/// A cell in a form that can be seen and is safe to print, if the board has it.
fn visible(side: &dyn Side, at: Coord) -> Option<String> {
    let mut text = String::new();
    let drawn = has(side, at).then(|| side.draw(at, &mut text))?;
    Some(match drawn {
        Drawn::QuotedDot => "'.'".into(),
        Drawn::Missing => printable(&text, LONGEST_GLYPH),
        _ if width(&text) == 0 => grid_syntax::literal::string(&text),
        _ => printable(&text.replace(' ', "␣"), LONGEST_GLYPH),
    })
}
