//! Compile errors, and the wording of those that are about tokens rather than layout.

use grid_syntax::body::BodyError;
use grid_syntax::literal::quoted;
use proc_macro::{Span, TokenStream};

use crate::code::Code;

/// A message, and the first and last token that it points at.
pub struct Error {
    message: String,
    first: Span,
    last: Span,
}

pub enum Mistake<'a> {
    DocComment,
    ForeignToken,
    EmptyHeader,
    HeaderOnPrinted,
    NotAnEnum,
    GenericEnum,
    NoEntries,
    VariantHasFields(&'a str),
    VariantHasNoGlyph(&'a str),
    NotAGlyph,
    NoGlyphList,
    EmptyGlyph,
    DuplicateGlyph(&'a str),
    BadCrateOption,
}

impl Mistake<'_> {
    pub fn at(self, span: Span) -> Error {
        let fixed = |fault: &str, remedy| (fault.to_owned(), remedy);
        let (fault, remedy) = match self {
            Self::DocComment => fixed(
                "a doc comment cannot stand in a picture",
                "start a comment with `//`; for cells that are slashes, put blanks between them",
            ),
            Self::ForeignToken => fixed(
                "this was put into the picture by another macro, so its row and column are unknown",
                "pass the whole picture from fence to fence, or write the picture as a string",
            ),
            Self::EmptyHeader => fixed(
                "there is no cell type before this `:`",
                "name a type or a legend, or remove the `:`",
            ),
            Self::HeaderOnPrinted => fixed(
                "`assert_picture!` compares text, so its picture has no cell type",
                "remove the header",
            ),
            Self::NotAnEnum => fixed(
                "`Glyph` can only be derived for an enum",
                "give this type glyphs with `legend!`",
            ),
            Self::GenericEnum => fixed(
                "`Glyph` cannot be derived for a generic enum",
                "give each use of it glyphs with `legend!`",
            ),
            Self::NoEntries => fixed("there are no values to give glyphs to", "add at least one"),
            Self::VariantHasFields(name) => (
                format!("`{name}` has fields, so one glyph cannot stand for it"),
                "use `legend!`, which gives a glyph to each value, in place of the derive",
            ),
            Self::VariantHasNoGlyph(name) => {
                (format!("`{name}` has no glyph"), "add one, as in `#[glyph('x')]`")
            }
            Self::NotAGlyph => fixed(
                "a glyph is a character or a string",
                "put it in quotes, as in 'x', '1' or \"k1\"",
            ),
            Self::NoGlyphList => fixed(
                "expected glyphs in parentheses, with commas between",
                "write `#[glyph('x')]` or `#[glyph('x', 'X')]`",
            ),
            Self::EmptyGlyph => fixed("a glyph cannot be empty", "for a blank cell, use ' '"),
            Self::DuplicateGlyph(glyph) => (
                format!("the glyph {} is already in use", quoted(glyph)),
                "give each value glyphs of its own",
            ),
            Self::BadCrateOption => fixed(
                "on the enum itself, the only option is `#[glyph(crate = path)]`",
                "put each `#[glyph('x')]` on a variant",
            ),
        };
        Error { message: format!("{fault}\nhelp: {remedy}"), first: span, last: span }
    }
}

impl Error {
    pub fn layout(BodyError { error, excerpt }: BodyError, first: Span, last: Span) -> Self {
        Self { message: error.fault.message(excerpt), first, last }
    }

    pub fn into_tokens(self) -> TokenStream {
        // The compiler underlines the whole call, so its two ends set the range.
        let mut code = Code::at(self.first);
        code.punct("::").word("core").punct("::").word("compile_error").punct("!");
        code.with_span(self.last, |code| {
            code.braces(|code| {
                code.string(&self.message);
            });
        });
        code.finish()
    }
}
