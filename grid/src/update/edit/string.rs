//! Turning edits of a string's value into edits of its literal.

use std::format;
use std::string::String;
use std::vec::Vec;

use grid_syntax::literal::{Literal, Quotes, escape};
use grid_syntax::text::{has_hidden, line_break};

use super::text::{Edit, apply};

/// The largest number of `#` that the compiler accepts around a raw string.
const MAX_HASHES: usize = 255;

/// Returns `None` if this literal cannot hold the new value.
pub(super) fn in_source(source: &str, string: &Literal, edits: &[Edit]) -> Option<Vec<Edit>> {
    let mut more_hashes = String::new();
    if let Quotes::Raw(hashes) = string.quotes {
        let needed = hashes_needed(&apply(&string.text, 0..string.text.len(), edits));
        if needed > MAX_HASHES {
            return None;
        }
        more_hashes = "#".repeat(needed.saturating_sub(hashes));
    }
    let open = string.span.start + 1;
    let close = string.span.end;
    let mut in_source = std::vec![Edit { span: open..open, text: more_hashes.clone() }];
    for edit in edits {
        in_source.push(edit_in_source(source, string, edit)?);
    }
    in_source.push(Edit { span: close..close, text: more_hashes });
    Some(in_source)
}

/// A raw string needs one more `#` than follows any quote in its value.
fn hashes_needed(value: &str) -> usize {
    let hashes = |after_quote: &str| after_quote.chars().take_while(|&c| c == '#').count();
    value.split('"').skip(1).map(|after_quote| hashes(after_quote) + 1).max().unwrap_or(0)
}

fn edit_in_source(source: &str, string: &Literal, edit: &Edit) -> Option<Edit> {
    let span = string.source_span(&edit.span);
    // `after` is the source that will follow the line.
    let write_line = |line: &str, after: &str| match string.quotes {
        Quotes::Raw(_) => line.into(),
        _ => escape_line(line, after),
    };
    let mut text = String::new();
    let mut rest = edit.text.as_str();
    while let Some((line, later_lines)) = rest.split_once('\n') {
        // A line break is written in the same way as the string's first one: as itself, or as `\n`.
        let first_break = string.text.find('\n')?;
        let line_break = &source[string.source_span(&(first_break..first_break + 1))];
        text.push_str(&write_line(line, line_break));
        text.push_str(line_break);
        rest = later_lines;
    }
    text.push_str(&write_line(rest, &source[span.end..]));
    // The compiler rejects some invisible characters in a literal unless they are escaped.
    (!has_hidden(&text, "\t\n\x0c\r")).then_some(Edit { span, text })
}

/// Tabs are part of the layout, so they are not escaped. A space at the end of a source line is, so
/// that no editor trims it.
fn escape_line(line: &str, after: &str) -> String {
    let escaped = line.split('\t').map(|part| escape(part, '"')).collect::<Vec<_>>().join("\t");
    match escaped.strip_suffix(' ') {
        Some(trimmed) if !line_break(after, 0).is_empty() => format!("{trimmed}\\x20"),
        _ => escaped,
    }
}
