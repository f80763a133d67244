//! The text of a [`Failure`].
//!
//! This file has the sections of a report, in order. `boards.rs` and `panels.rs` draw the boards,
//! `cells.rs` lists the cells that differ, and `hints.rs` finds the hints.

mod boards;
mod cells;
mod colour;
pub(crate) mod derived;
mod hints;
mod panels;
mod scene;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use grid_syntax::text::{has_hidden, printable};
use grid_syntax::write::Indent;
use grid_syntax::{Layout, MACRO_LIMIT, Purpose, Size, literal};

use crate::diff::{Anchor, Diff, MAX_LISTED};
use crate::failure::{
    AdapterError, AfterMove, Assertion, BadItem, DerivedError, Failure, Flaw, Label, MoveError,
    MoveStart, RaggedRows, Step, Which, WrongPicture,
};
use crate::picture::Snapshot;
use scene::{Panel, Scene};

/// The whole report, except for the user's own message and any word from the updater.
pub(crate) fn render(failure: &Failure, assertion: Assertion<'_>) -> String {
    let report = explain(failure, assertion);
    match failure {
        Failure::Cells(pictures) => report + &paste(&pictures[0], assertion).unwrap_or_default(),
        _ => report,
    }
}

fn explain(failure: &Failure, assertion: Assertion<'_>) -> String {
    match failure {
        Failure::Cells(pictures) => {
            let WrongPicture { diff, step, is_packed, style, .. } = &pictures[0];
            let context = Context {
                before: step.as_ref().map(|(_, before)| before),
                is_packed: *is_packed,
                is_printed: assertion.purpose == Purpose::Printed,
                is_words_as_text: *is_packed && style.layout != Layout::Packed,
            };
            let heading = step.as_ref().map(|(step, _)| step_heading(*step));
            heading.unwrap_or_default() + &differences(diff, context)
        }
        Failure::Move(start, error) => move_heading(start) + &move_error(start, error),
        Failure::Adapter(error) => error.to_string(),
        Failure::LoadMismatch { diff, first_frame } => {
            let heading = match first_frame {
                _ if diff.has_same_cells => {
                    "the loaded board does not show the first caption, so that caption or the adapter's `caption` is wrong"
                }
                Some(_) => {
                    "the adapter is wrong, before any step: `view` of the loaded board is not the first frame"
                }
                None => "the adapter is wrong: the loaded board does not show the picture",
            };
            let is_packed = *first_frame == Some(Layout::Packed);
            let context = Context { is_packed, ..Context::default() };
            format!("{heading}\n{}", differences(diff, context))
        }
        Failure::View(flaw) => view_flaw(flaw),
        Failure::UncheckedCaptions => "the picture has a caption, but nothing would check it\n\
             help: run it with `.on(adapter)`, on an adapter that has `.caption(get, set)` or comes from `Adapter::captioned_text`"
            .into(),
        Failure::Ragged(which, RaggedRows { y, len, first_len }) => {
            let which = match which {
                Which::Actual => "actual",
                Which::Expected => "expected",
            };
            format!("the {which} board is ragged: row {y} is {len} long, but row 0 is {first_len}")
        }
        Failure::OutputTooLarge => format!(
            "the output is over the limit of {MACRO_LIMIT} cells, counted as its rows times its longest row, so no picture can match it"
        ),
        Failure::BadAnswer(items, comparison) => {
            let mut lines: Vec<String> = items.iter().take(MAX_LISTED).map(bad_item).collect();
            if items.len() > MAX_LISTED {
                lines.push(format!("… and {} more", items.len() - MAX_LISTED));
            }
            lines.extend(comparison.as_ref().map(|failure| explain(failure, assertion)));
            lines.join("\n")
        }
        Failure::AnswerIsErr => "the answer is an `Err`\nhelp: call `.unwrap()` on it, to see the error".into(),
        Failure::Omitted(omissions, comparison) => {
            let mut lines: Vec<String> = omissions.iter().map(ToString::to_string).collect();
            lines.extend(comparison.as_ref().map(|failure| explain(failure, assertion)));
            lines.join("\n")
        }
    }
}

fn view_flaw(flaw: &Flaw) -> String {
    const HELP: &str =
        "help: to view a board that cannot be loaded again, use an adapter without `derived`";
    match flaw {
        Flaw::NoFloor => AdapterError::NoFloor.to_string(),
        Flaw::Derived(error) => match **error {
            DerivedError::Stale(_) => derived::explain(error),
            _ => format!("{}\n{HELP}", derived::explain(error)),
        },
        #[cfg(feature = "std")]
        Flaw::DerivedPanicked(message) => {
            format!("loading a fresh board for `derived` panicked:\n{}\n{HELP}", excerpt(message))
        }
    }
}

fn bad_item(item: &BadItem) -> String {
    match item {
        BadItem::OffBoard(name) => format!("the answer has {name}, which is off the board"),
        BadItem::OutsidePicture(name) => {
            format!("the answer has {name}, which is outside the picture")
        }
        BadItem::Repeated(names) if names.len() == 1 => format!("the answer repeats {}", names[0]),
        BadItem::Repeated(names) => {
            format!("the answer repeats the line {}", printable(&names.join(", "), 200))
        }
    }
}

