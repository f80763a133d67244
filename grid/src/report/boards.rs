//! Fitting the boards on a screen: side by side where they fit, else stacked, and only then cropped.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use grid_syntax::text::{has_hidden, width};

use super::panels::{Look, PanelTexts};
use super::scene::{Area, Focus, Scene, is_one_grapheme};
use crate::Coord;

const SCREEN_WIDTH: usize = 100;
/// A packed picture is as wide as its author's screen, and is drawn whole up to here.
const MAX_PACKED_WIDTH: usize = 200;
const MAX_WHOLE_ROWS: usize = 60;
const MAX_CROPPED_ROWS: usize = 24;
/// Taller parts of boards are cropped further rather than stacked.
const MAX_STACKED_CROPPED_ROWS: usize = 12;

/// The boards as text, and the parts of the canvas that it shows.
pub(super) fn draw(scene: &Scene<'_>, is_packed: bool) -> (String, Vec<Area>) {
    let whole = Area { xs: 0..scene.size.cols, ys: 0..scene.size.rows };
    if scene.size.cols <= MAX_PACKED_WIDTH && scene.size.rows <= MAX_WHOLE_ROWS {
        for look in looks(scene, &whole, is_packed) {
            let max_width =
                if look == Look::Packed && is_packed { MAX_PACKED_WIDTH } else { SCREEN_WIDTH };
            if let Some(text) = lay_out(scene, &whole, look, max_width) {
                return (text, vec![whole]);
            }
        }
    }
    let mut texts = Vec::new();
    let mut areas = Vec::new();
    for focus in scene.focus_areas() {
        let (text, area) = cropped(scene, &focus, is_packed);
        texts.push(if area == whole {
            text
        } else {
            format!("{text}\n{}", describe_crop(scene, &area))
        });
        areas.push(area);
    }
    (texts.join("\n\n"), areas)
}

fn describe_crop(scene: &Scene<'_>, area: &Area) -> String {
    let x_label = |x: usize| scene.placement.x_label(x).unwrap_or(x.to_string());
    let left = x_label(area.xs.start);
    let right = x_label(area.xs.end.saturating_sub(1));
    let y_label = |y: usize| if y < scene.size.rows { scene.y_label(y) } else { y.to_string() };
    let top = y_label(area.ys.start);
    let bottom = y_label(area.ys.end.saturating_sub(1));
    format!("(cropped to columns {left} to {right}, rows {top} to {bottom})")
}

/// The looks that suit these glyphs, the best first.
fn looks(scene: &Scene<'_>, area: &Area, is_packed: bool) -> Vec<Look> {
    if scene.has_marks {
        return vec![Look::Spaced];
    }
    let first = scene
        .panels
        .iter()
        .find_map(|panel| panel.symbol(Coord { x: area.xs.start, y: panel.rows.start }));
    let cell_width = first.map_or(0, |symbol| width(symbol.text()));
    let glyphs = scene.glyphs(area);
    let have_same_width =
        glyphs.iter().all(|glyph| width(glyph) == cell_width && !has_hidden(glyph, ""));
    let can_pack =
        (is_packed && have_same_width) || glyphs.iter().all(|glyph| is_one_grapheme(glyph));
    let has_brackets = glyphs.iter().any(|glyph| glyph.starts_with('[') || glyph.ends_with(']'));
    let looks = [
        (can_pack && is_packed).then_some(Look::Packed),
        (!has_brackets).then_some(Look::Brackets),
        Some(Look::Spaced),
        // This is the last resort before cropping.
        (can_pack && cell_width == 1).then_some(Look::Packed),
    ];
    looks.into_iter().flatten().collect()
}

/// The part around the differences that fits on a screen.
fn cropped(scene: &Scene<'_>, focus: &Focus, is_packed: bool) -> (String, Area) {
    let Focus { within, first, all } = focus;
    let ys = crop(&within.ys, MAX_CROPPED_ROWS, first.y, &all.ys);
    let area = |cols| Area { xs: crop(&within.xs, cols, first.x, &all.xs), ys: ys.clone() };
    let look = looks(scene, &area(SCREEN_WIDTH), is_packed)[0];
    let max_stacked_width = if ys.len() <= MAX_STACKED_CROPPED_ROWS { SCREEN_WIDTH } else { 0 };
    let mut cols =
        within.xs.len().min(if look == Look::Brackets { SCREEN_WIDTH / 3 } else { SCREEN_WIDTH });
    loop {
        match lay_out(
            scene,
            &area(cols),
            look,
            if cols <= 1 { usize::MAX } else { max_stacked_width },
        ) {
            Some(text) => return (text, area(cols)),
            None => cols -= 1,
        }
    }
}

/// Picks at most `len` of the rows or columns `within` a range. They are centred on `all` the differences if those
/// fit, and otherwise start just before the `first`.
fn crop(within: &Range<usize>, len: usize, first: usize, all: &Range<usize>) -> Range<usize> {
    let len = len.min(within.len());
    let start = match len.checked_sub(all.len()) {
        Some(spare) => all.start.saturating_sub(spare / 2),
        None => first.saturating_sub(len / 8),
    };
    let start = start.clamp(within.start, within.end - len);
    start..start + len
}

/// The panels side by side if they fit on a screen, else stacked if each fits in `max_stacked_width`.
fn lay_out(scene: &Scene<'_>, area: &Area, look: Look, max_stacked_width: usize) -> Option<String> {
    let panels = PanelTexts::new(scene, area, look);
    if panels.width_side_by_side() <= SCREEN_WIDTH {
        Some(panels.side_by_side())
    } else if panels.width_stacked() <= max_stacked_width {
        Some(panels.stacked())
    } else {
        None
    }
}
