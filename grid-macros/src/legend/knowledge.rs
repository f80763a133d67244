//! The impls by which the compiler knows a legend's glyphs, and lists them in an error.

use grid_syntax::Gather;
use grid_syntax::Symbol;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::table::{Declaration, Entry, Meaning, NumberEntry};
use crate::file::has_prelude;
use crate::marker::{Bits, Marker};

/// The characters that the library's `Glyphs` and `Letters` hold.
const MOST_CHARS: usize = 24;
/// The longer glyphs that an error lists.
const MOST_WORDS: usize = 12;

pub fn impls(table: &Declaration) -> TokenStream {
    let Declaration { private, name, cell, .. } = table;
    let knows = |cfg: &TokenStream, marker: Marker, entry: &TokenStream| {
        let marker = marker.to_type(private);
        quote!(#cfg impl #private::Knows<#marker> for #name { type Entry = #entry; })
    };
    let mut code = TokenStream::new();
    for Entry { cfg, glyphs, meaning } in &table.entries {
        let entry = match meaning {
            Meaning::Variant(_) | Meaning::Value(_) => quote!(#private::Value),
            Meaning::Pattern(_, Some(_)) => quote!(#private::PatternWithValue),
            Meaning::Pattern(_, None) => quote!(#private::PatternOnly),
        };
        for marker in glyphs.iter().map(|glyph| Marker::of(Symbol::Text(glyph))) {
            match (marker, &table.number) {
                (Marker::Integer(_, bits), Some(number)) if holds(number, bits) => {}
                (Marker::Dot, _) => {
                    code.extend([knows(cfg, marker, &entry), knows(cfg, Marker::Char('.'), &entry)])
                }
                _ => code.extend(knows(cfg, marker, &entry)),
            }
        }
    }
    if let Some(number) = &table.number {
        let free_digits =
            ('0'..='9').filter(|digit| !table.glyphs().any(|glyph| glyph.chars().eq([*digit])));
        code.extend(
            free_digits
                .map(|digit| knows(&number.cfg, Marker::Char(digit), &quote!(#private::Value))),
        );
        code.extend(integers(table, number));
    }
    let (words, alphabet) = alphabet(table);
    let hide_impl = has_prelude(name.span()).then(|| quote!(#[diagnostic::do_not_recommend]));
    quote! {
        #code
        #words

        #[automatically_derived]
        #hide_impl
        impl #private::HasGlyphs<#cell> for #name {
            type Alphabet = #alphabet;
            type Owner = Self;
            type Checked = Self;

            fn __build(__grid_symbol: #private::Symbol<'static>) -> #private::Result<#cell, #private::NoCell> {
                <Self as #private::Parse<#cell>>::__parse(__grid_symbol)
            }
        }
    }
}

/// One impl for each class of integers. It would clash with that of an entry such as `"-1"`, so a
/// class has the one or the other, by whether the number's type holds it.
fn integers(table: &Declaration, number: &NumberEntry) -> TokenStream {
    let (Declaration { private, name, .. }, NumberEntry { cfg, integer, .. }) = (table, number);
    let is_listed = |class| {
        table.glyphs().any(|glyph| matches!(Marker::of(Symbol::Text(glyph)), Marker::Integer(_, bits) if bits == class))
    };
    let powers = (0..127).flat_map(|exponent| [1_i128 << exponent, !(1 << exponent)]);
    let mut classes = Vec::new();
    for class in powers.map(Bits::of) {
        if !classes.contains(&class) && (holds(number, class) || !is_listed(class)) {
            classes.push(class);
        }
    }
    let impls = classes.into_iter().map(|Bits { unsigned, signed }| {
        quote! {
            #cfg
            impl<const __GRID_N: #private::i128> #private::Knows<#private::Digits<__GRID_N, #unsigned, #signed>> for #name {
                type Entry = #integer;
            }
        }
    });
    impls.gather()
}

/// Whether the entry's type holds a class of integers, as far as its name tells.
fn holds(number: &NumberEntry, class: Bits) -> bool {
    let name = number.integer.to_token_stream().to_string();
    let needed = if name.starts_with('i') { class.signed } else { class.unsigned };
    needed > 0 && needed <= name.get(1..).and_then(|bits| bits.parse().ok()).unwrap_or(32)
}

/// A type whose name lists the glyphs, and a module with a type for each that is a plain word.
fn alphabet(table: &Declaration) -> (TokenStream, TokenStream) {
    let private = &table.private;
    let mut glyphs = Vec::<&str>::new();
    for glyph in table.glyphs() {
        if glyphs.len() < 4 * MOST_CHARS && !glyphs.contains(&glyph) {
            glyphs.push(glyph);
        }
    }
    let (chars, words): (Vec<_>, Vec<_>) =
        glyphs.into_iter().partition(|glyph| glyph.chars().count() == 1);
    let chars = chars.concat().chars().list();
    let mut parts =
        chars.chunks(MOST_CHARS).map(|chars| quote!(#private::Glyphs<#(#chars),*>)).list();
    let mut names = Vec::new();
    for word in words.iter().take(MOST_WORDS) {
        let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && *word != "gen";
        let letters = word.chars().take(MOST_CHARS);
        match syn::parse_str::<Ident>(if is_plain && word.starts_with(char::is_alphabetic) {
            word
        } else {
            "_"
        }) {
            Ok(name) => {
                parts.push(quote!(__grid_word::#name));
                names.push(name);
            }
            Err(_) => parts.push(quote!(#private::Letters<#(#letters),*>)),
        }
    }
    parts.extend((words.len() > MOST_WORDS).then(|| quote!(#private::AndMore)));
    parts.extend(table.number.iter().map(|_| quote!(#private::AnyInteger)));
    let words = (!names.is_empty())
        .then(|| quote!(#[allow(non_camel_case_types)] mod __grid_word { #(pub enum #names {})* }));
    (quote!(#words), if parts.len() == 1 { quote!(#(#parts)*) } else { quote!((#(#parts),*)) })
}
