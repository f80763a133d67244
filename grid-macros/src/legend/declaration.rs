//! A legend as the user declared it: its glyphs, and what each one means.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use crate::error::Error;
use crate::fragment::{Glyph, Pattern, can_bind};
use crate::tokens::{PrivatePath, is_ident, is_punct, unwrapped};

pub struct Legend {
    pub private: PrivatePath,
    /// The type that the impls are for.
    pub name: Ident,
    pub generics: syn::Generics,
    /// The type of a cell.
    pub cell: TokenStream,
    pub entries: Vec<Entry>,
    pub number: Option<NumberEntry>,
    /// If there are any errors, the entries may be incomplete.
    pub errors: Vec<syn::Error>,
    /// The glyphs that no later entry can have.
    taken: BTreeSet<String>,
}

pub struct Entry {
    pub cfg: Cfg,
    /// All are accepted in a picture, and the first is printed.
    pub glyphs: Vec<String>,
    pub meaning: Meaning,
}

pub enum Meaning {
    /// A variant of an enum that derives `Glyph`. The enum does not need `PartialEq`.
    Variant(Ident),
    /// `'x' => value`
    Value(TokenStream),
    /// `'x' matches pattern`, with the expression after any `=>`.
    Pattern(Pattern, Option<TokenStream>),
}

/// `n: u8 => Tile::Count(n)`
pub struct NumberEntry {
    pub cfg: Cfg,
    pub binding: Ident,
    pub integer: syn::Type,
    /// This is used both as an expression and as a pattern.
    pub value: TokenStream,
}

/// The conditions of an entry's `#[cfg]` attributes. Quoting it gives those attributes.
#[derive(Default)]
pub struct Cfg(pub Vec<TokenStream>);

impl Cfg {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The attribute for code that is compiled only if the entry is not.
    pub fn negated(&self) -> TokenStream {
        let conditions = &self.0;
        quote!(#[cfg(not(all(#(all(#conditions)),*)))])
    }
}

impl ToTokens for Cfg {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let conditions = &self.0;
        tokens.extend(quote!(#(#[cfg(#conditions)])*));
    }
}

impl Legend {
    pub fn new(private: PrivatePath, name: Ident, cell: TokenStream) -> Self {
        Self {
            private,
            name,
            generics: syn::Generics::default(),
            cell,
            entries: Vec::new(),
            number: None,
            errors: Vec::new(),
            taken: BTreeSet::new(),
        }
    }

    /// Adds an entry, and an error for each of its glyphs that is invalid or already taken.
    pub fn add(&mut self, cfg: Cfg, tokens: &[TokenTree], meaning: Meaning) {
        let mut glyphs = Vec::new();
        for token in tokens {
            match Glyph::from_token(token) {
                // Entries with `#[cfg]` can share a glyph. If both are compiled, their impls conflict.
                Ok(glyph) if !cfg.is_empty() || self.taken.insert(glyph.text.clone()) => {
                    glyphs.push(glyph.text);
                }
                Ok(glyph) => self.errors.push(Error::DuplicateGlyph(&glyph.text).at(glyph.span)),
                Err(error) => self.errors.push(error),
            }
        }
        self.entries.push(Entry { cfg, glyphs, meaning });
    }

    pub fn add_number(&mut self, entry: NumberEntry) {
        if self.number.is_some() {
            self.errors.push(Error::SecondNumberEntry.at(entry.binding.span()));
        }
        if !can_bind(&unwrapped(entry.value.clone()), &entry.binding) {
            let span = entry
                .value
                .clone()
                .into_iter()
                .next()
                .map_or(entry.binding.span(), |first| first.span());
            self.errors.push(Error::NumberNotInPattern(&entry.binding.to_string()).at(span));
        }
        self.number = Some(entry);
    }

    /// The glyphs of all entries, in order.
    pub fn glyphs(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().flat_map(|entry| &entry.glyphs).map(String::as_str)
    }

    /// The attributes under which `digit` belongs to the `number` entry, and to no other entry.
    pub fn cfg_of_digit(&self, number: &NumberEntry, digit: char) -> TokenStream {
        let own = &number.cfg;
        let rivals = self.entries.iter().filter(|entry| entry.glyphs.contains(&digit.to_string()));
        let without_rivals = rivals.map(|entry| entry.cfg.negated());
        quote!(#own #(#without_rivals)*)
    }
}

impl Entry {
    /// The left side of a `match` arm for its glyphs.
    pub fn arm(&self) -> TokenStream {
        let Self { cfg, glyphs, .. } = self;
        quote!(#cfg #(#glyphs)|*)
    }
}

/// Whether a value calls a function or a macro, or has the `|` of a type of flags. A macro cannot tell if
/// those are `const`, so it takes such a value to be none, unless it is inside `const { … }`.
pub fn is_computed(value: &TokenStream) -> bool {
    let tokens = unwrapped(value.clone());
    let is_callee = |token: &TokenTree| match token {
        TokenTree::Ident(name) => !name.to_string().starts_with(char::is_uppercase),
        _ => is_punct(token, '>'),
    };
    let before = [None].into_iter().chain(tokens.iter().map(Some));
    tokens.iter().zip(before).any(|(token, before)| match (token, before) {
        (TokenTree::Group(_), Some(before)) if is_ident(before, "const") => false,
        (TokenTree::Group(_), Some(before)) if is_punct(before, '!') => true,
        (TokenTree::Group(group), _) => {
            (group.delimiter() == Delimiter::Parenthesis && before.is_some_and(is_callee))
                || is_computed(&group.stream())
        }
        _ => is_punct(token, '|'),
    })
}
