//! Choosing the glyphs of a call that the compiler checks: each distinct one, where it first appears.

use std::collections::BTreeSet;

use grid_syntax::text::{MAX_TEXT_LEN, position, printable};
use grid_syntax::{CallItem, Document, Frame, ItemKind, Layout, Symbol};
use proc_macro2::Span;

use super::check::{Check, Need};
use super::input::{Filler, Input, Kind};
use super::source::Source;
use crate::error::SPACE_FILLER;
use crate::marker::Marker;

/// After this many distinct glyphs of over one byte, only one glyph of each [class](Marker::class) is
/// checked. That bounds the compiler's work, and is still a full check for the built-in cell types.
const MAX_LONG_GLYPHS: usize = 1024;

/// At most this many checks declare traits of their own, to get a better message.
const MAX_CUSTOM_MESSAGES: usize = 128;

pub fn checks<'a>(input: &'a Input, source: &Source, document: &'a Document) -> Vec<Check<'a>> {
    let mut list = CheckList::new(input);
    match &input.options.ragged {
        Some(Filler::Glyph(glyph)) => list.add_filler(&glyph.text, glyph.span, Vec::new()),
        // A space that fills nothing does not have to be a glyph.
        Some(Filler::Spaces(spaces)) if document.frames.iter().any(Frame::has_filling) => {
            list.add_filler(spaces, source.span_at(source.start), vec![SPACE_FILLER.into()]);
        }
        _ => {}
    }
    for item in &document.items {
        for n in item.frames.clone() {
            let need = match input.kind {
                Kind::Array => Need::NoPattern,
                Kind::Grid | Kind::Marks => Need::Value,
                Kind::Frames if n == 0 => Need::Value,
                _ => Need::Known,
            };
            let frame = &document.frames[n];
            for (index, symbol) in frame.glyphs.symbols().enumerate() {
                if list.is_new(symbol) {
                    let bytes = if item.has_own_text() {
                        item.span.clone()
                    } else {
                        frame.cell_span(index)
                    };
                    let notes = notes(source, item, frame, index);
                    list.add(symbol, need, source.span_at(bytes.start), notes);
                }
            }
        }
    }
    list.checks
}

struct CheckList<'a> {
    input: &'a Input,
    checks: Vec<Check<'a>>,
    seen: BTreeSet<Symbol<'a>>,
    seen_classes: Vec<Marker>,
    long_glyphs_left: usize,
    custom_messages_left: usize,
}

impl<'a> CheckList<'a> {
    fn new(input: &'a Input) -> Self {
        Self {
            input,
            checks: Vec::new(),
            seen: BTreeSet::new(),
            seen_classes: Vec::new(),
            // An array is built at compile time, so no later check would catch a bad glyph.
            long_glyphs_left: if input.kind == Kind::Array { usize::MAX } else { MAX_LONG_GLYPHS },
            custom_messages_left: MAX_CUSTOM_MESSAGES,
        }
    }

    /// Records a glyph, and returns whether it needs a check of its own.
    fn is_new(&mut self, symbol: Symbol<'a>) -> bool {
        if !self.seen.insert(symbol) {
            return false;
        } else if matches!(symbol, Symbol::Text(text) if text.len() == 1) {
            return true;
        } else if self.long_glyphs_left > 0 {
            self.long_glyphs_left -= 1;
            return true;
        }
        let class = Marker::of(symbol).class();
        let is_new_class = !self.seen_classes.contains(&class);
        if is_new_class {
            self.seen_classes.push(class);
        }
        is_new_class
    }

    fn add_filler(&mut self, filler: &'a str, span: Span, notes: Vec<String>) {
        self.seen.insert(Symbol::Text(filler));
        self.add(Symbol::Text(filler), Need::NoPattern, span, notes);
    }

    fn add(&mut self, symbol: Symbol<'a>, need: Need, span: Span, notes: Vec<String>) {
        let marker = Marker::of(symbol);
        let has_custom_message = self.custom_messages_left > 0
            && (matches!(marker, Marker::Word { .. }) || !notes.is_empty());
        self.custom_messages_left -= usize::from(has_custom_message);
        // Only a legend that a header names can have patterns.
        let need = if self.input.names_legend() { need } else { Need::Known };
        let private = &self.input.private;
        self.checks.push(Check { private, symbol, marker, need, span, notes, has_custom_message });
    }
}

/// What to add to the error for a cell: its place in a file, and the rule for a space.
fn notes(source: &Source, item: &CallItem, frame: &Frame, index: usize) -> Vec<String> {
    let mut notes = Vec::new();
    let text = item.text(&source.text);
    let at = frame.cell_span(index).start;
    if let ItemKind::File { path, .. } = &item.kind {
        let (line, column) = position(text, at);
        notes.push(format!("it is at {}:{line}:{column}", printable(path, MAX_TEXT_LEN)));
    }
    if frame.layout == Layout::Packed
        && frame.glyphs.symbol(index).text() == " "
        && !frame.cell_span(index).is_empty()
    {
        notes.push("in a packed row a space is a cell; if spaces separate the cells, put `#[spaced]` before the picture".into());
    }
    notes
}
