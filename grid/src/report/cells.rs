//! The list of the cells that differ, with their values.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::text::{MAX_TEXT_LEN, printable, shared_prefix, width};

use super::scene::is_one_grapheme;
use crate::Coord;
use crate::diff::{CellValues, Diff, MAX_LISTED, Snapshot};

/// Two values are printed whole up to this length.
const SHORT_VALUE_LEN: usize = 60;
/// Of longer ones, this much is kept around the part that differs.
const CONTEXT_LEN: usize = 24;

/// Lists the first differing cells that the boards show, and then those that no board can show.
pub(super) fn list(diff: &Diff, is_shown: impl Fn(Coord) -> bool) -> String {
    let shown =
        diff.listed.iter().filter(|cell| is_shown(cell.at) || diff.is_outside_window(cell.at));
    let mut lines: Vec<String> = shown.map(|cell| line(diff, cell)).collect();
    for (point, found) in diff.out_of_reach.iter().take(MAX_LISTED) {
        lines.push(format!(
            "{}: found {} (outside the picture, and too far to draw or before the origin)",
            diff.placement.name(*point),
            printable(found, MAX_TEXT_LEN)
        ));
    }
    let unlisted = diff.count() + diff.out_of_reach.len() - lines.len();
    if unlisted > 0 {
        lines.push(format!("… and {unlisted} more"));
    }
    lines.join("\n")
}

fn line(diff: &Diff, cell: &CellValues) -> String {
    let point @ (x, y) = diff.placement.point(cell.at, diff.size());
    let name = diff.placement.name(point);
    let (expected, found) = shorten(
        cell.expected.as_deref().unwrap_or("nothing"),
        cell.found.as_deref().unwrap_or("nothing"),
    );
    let glyph_in = |board| single_glyph(diff, board, cell.at);
    let remark = match glyph_in(&diff.expected).zip(glyph_in(&diff.actual)) {
        _ if diff.is_outside_window(cell.at) => " (outside the picture)",
        _ if expected == found => " (they print alike, but are not equal)",
        Some((a, b)) if look_alike(a, b) => {
            &format!(" ({} against {})", code_points(a), code_points(b))
        }
        _ => "",
    };
    // The rulers of the boards have numbers, whatever the game calls its cells.
    let place = if diff.placement.has_custom_names() {
        &format!(", in column {x} and row {y}")
    } else {
        ""
    };
    format!("{name}: expected {expected}, found {found}{place}{remark}")
}

/// The glyph that a board has in a cell of the diff, if it is one grapheme.
fn single_glyph<'a>(diff: &Diff, board: &'a Snapshot, at: Coord) -> Option<&'a str> {
    let at = diff.locate(at, board.size())?;
    let glyph = board.symbol(at).text();
    (!board.is_missing(at) && is_one_grapheme(glyph)).then_some(glyph)
}

/// Whether two glyphs differ in a way that may be hard to see.
fn look_alike(a: &str, b: &str) -> bool {
    let (Some(first_a), Some(first_b)) = (a.chars().next(), b.chars().next()) else { return false };
    // Arrows, box glyphs, emoji and the like are easy to tell apart.
    let is_pictogram = |c: char| !c.is_alphanumeric() && c >= '\u{2190}';
    let are_similar = width(a) == width(b)
        && first_a.is_alphanumeric() == first_b.is_alphanumeric()
        && !is_pictogram(first_a)
        && !is_pictogram(first_b);
    a != b && !(a.is_ascii() && b.is_ascii()) && (first_a == first_b || are_similar)
}

fn code_points(glyph: &str) -> String {
    glyph.chars().map(|c| format!("U+{:04X}", u32::from(c))).collect::<Vec<_>>().join(" ")
}

/// Escapes two values. If either is long, most of what they share at their ends is left out.
pub(super) fn shorten(a: &str, b: &str) -> (String, String) {
    if a == b || a.len().max(b.len()) <= SHORT_VALUE_LEN {
        return (printable(a, MAX_TEXT_LEN), printable(b, MAX_TEXT_LEN));
    }
    let shared = shared_prefix(a, b);
    let shared_end = a[shared..]
        .chars()
        .rev()
        .zip(b[shared..].chars().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let skipped = a[..shared].chars().count().saturating_sub(CONTEXT_LEN);
    let skipped_end = shared_end.saturating_sub(CONTEXT_LEN);
    let cut = |value: &str| {
        let kept = value.chars().count() - skipped - skipped_end;
        let rest: String = value.chars().skip(skipped).collect();
        let start = if skipped > 0 { "…" } else { "" };
        format!("{start}{}", printable(&rest, kept.min(MAX_TEXT_LEN)))
    };
    (cut(a), cut(b))
}
