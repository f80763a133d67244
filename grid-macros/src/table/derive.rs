//! Reading the enum under `#[derive(Glyph)]`. The compiler has already checked its syntax.

use proc_macro::{Delimiter, Span, TokenStream, TokenTree};

use super::Table;
use crate::code::{Code, is_punct, is_word, unwrapped};
use crate::error::Mistake;

pub fn derive(input: TokenStream) -> TokenStream {
    let input = unwrapped(input);
    let (options, item) = glyph_attributes(&input);
    let keyword = item
        .iter()
        .position(|token| ["enum", "struct", "union"].iter().any(|word| is_word(token, word)));
    let Some([keyword, name, rest @ ..]) = keyword.map(|at| &item[at..]) else {
        return Mistake::NotAnEnum.at(Span::call_site()).into_tokens();
    };
    let is_enum = is_word(keyword, "enum");
    if rest.first().is_some_and(|token| is_punct(token, '<')) {
        return if is_enum { Mistake::GenericEnum } else { Mistake::NotAnEnum }
            .at(name.span())
            .into_tokens();
    }

    let mut table = Table::default();
    let mut krate = Vec::from_iter(Code::new().punct("::").word("grid").finish());
    for (span, option) in options {
        match option.as_deref() {
            Some([key, equals, path @ ..])
                if is_word(key, "crate") && is_punct(equals, '=') && is_path(path) =>
            {
                krate = path.to_vec();
            }
            _ => table.errors.push(Mistake::BadCrateOption.at(span)),
        }
    }
    match rest.last() {
        Some(TokenTree::Group(variants)) if is_enum => {
            read_variants(&unwrapped(variants.stream()), &mut table)
        }
        _ => table.errors.push(Mistake::NotAnEnum.at(name.span())),
    }
    let head = Code::new().word("variants").tokens(std::slice::from_ref(name)).finish();
    table.expand(&krate, &Vec::from_iter(head), name.span())
}

fn is_path(tokens: &[TokenTree]) -> bool {
    let is_name = |token: &TokenTree| matches!(token, TokenTree::Ident(_));
    tokens.last().is_some_and(is_name)
        && tokens.iter().all(|token| is_name(token) || is_punct(token, ':'))
}

fn read_variants(mut tokens: &[TokenTree], table: &mut Table) {
    while let (attributes, [name, rest @ ..]) = glyph_attributes(tokens) {
        tokens = after_variant(rest);
        if let Some(TokenTree::Group(_)) = rest.first() {
            table.errors.push(Mistake::VariantHasFields(&name.to_string()).at(name.span()));
            // The remedy replaces the derive, so other faults in it no longer matter.
            return;
        }
        if attributes.is_empty() {
            table.errors.push(Mistake::VariantHasNoGlyph(&name.to_string()).at(name.span()));
        }
        let mut glyphs = Vec::new();
        for (span, list) in attributes {
            let list = list.unwrap_or_default();
            if list.is_empty() || !list.iter().skip(1).step_by(2).all(|token| is_punct(token, ','))
            {
                table.errors.push(Mistake::NoGlyphList.at(span));
            } else {
                glyphs.extend(list.into_iter().step_by(2));
            }
        }
        table.add(&glyphs, vec![name.clone()]);
    }
}

/// The tokens after the comma that ends a variant. A discriminant may have commas in a `::<…>`.
fn after_variant(tokens: &[TokenTree]) -> &[TokenTree] {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        if is_punct(token, '<') && (depth > 0 || at > 0 && is_punct(&tokens[at - 1], ':')) {
            depth += 1;
        } else if is_punct(token, '>') && depth > 0 {
            depth -= 1;
        } else if is_punct(token, ',') && depth == 0 {
            return &tokens[at + 1..];
        }
    }
    &[]
}

/// A `#[glyph…]`: its span, and what is in its parentheses if it has them.
type Attribute = (Span, Option<Vec<TokenTree>>);

/// The `#[glyph…]` among the attributes that `tokens` start with, and the tokens after them all.
fn glyph_attributes(mut tokens: &[TokenTree]) -> (Vec<Attribute>, &[TokenTree]) {
    let mut found = Vec::new();
    while let [pound, TokenTree::Group(attribute), rest @ ..] = tokens
        && is_punct(pound, '#')
    {
        match &unwrapped(attribute.stream())[..] {
            [name, TokenTree::Group(list)]
                if is_word(name, "glyph") && list.delimiter() == Delimiter::Parenthesis =>
            {
                found.push((attribute.span(), Some(unwrapped(list.stream()))));
            }
            [name, ..] if is_word(name, "glyph") => found.push((attribute.span(), None)),
            _ => {}
        }
        tokens = rest;
    }
    (found, tokens)
}
