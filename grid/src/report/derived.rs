//! The text for a `derived` value that is stale.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::literal;
use grid_syntax::text::{MAX_TEXT_LEN, printable};

use super::context::Context;
use super::differences::differences;
use super::sets;
use crate::diff::Snapshot;
use crate::failure::{DerivedError, StaleValue};

/// The equal lines that are shown on each side of one that differs.
const CONTEXT: usize = 2;
const MAX_SHOWN_LINES: usize = 40;
/// The time and the memory of a diff grow with the square of this.
const MAX_COMPARED_LINES: usize = 1000;

pub(crate) fn explain(error: &DerivedError) -> String {
    const HELP: &str = "help: `derived` needs an adapter that can load every position of the game";
    match error {
        DerivedError::Stale(value) => stale(value),
        DerivedError::NotReloaded(error) => {
            format!("`derived` could not load a fresh board: {error}\n{HELP}")
        }
        DerivedError::ReloadMismatch(diff) if diff.has_same_cells => {
            let caption = |board: &Snapshot| {
                printable(
                    &literal::caption(board.caption.as_deref().unwrap_or_default()),
                    MAX_TEXT_LEN,
                )
            };
            format!(
                "the caption after the step is {}, but a board that `derived` loaded from it shows {}\n\
                 help: either the caption shows stale state, or the adapter does not set all of it; \
                 with `derived` it must set all of it, or leave that part out of the caption",
                caption(&diff.expected),
                caption(&diff.actual)
            )
        }
        DerivedError::ReloadMismatch(diff) => format!(
            "`derived` loaded a fresh board from the one after the step, but it shows something else\n{}\n\n{HELP}",
            differences(diff, Context::default())
        ),
    }
}

fn stale(StaleValue { place, fresh, actual }: &StaleValue) -> String {
    let heading =
        format!("the `derived` value at {place} is stale, or else loading computes it wrongly");
    if fresh == actual {
        let value = printable(actual, MAX_TEXT_LEN);
        return format!("{heading}\nthe two values print alike, but are not equal: {value}");
    }
    let (mut old, mut new) = (sets::sorted(fresh), sets::sorted(actual));
    // If only the order differs, that is what the report must show.
    if old == new {
        (old, new) = (fresh.clone(), actual.clone());
    }
    let has_lines = fresh.contains('\n') || actual.contains('\n');
    let first_change = old.lines().zip(new.lines()).find(|(old, new)| old != new);
    let is_too_wide =
        first_change.is_some_and(|(old, new)| old.len().max(new.len()) > MAX_TEXT_LEN);
    if has_lines && !is_too_wide {
        let lines = changed_lines(&old, &new);
        return format!("{heading}\n- on a freshly loaded board\n+ after the step\n{lines}");
    }
    let (old, new) = super::cells::shorten(&old, &new);
    format!("{heading}\non a freshly loaded board: {old}\n           after the step: {new}")
}

/// The lines that differ, with the equal ones around them.
fn changed_lines(old: &str, new: &str) -> String {
    let equal = old.lines().zip(new.lines()).take_while(|(a, b)| a == b).count();
    let skipped = equal.saturating_sub(CONTEXT);
    let mut old: Vec<&str> = old.lines().skip(skipped).collect();
    let mut new: Vec<&str> = new.lines().skip(skipped).collect();
    // Without their equal ends, most values are short enough to be compared whole.
    let equal_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    for lines in [&mut old, &mut new] {
        let len = lines.len() - equal_end.saturating_sub(2 * CONTEXT + 1);
        lines.truncate(len.min(MAX_COMPARED_LINES));
    }
    let lines = signed_lines(&old, &new);

    let is_shown = |n: usize| {
        lines[n.saturating_sub(CONTEXT)..]
            .iter()
            .take(n.min(CONTEXT) + CONTEXT + 1)
            .any(|&(sign, _)| sign != ' ')
    };
    let mut shown: Vec<_> = (skipped > 0).then(|| String::from("  …")).into_iter().collect();
    for (n, &(sign, line)) in lines.iter().enumerate() {
        if is_shown(n) && shown.len() < MAX_SHOWN_LINES {
            shown.push(format!("{sign} {}", printable(line, MAX_TEXT_LEN)));
        } else if shown.last().is_none_or(|last| last != "  …") {
            shown.push("  …".into());
        }
    }
    shown.join("\n")
}

/// Each line with `-` if only `old` has it, `+` if only `new` has it, or else a space.
#[cfg(feature = "std")]
fn signed_lines<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<(char, &'a str)> {
    let signed = |line| match line {
        diff::Result::Left(&line) => ('-', line),
        diff::Result::Right(&line) => ('+', line),
        diff::Result::Both(&line, _) => (' ', line),
    };
    diff::slice(old, new).into_iter().map(signed).collect()
}

/// The `diff` crate needs `std`, so this gives the start of each value.
#[cfg(not(feature = "std"))]
fn signed_lines<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<(char, &'a str)> {
    let start = |sign, lines: &[&'a str]| {
        lines.iter().take(MAX_SHOWN_LINES / 2).map(|&line| (sign, line)).collect::<Vec<_>>()
    };
    [start('-', old), start('+', new)].concat()
}
