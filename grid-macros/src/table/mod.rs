//! `#[derive(Glyph)]` and `legend!`. Both check a list of glyphs, and hand it to the library's
//! `table!`, which writes the impls.

mod derive;
mod legend;

use std::collections::HashSet;

use grid_syntax::Glyph;
use grid_syntax::literal::Literal;
use proc_macro::{Span, TokenStream, TokenTree};

pub use derive::derive;
pub use legend::legend;

use crate::code::Code;
use crate::error::{Error, Mistake};
use crate::marker::Marker;

/// The glyphs of each value, as far as they are good, and the errors so far.
#[derive(Default)]
struct Table {
    entries: Vec<(Vec<String>, Vec<TokenTree>)>,
    used: HashSet<String>,
    errors: Vec<Error>,
}

impl Table {
    /// Adds a value, given as `table!` wants it, and its glyphs.
    fn add(&mut self, glyphs: &[TokenTree], value: Vec<TokenTree>) {
        let mut good = Vec::new();
        for token in glyphs {
            let source = token.to_string();
            let mistake = match Literal::read(&source).filter(|literal| literal.len == source.len())
            {
                None => Mistake::NotAGlyph.at(token.span()),
                Some(glyph) if glyph.text.is_empty() => Mistake::EmptyGlyph.at(token.span()),
                Some(glyph) if self.used.insert(glyph.text.clone()) => {
                    good.push(glyph.text);
                    continue;
                }
                Some(glyph) => Mistake::DuplicateGlyph(&glyph.text).at(token.span()),
            };
            self.errors.push(mistake);
        }
        self.entries.push((good, value));
    }

    /// Calls `table!` with `head`. After an error the type accepts every glyph, so that the
    /// pictures that use it add no errors of their own.
    fn expand(mut self, krate: &[TokenTree], head: &[TokenTree], name: Span) -> TokenStream {
        if self.entries.is_empty() && self.errors.is_empty() {
            self.errors.push(Mistake::NoEntries.at(name));
        }
        let mut code = Code::new();
        code.private(krate, "table").punct("!").braces(|code| {
            if !self.errors.is_empty() {
                code.word("stand_in").tokens(head);
                return;
            }
            code.tokens(head);
            for (glyphs, value) in &self.entries {
                code.brackets(|code| glyphs.iter().for_each(|glyph| write_glyph(glyph, code)))
                    .tokens(value)
                    .punct(";");
            }
        });
        self.errors.into_iter().map(Error::into_tokens).chain([code.finish()]).collect()
    }
}

fn write_glyph(glyph: &str, code: &mut Code) {
    let marker = Marker::of(Glyph::Text(glyph));
    code.string(glyph).word(marker.name()).parens(|code| marker.arguments(code));
}