/// Names a step and all its moves.
fn step_heading(Step { number, count, moves }: Step) -> String {
    let texts: Vec<&str> = moves.iter().map(|label| label.text).collect();
    if texts.iter().all(|text| text.is_empty()) {
        return format!("step {number} of {count}: ");
    }
    let noun = if moves.len() == 1 { "move" } else { "moves" };
    format!("step {number} of {count}, {noun} {}: ", printable(&texts.join(", "), 200))
}

/// Names a step and one of its moves.
fn move_heading(&MoveStart { step, index, .. }: &MoveStart) -> String {
    let Step { number, count, moves } = step;
    if moves.len() < 2 {
        return step_heading(step);
    }
    let text = if moves[index].text.is_empty() { "()" } else { moves[index].text };
    let text = printable(text, 200);
    format!("step {number} of {count}, move {text} ({} of {}): ", index + 1, moves.len())
}

fn move_error(start: &MoveStart, error: &MoveError) -> String {
    let with_boards = |what: &str, after: Option<&Snapshot>| {
        let scene = Scene::without_diff(&start.before, after, &start.placement);
        sections([what.into(), boards::draw(&scene, start.is_packed).0, captions(&scene)])
    };
    let with_outcome = |what: &str, after: &AfterMove| match after {
        AfterMove::Board(after) => with_boards(what, Some(after)),
        AfterMove::Differs(diff, layout) => {
            let is_packed = *layout == Layout::Packed;
            let context = Context { before: Some(&start.before), is_packed, ..Context::default() };
            format!("{what}\n{}", differences(diff, context))
        }
    };
    match error {
        MoveError::Panicked => with_boards("the step panicked", None),
        MoveError::WrongResult { result, after } => {
            let label = start.step.moves.get(start.index).copied().unwrap_or_default();
            with_outcome(&wrong_result(label, result), after)
        }
        MoveError::Derived { error, after } => with_outcome(&derived::explain(error), after),
        MoveError::DerivedPanicked => {
            with_boards("loading a fresh board for `derived` panicked", None)
        }
        MoveError::Adapter(error) => with_boards(&error.to_string(), None),
    }
}

fn wrong_result(label: Label, result: &str) -> String {
    let found = excerpt(result);
    if let Some(pattern) = label.pattern {
        return format!("expected the result {}, found {found}", printable(pattern, 200));
    }
    // The text of a result without `Debug`, or of a long one, cannot be copied as a pattern.
    let is_pattern = result.len() <= 60 && !result.contains(['`', '\n']);
    let pattern = if is_pattern { &found } else { "…" };
    let arrow = format!("{} -> {pattern}", printable(label.text, 200));
    format!(
        "the step returned {found}, but its arrow has no pattern for that\n\
         help: if you expect that result, write `=[{}]=>`; if no result matters, end the step with a semicolon",
        arrow.trim_start()
    )
}

/// A user's text, made safe to print and cut to the size of a screen.
fn excerpt(text: &str) -> String {
    text.lines().take(20).map(|line| printable(line, 400)).collect::<Vec<_>>().join("\n")
}

/// What a report knows besides the two boards.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    /// The board before the step, if there was a step.
    pub before: Option<&'a Snapshot>,
    /// Whether the expected board is written as a packed picture.
    pub is_packed: bool,
    /// Whether the actual board is printed text.
    pub is_printed: bool,
    /// Whether a fenced or spaced picture is shown as packed text, since its words do not tell the difference.
    pub is_words_as_text: bool,
}

/// The summary, the boards, the cells that differ and the hints.
pub(crate) fn differences(diff: &Diff, context: Context<'_>) -> String {
    let scene = Scene::of(diff, context.before);
    let (boards, shown) = boards::draw(&scene, context.is_packed);
    let cells =
        cells::list(diff, |at| shown.iter().any(|area| area.contains(scene.position_of(diff, at))));
    let hints: Vec<String> =
        hints::find(diff, context).iter().map(|hint| format!("hint: {hint}")).collect();
    sections([summary(diff), boards, captions(&scene), cells, hints.join("\n")])
}

fn sections(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// A line for each board that has a caption. They are one above another, to be easy to compare.
fn captions(scene: &Scene<'_>) -> String {
    let line = |panel: &Panel<'_>| {
        let caption = printable(&literal::caption(panel.caption()?), 2000);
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

/// The last section: whichever of the actual board and its caption differs from the picture.
fn paste(picture: &WrongPicture, assertion: Assertion<'_>) -> Option<String> {
    let cells = if picture.diff.has_same_cells { None } else { Some(source(picture, assertion)?) };
    let caption = picture.new_caption().map(literal::caption);
    let text = cells.into_iter().chain(caption).collect::<Vec<_>>().join("\n");
    // The text of a file has no escapes, so it may not be safe to print.
    let is_printable = !has_hidden(&text, "\n") && text.len() <= 20_000;
    is_printable.then(|| format!("\n\nactual, ready to paste:\n{text}"))
}

/// The actual board in the style of the picture, if it is small enough to paste.
fn source(picture: &WrongPicture, assertion: Assertion<'_>) -> Option<String> {
    let redraw = picture.redraw.as_ref().ok()?;
    let size = picture.diff.actual.size();
    if !(Size { cols: 120, rows: 50 }).holds(size) || size.area() > 2500 {
        return None;
    }
    let indent = Indent { newline: "\n", step: "    " };
    redraw.sources(picture.style, assertion.purpose, assertion.notation(), indent).next()
}
