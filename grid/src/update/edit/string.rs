//! Carrying edits of a string's value over to its literal.

use std::string::String;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::literal::{Literal, Quotes, escape};
use grid_syntax::text::is_hidden;

use super::sheet::Edit;

/// The most `#` that the compiler takes around a raw string.
const MOST_HASHES: usize = 255;

/// `None` if this literal cannot hold the new value.
pub(super) fn in_source(source: &str, string: &Literal, edits: Vec<Edit>) -> Option<Vec<Edit>> {
    // A line break is spelled as the string's first one is: as itself, or as `\n`.
    let line_break = string.text.find('\n').map(|at| &source[string.source_span(&(at..at + 1))]);
    let is_raw = matches!(string.quotes, Quotes::Raw(_));
    let value = super::sheet::apply(&string.text, 0..string.text.len(), &edits);
    let in_source = |(span, new): Edit| {
        let (span, mut lines, mut text) =
            (string.source_span(&span), new.split('\n').peekable(), String::new());
        while let Some(line) = lines.next() {
            let after = if lines.peek().is_some() { line_break? } else { "" };
            let ends_line = if after.is_empty() { &source[span.end..] } else { after }
                .starts_with(['\n', '\r']);
            if is_raw {
                text.push_str(line)
            } else {
                escape_line(line, ends_line, &mut text)
            }
            text.push_str(after);
        }
        // The compiler refuses some hidden characters in a literal unless they are escaped.
        (!text.contains(|c: char| !c.is_ascii_whitespace() && is_hidden(c))).then_some((span, text))
    };
    let mut edits = edits.into_iter().map(in_source).gather::<Option<Vec<_>>>()?;
    if let Quotes::Raw(hashes) = string.quotes {
        let needed = value
            .split('"')
            .skip(1)
            .map(|after| 1 + after.len() - after.trim_start_matches('#').len())
            .most();
        let more = "#"
            .repeat(Some(needed).filter(|&needed| needed <= MOST_HASHES)?.saturating_sub(hashes));
        let (open, close) = (string.span.start + 1, string.span.end);
        edits.insert(0, (open..open, more.clone()));
        edits.push((close..close, more));
    }
    Some(edits)
}

/// Tabs that lay out the picture stay as they are. A blank that ends a line is escaped, so that no
/// editor trims it.
fn escape_line(line: &str, ends_line: bool, out: &mut String) {
    let kept = line.strip_suffix(' ').filter(|_| ends_line);
    for (n, part) in kept.unwrap_or(line).split('\t').enumerate() {
        out.extend((n > 0).then_some('\t'));
        escape(part, '"', out);
    }
    out.push_str(if kept.is_some() { "\\x20" } else { "" });
}
