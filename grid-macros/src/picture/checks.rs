//! What the compiler is asked about a picture's glyphs. The library's `cells/markers.rs` explains how.

use std::collections::HashSet;

use grid_syntax::Gather;
use grid_syntax::literal::quoted;
use grid_syntax::number::is_integer;
use grid_syntax::text::{position, printable};
use grid_syntax::{CallItem, Document, Frame, ItemKind, Layout, NOTES, Symbol, advise};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use super::input::{Input, Kind};
use super::source::Source;
use crate::file::has_prelude;
use crate::marker::{Bits, Marker};
use crate::mistake::BLANK_FILLER;
use crate::private::Private;

/// Past this many distinct glyphs, one glyph stands for all the others of its class. That is still
/// a full check for the built-in types, and it keeps the compiler's work bounded.
const MOST_MARKERS: usize = 1024;

/// The checks that get a trait of their own, for the sake of its message.
const MOST_WORDED: usize = 128;

/// What a picture needs of a glyph, from least to most.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Known,
    Value,
    Plain,
}

/// A glyph to check, where it first stands.
struct Check<'a> {
    symbol: Symbol<'a>,
    marker: Marker,
    need: Need,
    span: Span,
    /// What the library's message would leave out: the place in a file, or an option that is missing.
    notes: Vec<String>,
}

pub struct Checks<'a> {
    input: &'a Input,
    checks: Vec<Check<'a>>,
}

impl<'a> Checks<'a> {
    pub fn of(input: &'a Input, source: &Source, document: &'a Document) -> Self {
        let mut checks = Vec::new();
        let mut seen = CheckedGlyphs::new(input.kind);
        let has_filling = |frame: &Frame| {
            (0..frame.sketch.symbols().len()).any(|index| frame.cell_span(index).is_empty())
        };
        // A blank that fills nothing need not be a glyph.
        let is_used = |_: &&str| input.filler.is_some() || document.frames.iter().any(has_filling);
        if let Some(symbol) = input.notation().filler.filter(is_used).map(Symbol::Text) {
            let span =
                input.filler.as_ref().map_or(source.span_at(source.start), |filler| filler.1);
            let notes = input.filler.is_none().then(|| BLANK_FILLER.into()).into_iter().list();
            seen.is_new(symbol);
            checks.push(Check {
                symbol,
                marker: Marker::of(symbol),
                need: Need::Plain,
                span,
                notes,
            });
        }
        for item in &document.items {
            for n in item.frames.clone() {
                let frame = &document.frames[n];
                for index in 0..frame.sketch.symbols().len() {
                    let symbol = frame.sketch.symbol(index);
                    if !seen.is_new(symbol) {
                        continue;
                    }
                    let cell = frame.cell_span(index);
                    let need = match input.kind {
                        Kind::Array => Need::Plain,
                        Kind::Grid => Need::Value,
                        Kind::Frames if n == 0 => Need::Value,
                        _ => Need::Known,
                    };
                    let span = source.span_at(if item.has_own_text() {
                        item.span.start
                    } else {
                        cell.start
                    });
                    let notes = notes(input, source, item, frame, index);
                    checks.push(Check { symbol, marker: Marker::of(symbol), need, span, notes });
                }
            }
        }
        Self { input, checks }
    }

