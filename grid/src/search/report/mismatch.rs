//! The words for each kind of [`Mismatch`].

use std::format;
use std::string::String;

use grid_syntax::text::printable;

use super::words::{MAX_LINE_LEN, MAX_TEXT_LEN, plural};
use crate::diff::Snapshot;
use crate::report::{self, Context};
use crate::search::bug::{Mismatch, Results};

/// `before` is the board before the last move.
pub fn describe(mismatch: &Mismatch, before: Option<&Snapshot>) -> String {
    match mismatch {
        Mismatch::Board(diff, results) => {
            let boards = report::differences(diff, Context { before, ..Context::default() });
            let mut text = format!(
                "the position is not the recorded one, which is shown as expected\n{boards}"
            );
            if let Some(results) = results {
                text += &format!("\n\n{}", describe_results(results));
            }
            text
        }
        Mismatch::Result(results) => describe_results(results),
        Mismatch::Count { recorded, listed } => describe_count(*recorded, listed),
        Mismatch::NotListed(text) => {
            format!(
                "the next recorded move, {}, is no longer listed",
                printable(text, MAX_TEXT_LEN)
            )
        }
        Mismatch::OneCaption => "only one of the recording and the adapter has a caption".into(),
        Mismatch::End(diff) => format!(
            "the recording is damaged: its moves do not lead to its last picture\n{}",
            report::differences(diff, Context::default())
        ),
        Mismatch::OffTheBoard((x, y)) => {
            format!("the recording is damaged: the board has no cell {x},{y}")
        }
        Mismatch::NoGlyph(cell) => format!(
            "the cell {} has no glyph of its own, so no recording can hold it\n\
             help: add it to the legend of `search` with `=>`, since a pattern would hide a change; \
             or let the adapter leave out what does not matter, such as an id",
            printable(cell, MAX_LINE_LEN)
        ),
        Mismatch::NoColumns => "the board has no columns, so no recording can hold it".into(),
    }
}

fn describe_results(Results { first, second }: &Results) -> String {
    let recorded = printable(second, MAX_LINE_LEN);
    let actual = printable(first, MAX_LINE_LEN);
    format!("the result differs\nrecorded: {recorded}\n  actual: {actual}")
}

fn describe_count(recorded: usize, listed: &[String]) -> String {
    let expected = plural(recorded as u64, "legal move");
    let moves = printable(&listed.join(", "), MAX_LINE_LEN);
    match listed.len() {
        0 => format!("the game has ended early: the recording has {expected} here"),
        _ if recorded == 0 => {
            format!("the game ends late: the recording has no legal move here\nlisted: {moves}")
        }
        count if count < recorded => {
            format!(
                "a move is missing: the recording has {expected} here, and not {count}\nlisted: {moves}"
            )
        }
        count => format!(
            "there is an extra move: the recording has {expected} here, and not {count}\nlisted: {moves}"
        ),
    }
}
