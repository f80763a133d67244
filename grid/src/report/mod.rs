//! The failure report. It starts from a [`Mismatch`], so it is compiled once, and not for each type.

mod boards;
mod colour;
mod hints;
mod list;
mod panel;
#[cfg(feature = "std")]
pub(crate) mod quiet;
pub(crate) mod wording;

use alloc::format;
use alloc::string::String;

use grid_syntax::Gather;
use grid_syntax::forms::source::Indent;
use grid_syntax::{Form, Layout, Notation, Purpose, Style};

use crate::mismatch::{Mismatch, Redraw, Rulers};
use crate::picture::Snapshot;
use panel::Scene;

/// What a report knows besides the two boards.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    /// What goes before the summary.
    pub heading: &'a str,
    /// The board before the step, if there was one.
    pub before: Option<&'a Snapshot>,
    /// Whether the expected board is written as a packed picture.
    pub is_packed: bool,
    /// Whether the actual board is printed text.
    pub is_printed: bool,
}

/// The summary, the boards, the cells that differ and the hints.
pub(crate) fn differences(mismatch: &Mismatch, context: Context<'_>) -> String {
    let boards = boards::draw(&Scene::of(mismatch, context.before), context.is_packed);
    let hints = hints::find(mismatch, context.before, context.is_packed, context.is_printed);
    let sections = [
        format!("{}{}", context.heading, wording::summary(mismatch)),
        boards.text,
        list::differences(mismatch, &boards.shown),
        hints.into_iter().map(wording::hint).list().join("\n"),
    ];
    sections.into_iter().filter(|section| !section.is_empty()).list().join("\n\n")
}

/// Boards with these titles, and nothing marked. The `rulers` are laid over the first.
pub(crate) fn plain_boards(
    boards: &[(&'static str, &Snapshot)],
    rulers: Option<&Rulers>,
    is_packed: bool,
) -> String {
    boards::draw(&Scene::plain(boards, rulers), is_packed).text
}

/// Runs `work`. If it panics, the panic goes on as it is, and the `report` is printed after it.
pub(crate) fn on_panic<R>(report: &dyn Fn() -> String, work: impl FnOnce() -> R) -> R {
    struct Witness<'a>(&'a dyn Fn() -> String);

    impl Drop for Witness<'_> {
        fn drop(&mut self) {
            #[cfg(feature = "std")]
            if !quiet::is_quiet() {
                std::eprintln!("\n{}", self.0());
            }
            #[cfg(not(feature = "std"))]
            let _ = self.0;
        }
    }

    let witness = Witness(report);
    let result = work();
    core::mem::forget(witness);
    result
}

/// A report without its last section, for a board that no picture shows truly.
pub(crate) fn without_paste(report: &str) -> &str {
    report.split(wording::PASTE).next().unwrap_or(report).trim_end()
}

/// Whether a board is small enough to print whole for pasting.
pub(crate) fn is_small((cols, rows): (usize, usize)) -> bool {
    rows <= 50 && cols <= 120 && cols * rows <= 2500
}

/// The last section of a report. With no picture written in place, it offers fenced tokens.
pub(crate) fn paste(
    redraw: &Redraw,
    written: Option<(Style, Notation<'_>)>,
    purpose: Purpose,
) -> Option<String> {
    let (style, notation) =
        written.unwrap_or((Style { form: Form::Tokens, layout: Layout::Aligned }, Notation::PLAIN));
    is_small(redraw.sketch(style.layout).unwrap_or(&redraw.packed).size()).then_some(())?;
    let source =
        redraw.sources(style, purpose, notation, Indent { newline: "\n", step: "    " }).next()?;
    // Text outside Rust source has no escapes.
    let is_safe = !source.contains(|c| c != '\n' && grid_syntax::text::is_hidden(c));
    (is_safe && source.len() <= 20_000).then(|| format!("\n\n{}\n{source}", wording::PASTE))
}
