//! The text of each kind of [`Failure`].

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use grid_syntax::text::{MAX_LINE_LEN, MAX_TEXT_LEN, has_hidden, printable};
use grid_syntax::write::Indent;
use grid_syntax::{Layout, MACRO_LIMIT, Purpose, Size, literal};

use super::context::Context;
use super::differences::{captions, differences, sections};
use super::scene::Scene;
use super::{boards, derived};
use crate::diff::{MAX_LISTED, Snapshot};
use crate::failure::{
    AdapterError, AfterMove, Assertion, BadItem, DerivedError, Failure, Flaw, Label, MoveError,
    MoveStart, RaggedRows, Step, Which, WrongPicture,
};

/// The whole report, except for the user's own message and any word from the updater.
pub(crate) fn render(failure: &Failure, assertion: Assertion<'_>) -> String {
    let report = explain(failure, assertion);
    match failure {
        Failure::Cells(pictures) => report + &paste(&pictures[0], assertion).unwrap_or_default(),
        _ => report,
    }
}

/// For a failure that has nothing to do with an expected picture, such as that of loading a board.
#[track_caller]
pub(crate) fn fail(failure: &Failure) -> ! {
    panic!("{}", render(failure, Assertion::WITHOUT_PICTURE))
}

#[track_caller]
pub(crate) fn or_panic<B>(result: Result<B, Failure>) -> B {
    match result {
        Ok(board) => board,
        Err(failure) => fail(&failure),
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
                _ if diff.is_only_outside_window() => {
                    "loading the picture has changed cells outside it, which must stay as they are on a new board\n\
                     help: if a new game has a piece there that moves, let the getter hide it while it is there; \
                     otherwise the adapter is wrong"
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
            format!("the answer repeats the line {}", printable(&names.join(", "), MAX_TEXT_LEN))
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
    format!("step {number} of {count}, {noun} {}: ", printable(&texts.join(", "), MAX_TEXT_LEN))
}

/// Names a step and one of its moves.
fn move_heading(&MoveStart { step, index, .. }: &MoveStart) -> String {
    let Step { number, count, moves } = step;
    if moves.len() < 2 {
        return step_heading(step);
    }
    let text = if moves[index].text.is_empty() { "()" } else { moves[index].text };
    let text = printable(text, MAX_TEXT_LEN);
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
        return format!("expected the result {}, found {found}", printable(pattern, MAX_TEXT_LEN));
    }
    // The text of a result without `Debug`, or of a long one, cannot be copied as a pattern.
    let is_pattern = result.len() <= 60 && !result.contains(['`', '\n']);
    let pattern = if is_pattern { &found } else { "…" };
    let arrow = format!("{} -> {pattern}", printable(label.text, MAX_TEXT_LEN));
    format!(
        "the step returned {found}, but its arrow has no pattern for that\n\
         help: if you expect that result, write `=[{}]=>`; if no result matters, end the step with a semicolon",
        arrow.trim_start()
    )
}

/// A user's text, made safe to print and cut to the size of a screen.
fn excerpt(text: &str) -> String {
    const MAX_LINES: usize = 20;
    let lines = text.lines().take(MAX_LINES).map(|line| printable(line, MAX_LINE_LEN));
    lines.collect::<Vec<_>>().join("\n")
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
