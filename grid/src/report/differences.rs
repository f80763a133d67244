//! The sections of a report that say how two boards differ.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::literal;
use grid_syntax::text::printable;

use super::context::Context;
use super::scene::{Panel, Scene};
use super::{boards, cells, hints};
use crate::diff::{Anchor, Diff};

const MAX_CAPTION_LEN: usize = 2000;

/// The summary, the boards, the cells that differ and the hints.
pub(crate) fn differences(diff: &Diff, context: Context<'_>) -> String {
    let scene = Scene::of(diff, context.before);
    let (boards, shown) = if diff.has_same_cells {
        boards::draw(&Scene::of_actual(diff), context.is_packed)
    } else {
        boards::draw(&scene, context.is_packed)
    };
    let cells =
        cells::list(diff, |at| shown.iter().any(|area| area.contains(scene.position_of(diff, at))));
    let hints: Vec<String> =
        hints::find(diff, context).iter().map(|hint| format!("hint: {hint}")).collect();
    sections([summary(diff), boards, captions(&scene), cells, hints.join("\n")])
}

pub(super) fn sections(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// A line for each board that has a caption. They are one above another, to be easy to compare.
pub(super) fn captions(scene: &Scene<'_>) -> String {
    let line = |panel: &Panel<'_>| {
        let caption = printable(&literal::caption(panel.caption()?), MAX_CAPTION_LEN);
        Some(format!("{:>8} {caption}", panel.title))
    };
    scene.panels.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

fn summary(diff: &Diff) -> String {
    if diff.is_about_marks() {
        format!(
            "the answer is not the marked cells: {}\nbrackets are marks, and carets point at the differences",
            summary_of_cells(diff)
        )
    } else if diff.has_same_cells {
        "the caption differs".into()
    } else if diff.captions_differ {
        format!("the caption differs, and {}", summary_of_cells(diff))
    } else {
        summary_of_cells(diff)
    }
}

fn summary_of_cells(diff: &Diff) -> String {
    let expected = diff.expected.size();
    if !diff.has_same_size() {
        let actual = diff.actual.size();
        let sizes =
            format!("the sizes differ: expected {expected}, found {actual} (columns by rows)");
        if diff.placement.anchor() == Anchor::Bottom && !diff.placement.is_from_adapter() {
            return sizes
                + "\nthe boards are aligned at the bottom, and the row numbers are those of the taller one";
        }
        return sizes;
    }
    let count = diff.count() + diff.out_of_reach.len();
    let total = expected.area() + diff.out_of_reach.len();
    if count == 0 {
        return "the picture has no cells".into();
    }
    let noun = if total == 1 { "cell" } else { "cells" };
    let verb = if count == 1 { "differs" } else { "differ" };
    format!("{count} of {total} {noun} {verb}")
}
