//! Text that pictures are laid out in, and edits to it.

use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use grid_syntax::text::{ColumnCounter, line_end, line_start};
use grid_syntax::{Gather, Span};

/// Text to put in place of a span.
pub(super) type Edit = (Span, String);

/// A macro call, the value of a string in it, or a file.
#[derive(Clone, Copy)]
pub(super) struct EditedText<'a> {
    pub text: &'a str,
    /// The same, with any comments blanked.
    pub blanked: &'a str,
    pub newline: &'a str,
    /// The columns between tab stops.
    pub tab: usize,
}

impl EditedText<'_> {
    pub fn has_comment(&self, span: Span) -> bool {
        self.text[span.clone()] != self.blanked[span]
    }

    /// The edit that puts `new` in place of `span`, without the ends that stay the same.
    pub fn narrow(&self, span: Span, new: &str) -> Option<Edit> {
        let old = &self.text[span.clone()];
        let shared = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| {
            a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum::<usize>()
        };
        let head = shared(&mut old.chars(), &mut new.chars());
        let tail = shared(&mut old[head..].chars().rev(), &mut new[head..].chars().rev());
        (old != new)
            .then(|| (span.start + head..span.end - tail, new[head..new.len() - tail].into()))
    }
}

/// The part of `text` in `within`, with these edits, which are in order and inside it.
pub(super) fn apply(text: &str, within: Span, edits: &[Edit]) -> String {
    let (mut out, mut copied) = (String::new(), within.start);
    for (span, new) in edits {
        out.extend([&text[copied..span.start], new]);
        copied = span.end;
    }
    out + &text[copied..within.end]
}

/// Where a span stands on the screen.
#[derive(Clone)]
pub(super) struct ScreenSpan {
    pub span: Span,
    /// Counted from the first line of the chart.
    pub line: usize,
    pub columns: Range<usize>,
}

/// The spots of the parts of one band, measured in one pass.
pub(super) struct BandMap {
    /// In the order of the text.
    pub spots: Vec<ScreenSpan>,
    pub lines: Vec<Span>,
}

impl BandMap {
    pub fn new(sheet: EditedText<'_>, spans: &[Span]) -> Self {
        let mut spans = spans.iter().map(|span| (span.start, span.end)).list();
        spans.sort_unstable();
        let (text, first) = (sheet.blanked, spans[0].0);
        let mut lines = Vec::new();
        lines.push(line_start(text, first)..line_end(text, first));
        let (mut spots, mut ruler) = (Vec::new(), ColumnCounter::new(text, sheet.tab, first));
        for (start, end) in spans {
            let span = start..end;
            while span.start > lines[lines.len() - 1].end {
                let end = lines[lines.len() - 1].end;
                let start = end + grid_syntax::text::line_break(text, end).len();
                lines.push(start..line_end(text, start));
                ruler = ColumnCounter::new(text, sheet.tab, start);
            }
            spots.push(ScreenSpan { line: lines.len() - 1, columns: ruler.columns(&span), span });
        }
        Self { spots, lines }
    }

    pub fn spot(&self, span: &Span) -> &ScreenSpan {
        &self.spots[self.spots.partition_point(|spot| spot.span.start < span.start)]
    }

    pub fn on_line(&self, line: usize) -> &[ScreenSpan] {
        &self.spots[self.spots.partition_point(|spot| spot.line < line)
            ..self.spots.partition_point(|spot| spot.line <= line)]
    }
}