    /// The arguments that check the dot, and all other glyphs.
    pub fn arguments(&self) -> TokenStream {
        let (mut dot, mut others, mut worded) = (None, Vec::new(), 0);
        let names_legend = self.input.names_legend();
        for check in &self.checks {
            let is_worded = (matches!(check.marker, Marker::Word { .. })
                || !check.notes.is_empty())
                && worded < MOST_WORDED;
            worded += usize::from(is_worded);
            let code = check.expand(&self.input.private, names_legend, is_worded);
            if check.marker == Marker::Dot { dot = Some(code) } else { others.push(code) }
        }
        quote!(, [#dot], [#(#others),*])
    }

    /// The selector that gives the cells their default type.
    pub fn default_type(&self, document: &Document) -> TokenStream {
        let is_packed = document.frames.iter().any(|frame| frame.layout == Layout::Packed);
        default_type(
            &self.input.private,
            is_packed,
            &mut self.checks.iter().map(|check| check.symbol),
        )
    }
}

/// The selector of a pair of default types: one for a cell, and one for the inside of an `Option`,
/// in which the dots do not count.
pub fn default_type(
    private: &Private,
    is_packed: bool,
    symbols: &mut dyn Iterator<Item = Symbol<'_>>,
) -> TokenStream {
    let (mut has_dot, mut has_other, mut integers, mut chars) = (false, false, !is_packed, true);
    for symbol in symbols {
        if symbol == Symbol::Text(".") {
            has_dot = true;
        } else {
            has_other = true;
            integers = integers && is_integer(symbol.text());
            chars = chars && symbol.text().chars().count() == 1;
        }
    }
    let name = match (integers && (has_other || !has_dot), has_dot, chars) {
        (true, false, _) => "OfIntegers",
        (true, true, true) => "OfDigitsAndDots",
        (true, true, false) => "OfIntegersAndDots",
        (false, _, true) => "OfChars",
        (false, _, false) => "OfWords",
    };
    let name = format_ident!("{name}");
    quote!(#private::#name(0, 0))
}

/// The glyphs that have a check already.
struct CheckedGlyphs<'a> {
    /// Nearly all glyphs are one byte, and hashing each cell would take longer than reading it.
    bytes: [bool; 128],
    others: HashSet<Symbol<'a>>,
    classes: HashSet<Marker>,
    most: usize,
}

impl<'a> CheckedGlyphs<'a> {
    fn new(kind: Kind) -> Self {
        // An array is built at compile time, so it has no later check to fall back on.
        let most = if kind == Kind::Array { usize::MAX } else { MOST_MARKERS };
        Self { bytes: [false; 128], others: HashSet::new(), classes: HashSet::new(), most }
    }

    fn is_new(&mut self, symbol: Symbol<'a>) -> bool {
        match symbol {
            Symbol::Text(text) if text.len() == 1 => {
                !std::mem::replace(&mut self.bytes[text.as_bytes()[0] as usize], true)
            }
            _ if self.others.contains(&symbol) => false,
            _ if self.others.len() < self.most => self.others.insert(symbol),
            _ => self.classes.insert(Marker::of(symbol).class()),
        }
    }
}

fn notes(
    input: &Input,
    source: &Source,
    item: &CallItem,
    frame: &Frame,
    index: usize,
) -> Vec<String> {
    let (mut notes, cell) = (Vec::new(), frame.cell_span(index));
    let text = item.text(&source.text);
    if let ItemKind::File { path, .. } = &item.kind {
        let (line, column) = position(text, cell.start);
        notes.push(format!("it is at {}:{line}:{column}", printable(path, 200)));
    }
    let may_be_notation =
        matches!(frame.sketch.symbol(index).text(), " " | "/" | "|" | "-" | "+" | "!" | ";");
    if !frame.layout.is_fenced() && (may_be_notation || !notes.is_empty()) {
        let quotes = if item.has_own_text() { &[][..] } else { &['"'] };
        let mut rows =
            frame.rows.iter().map(|row| (row.start, text[row.clone()].trim_matches(quotes)));
        match advise(&mut rows, input.notation()) {
            (_, Some(line)) if line.contains(&cell.start) => notes.push(NOTES.into()),
            (advice, _) => notes.extend(advice.wording()),
        }
    }
    notes
}

impl Check<'_> {
    /// The attributes of a trait with this wording, and of its impl. They do not exist without a prelude.
    fn diagnostics(&self, wording: TokenStream) -> (Option<TokenStream>, Option<TokenStream>) {
        has_prelude(self.span)
            .then(|| {
                (
                    quote!(#[diagnostic::on_unimplemented(#wording)]),
                    quote!(#[diagnostic::do_not_recommend]),
                )
            })
            .unzip()
    }

    /// Only a legend that a header names can have patterns. A check that `is_worded` gets traits of
    /// its own, whose messages have the glyph and the notes in them.
    fn expand(&self, private: &Private, may_be_pattern: bool, is_worded: bool) -> TokenStream {
        let span = Span::call_site().located_at(self.span);
        match self.marker {
            _ if is_worded || (may_be_pattern && self.need != Need::Known) => {}
            Marker::Dot => return quote_spanned!(span=> <_ as #private::HasDot<_>>::OK),
            Marker::Char(c) => return quote_spanned!(span=> <_ as #private::HasChar<#c, _>>::OK),
            _ => {}
        }
        let glyph =
            || printable(&quoted(self.symbol.text()), 40).replace('{', "{{").replace('}', "}}");
        let notes = self.notes.iter().map(|note| note.replace('{', "{{").replace('}', "}}")).list();
        let mut traits = Vec::new();
        let mut follow_up = |library: TokenStream, bound: TokenStream, fault: &str| {
            let path = if is_worded || library.is_empty() {
                let (name, message) =
                    (format_ident!("Check{}", traits.len()), fault.replace("GLYPH", &glyph()));
                let (wording, hide_impl) =
                    self.diagnostics(quote!(message = #message #(, note = #notes)*));
                traits.push(quote! {
                    #wording
                    trait #name: #private::Sized { const OK: #private::Passed<Self> = #private::Passed::NEW; }
                    #hide_impl
                    impl<__Entry: #private::#bound> #name for __Entry {}
                });
                quote!(#name)
            } else {
                quote!(#private::#library)
            };
            quote_spanned!(span=> .and(<_ as #path>::OK))
        };

        let mut follow_ups = Vec::new();
        if let Marker::Integer(value, Bits { unsigned, signed }) = self.marker {
            let fault = format!("{value} is out of range for `{{Self}}`");
            follow_ups.push(follow_up(
                quote!(Holds<#value, #unsigned, #signed>),
                quote!(Fits<#unsigned, #signed>),
                &fault,
            ));
        }
        let only_char = match self.marker {
            Marker::Char(c) => Some(c),
            Marker::Dot => Some('.'),
            _ => None,
        };
        match self.need {
            Need::Value if may_be_pattern => follow_ups.push(follow_up(
                only_char.map(|c| quote!(HasValue<#c>)).unwrap_or_default(),
                quote!(Buildable),
                "the glyph GLYPH has no value, so it can be expected but not built",
            )),
            Need::Plain if may_be_pattern => follow_ups.push(follow_up(
                only_char.map(|c| quote!(IsPlain<#c>)).unwrap_or_default(),
                quote!(Plain),
                "the glyph GLYPH is a pattern, so it can neither fill rows nor stand in `grid_array!`",
            )),
            _ => {}
        }

        let path = match self.marker {
            _ if is_worded => {
                let (marker, message) = (
                    self.marker.to_type(private),
                    format!("`{{Legend}}` has no glyph {}", glyph()),
                );
                let (wording, hide_impl) = self.diagnostics(quote!(message = #message, label = "unknown glyph", note = "it has {Self}" #(, note = #notes)*));
                traits.push(quote! {
                    #wording
                    trait HasGlyph<Legend>: #private::Sized {
                        type Entry;
                        const FOUND: #private::Found<Self, Legend, Self::Entry> = #private::Found::NEW;
                    }
                    #hide_impl
                    impl<__Alphabet, __Legend: #private::Knows<#marker>> HasGlyph<__Legend> for __Alphabet {
                        type Entry = __Legend::Entry;
                    }
                });
                quote!(HasGlyph<_>)
            }
            Marker::Dot => quote!(#private::HasDot<_>),
            Marker::Char(c) => quote!(#private::HasChar<#c, _>),
            Marker::Integer(value, Bits { unsigned, signed }) => {
                quote!(#private::HasInteger<#value, #unsigned, #signed, _>)
            }
            Marker::Word { hash, float, is_u128 } => {
                quote!(#private::HasWord<#hash, #float, #is_u128, _>)
            }
        };
        match traits.is_empty() {
            true => quote_spanned!(span=> <_ as #path>::FOUND #(#follow_ups)* .ok()),
            false => {
                quote_spanned!(span=> { #(#traits)* <_ as #path>::FOUND #(#follow_ups)* .ok() })
            }
        }
    }
}
