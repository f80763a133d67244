//! A line of text with carets under a fault.

use alloc::format;
use alloc::string::String;

use crate::Gather;
use crate::Span;
use crate::text::{Lines, line_start, stand_in, width};

/// The characters shown on each side of the place where the fault starts.
const REACH: usize = 48;

/// Two lines: the one on which `span` starts, and carets under the span. Blank text has none.
pub(super) fn excerpt(text: &str, span: &Span) -> Option<String> {
    if text.trim().is_empty() {
        return None;
    }
    let line = Lines::new(text, line_start(text, span.start)).next().unwrap_or(0..0);
    let (start, end) = (span.start.min(line.end), span.end.min(line.end));
    let left = text[line.start..start].trim_start_matches('\u{feff}');
    let left = match left.char_indices().nth_back(REACH) {
        Some((cut, _)) => format!("…{}", show(&left[cut..])),
        None => show(left),
    };
    let cut =
        text[start..line.end].char_indices().nth(REACH).map_or(line.end, |(cut, _)| start + cut);
    let (right, more) = (show(&text[start..cut]), if cut < line.end { "…" } else { "" });
    let carets = "^".repeat(width(&show(&text[start..end.min(cut)])).max(1));
    Some(format!("  | {left}{right}{more}\n  | {}{carets}", " ".repeat(width(&left))))
}

fn show(text: &str) -> String {
    text.chars().map(|c| if c.is_whitespace() { ' ' } else { stand_in(c) }).gather()
}
