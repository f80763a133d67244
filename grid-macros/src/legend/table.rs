//! The glyphs of a legend and what they mean, checked as they are added.

use std::collections::HashSet;

use grid_syntax::Gather;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use crate::marker::read_glyph;
use crate::mistake::Mistake;
use crate::private::Private;
use crate::split::Pattern;

pub struct Declaration {
    /// The path of the library's hidden module.
    pub private: Private,
    /// The type that the impls are for.
    pub name: Ident,
    pub generics: syn::Generics,
    pub cell: TokenStream,
    pub entries: Vec<Entry>,
    pub number: Option<NumberEntry>,
    pub errors: Vec<syn::Error>,
    used: HashSet<String>,
}

pub struct Entry {
    /// Its `#[cfg]` attributes.
    pub cfg: TokenStream,
    /// The first is drawn, and all are read.
    pub glyphs: Vec<String>,
    pub meaning: Meaning,
}

pub enum Meaning {
    /// A variant of a derived enum, which need not be comparable.
    Variant(Ident),
    /// A constant expression.
    Value(TokenStream),
    /// Many values, and the expression that builds one.
    Pattern(Pattern, Option<TokenStream>),
}

/// `n: u8 => Tile::Count(n)`
pub struct NumberEntry {
    pub cfg: TokenStream,
    pub binding: Ident,
    pub integer: syn::Type,
    /// Both an expression and a pattern.
    pub value: TokenStream,
}

impl Declaration {
    pub fn new(private: Private, name: Ident, cell: TokenStream) -> Self {
        let (generics, entries, errors, used) = Default::default();
        Self { private, name, generics, cell, entries, number: None, errors, used }
    }

    pub fn add(&mut self, cfg: TokenStream, tokens: &[TokenTree], meaning: Meaning) {
        let mut glyphs = Vec::new();
        for token in tokens {
            match read_glyph(token) {
                // Entries under `#[cfg]` may share a glyph. If both are built, their impls clash.
                Ok(glyph) if !cfg.is_empty() || self.used.insert(glyph.clone()) => {
                    glyphs.push(glyph)
                }
                Ok(glyph) => self.errors.push(Mistake::DuplicateGlyph(&glyph).at(token.span())),
                Err(error) => self.errors.push(error),
            }
        }
        self.entries.push(Entry { cfg, glyphs, meaning });
    }

    /// The first glyph of each plain entry, and then of each pattern that builds a value.
    pub fn buildable_glyphs(&self) -> TokenStream {
        let plain =
            self.entries.iter().filter(|entry| !matches!(entry.meaning, Meaning::Pattern(..)));
        let built = self
            .entries
            .iter()
            .filter(|entry| matches!(entry.meaning, Meaning::Pattern(_, Some(_))));
        let first_glyph =
            |Entry { cfg, glyphs, .. }: &Entry| glyphs.first().map(|glyph| quote!(#cfg #glyph,));
        plain.chain(built).filter_map(first_glyph).gather()
    }

    pub fn glyphs(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().flat_map(|entry| &entry.glyphs).map(String::as_str)
    }
}
