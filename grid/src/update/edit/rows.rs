//! Editing the lines of a frame that has no other beside it. Each comment stays with its row.

use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::Span;
use grid_syntax::text::{line_end, line_start};

use super::text::{Edit, EditedText, NewLine};

/// What is between the rows of a frame, apart from whitespace.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    None,
    Comma,
}

/// The text around a row that belongs to it.
#[derive(Default)]
struct Surroundings {
    /// The text since the end of the line above: any lines of comments, and the indentation.
    lead: String,
    /// The rest of its own line, without any comma.
    tail: String,
}

/// The edit that puts the `new` lines in place of the `old` ones. A line that is added starts with `lead`.
pub(super) fn replace(
    text: EditedText<'_>,
    old: &[Span],
    new: &[NewLine],
    separator: Separator,
    lead: &str,
) -> Option<Edit> {
    if old.is_empty() || new.is_empty() {
        return None;
    }
    let mut around = surroundings(text, old, separator, lead)?;
    let mut span = old[0].start..old[old.len() - 1].end;
    let mut ends_with_comma = false;
    if separator == Separator::Comma
        && let Some(rest) = rest_of_line(text, span.end)
    {
        span.end = rest.end;
        ends_with_comma = text.uncommented[rest.clone()].contains(',');
        around[old.len() - 1].tail = without_comma(text, rest);
    }
    let mut out = String::new();
    for (n, line) in new.iter().enumerate() {
        let (lead, tail) = match line.from {
            None => (lead, ""),
            Some(0) => (lead, around[0].tail.as_str()),
            Some(from) => (around[from].lead.as_str(), around[from].tail.as_str()),
        };
        if n > 0 {
            out.push_str(lead);
        }
        out.push_str(&line.text);
        if separator == Separator::Comma && (n + 1 < new.len() || ends_with_comma) {
            out.push(',');
        }
        out.push_str(tail);
    }
    Some(Edit { span, text: out })
}

/// Assigns the text between the `old` rows to those rows. Returns `None` if a comma is not on the line of its row.
fn surroundings(
    text: EditedText<'_>,
    old: &[Span],
    separator: Separator,
    lead: &str,
) -> Option<Vec<Surroundings>> {
    let mut around = std::vec![Surroundings::default()];
    for n in 1..old.len() {
        let gap = old[n - 1].end..old[n].start;
        let uncommented = &text.uncommented[..gap.end];
        let after_comma = uncommented[gap.start..].find(',').map(|at| gap.start + at + 1);
        let cut = match line_end(uncommented, gap.start) {
            end if end == gap.end => after_comma?,
            end if after_comma > Some(end) => return None,
            end => end,
        };
        around[n - 1].tail = without_comma(text, gap.start..cut);
        // A fenced row has its own indentation in its text, so it starts at the fence.
        let own_line = line_start(uncommented, gap.end).max(cut);
        let lead = if separator == Separator::None && !text.has_comment(own_line..gap.end) {
            format!("{}{}", &text.text[cut..own_line], &lead[line_start(lead, lead.len())..])
        } else {
            text.text[cut..gap.end].into()
        };
        around.push(Surroundings { lead, tail: String::new() });
    }
    Some(around)
}

/// What follows byte `at` on its line, if that is no more than a comma and comments.
fn rest_of_line(text: EditedText<'_>, at: usize) -> Option<Span> {
    let rest = at..line_end(text.uncommented, at);
    text.uncommented[rest.clone()].chars().all(|c| " \t,".contains(c)).then_some(rest)
}

/// The text of a span without its comma, and without the whitespace before that.
fn without_comma(text: EditedText<'_>, span: Span) -> String {
    let written = &text.text[span.clone()];
    match text.uncommented[span].find(',') {
        Some(comma) => format!("{}{}", written[..comma].trim_end(), &written[comma + 1..]),
        None => written.into(),
    }
}
