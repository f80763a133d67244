//! The impls that parse and draw the cells of a legend.
//!
//! A constant or a unit struct of the user's would capture a variable of the same name, whatever
//! its hygiene. So every name here starts with `__grid`.

use grid_syntax::literal::shown;
use grid_syntax::number::is_integer;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::declaration::{Entry, Legend, Meaning, NumberEntry, is_computed};
use super::markers;
use crate::error::{Error, UNUSED_BINDING, to_tokens};
use crate::fragment::Pattern;

/// After an error, the legend gets impls that accept every glyph. Its pictures then add no errors.
pub fn impls(mut legend: Legend) -> TokenStream {
    if legend.entries.is_empty() && legend.number.is_none() && legend.errors.is_empty() {
        legend.errors.push(Error::NoEntries.at(legend.name.span()));
    }
    if !legend.errors.is_empty() {
        let errors = legend.errors.iter().cloned().map(to_tokens);
        let dummy_impls = dummy_impls(&legend);
        return quote!(#(#errors)* #dummy_impls);
    }
    let mut code = TokenStream::new();
    let Legend { private, name, cell, .. } = &legend;
    let mut allow = None;
    for (n, Entry { cfg, meaning, .. }) in legend.entries.iter().enumerate() {
        let function = value_function(n);
        match meaning {
            Meaning::Value(value) => {
                let constness = (!is_computed(value)).then(|| quote!(const));
                code.extend(quote!(#cfg #constness fn #function() -> #cell { #value }));
            }
            // Only a derive has this, so that a user who forbids the lint may declare a legend.
            Meaning::Variant(_) => allow = Some(quote!(#[allow(deprecated)])),
            Meaning::Pattern(..) => {}
        }
    }
    let markers = markers::impls(&legend);
    let parse = parse(&legend);
    let patterns = patterns(&legend);
    let draw = draw(&legend);
    let constant = constant(&legend);
    quote! {
        #allow
        const _: () = {
            #code
            #markers
            #parse
            #patterns
            #draw
            #constant

            #[automatically_derived]
            impl #private::InConst for #name {
                type Checked = Self;
            }
        };
    }
}

fn value_function(n: usize) -> Ident {
    format_ident!("__grid_value_{n}")
}

/// The expression that builds the cell of entry `n`.
fn value(legend: &Legend, n: usize) -> Option<TokenStream> {
    let name = &legend.name;
    let function = value_function(n);
    match &legend.entries[n].meaning {
        Meaning::Variant(variant) => Some(quote!(#name::#variant)),
        Meaning::Value(_) => Some(quote!(#function())),
        Meaning::Pattern(_, value) => value.clone(),
    }
}

fn parse(legend: &Legend) -> TokenStream {
    let Legend { private, name, cell, .. } = legend;
    let mut arms = TokenStream::new();
    let mut known = TokenStream::new();
    let mut known_numbers = TokenStream::new();
    for (n, entry @ Entry { cfg, glyphs, .. }) in legend.entries.iter().enumerate() {
        arms.extend(entry.arm());
        arms.extend(match value(legend, n) {
            Some(value) => quote!(=> #private::Ok(#value),),
            None => quote!(=> #private::Err(#private::NoCell::NoValue),),
        });
        known.extend(quote!(#(#cfg #glyphs,)*));
    }
    if let Some(NumberEntry { cfg, binding, integer, value }) = &legend.number {
        let integer = quote!(<#integer as #private::Parse<#integer>>);
        known_numbers = quote!(#cfg #integer::__known());
        arms.extend(quote! {
            #cfg
            _ if #private::is_integer(__grid_symbol.text()) => {
                let #binding = #integer::__parse(__grid_symbol)?;
                #private::Ok(#value)
            }
        });
    }
    quote! {
        #[automatically_derived]
        impl #private::Parse<#cell> for #name {
            #[inline]
            fn __parse(__grid_symbol: #private::Symbol<'_>) -> #private::Result<#cell, #private::NoCell> {
                match __grid_symbol.text() {
                    #arms
                    _ => #private::Err(#private::NoCell::UnknownGlyph),
                }
            }

            fn __known() -> #private::String {
                #private::list_glyphs(&[#known], &[#known_numbers])
            }
        }
    }
}

fn patterns(legend: &Legend) -> TokenStream {
    let Legend { private, name, cell, .. } = legend;
    let mut is_pattern = TokenStream::new();
    let mut fits = TokenStream::new();
    for entry in &legend.entries {
        let Meaning::Pattern(Pattern { pattern, guard }, _) = &entry.meaning else { continue };
        let arm = entry.arm();
        let guard = guard.is_some().then(|| quote!((#guard) &&));
        is_pattern.extend(quote!(#arm => true,));
        // Bindings are values, so that `age > 0` compiles. The guard returns before any is moved.
        fits.extend(quote! {
            #[deny(unused_variables, reason = #UNUSED_BINDING)]
            #[allow(non_snake_case, bindings_with_variant_name, unreachable_code)]
            #arm => match *__grid_cell {
                #pattern if #guard return true => true,
                _ => false,
            },
        });
    }
    if fits.is_empty() {
        return quote!(impl #private::Patterns<#cell> for #name {});
    }
    // With `#[automatically_derived]`, rustc would not look for unused bindings.
    quote! {
        impl #private::Patterns<#cell> for #name {
            fn __is_pattern(__grid_symbol: #private::Symbol<'_>) -> #private::bool {
                match __grid_symbol.text() { #is_pattern _ => false }
            }

            fn __fits(__grid_symbol: #private::Symbol<'_>, __grid_cell: &#cell) -> #private::bool {
                match __grid_symbol.text() { #fits _ => false }
            }
        }
    }
}

fn draw(legend: &Legend) -> TokenStream {
    let Legend { private, name, cell, .. } = legend;
    let mut variants = TokenStream::new();
    let mut values = TokenStream::new();
    let mut patterns = TokenStream::new();
    // The integers that are glyphs of other entries, and so not of the number entry.
    let mut taken = TokenStream::new();
    for (n, Entry { cfg, glyphs, meaning }) in legend.entries.iter().enumerate() {
        let glyph = &glyphs[0];
        let function = value_function(n);
        let integers = glyphs.iter().filter(|glyph| is_integer(glyph));
        taken.extend(quote!(#(#cfg #integers,)*));
        let drawn = quote!(#private::draw_glyph(#glyph, __grid_out));
        match meaning {
            Meaning::Variant(variant) => variants.extend(quote!(#name::#variant => #drawn,)),
            Meaning::Value(_) => values.extend(quote! {
                #cfg if #private::PartialEq::eq(__grid_cell, &#function()) { return #drawn; }
            }),
            // A wildcard would make the picture agree with anything.
            Meaning::Pattern(Pattern { pattern, guard: None }, _) if pattern.to_string() == "_" => {}
            Meaning::Pattern(..) => patterns.extend(quote! {
                #cfg if <Self as #private::Patterns<#cell>>::__fits(#private::Symbol::Text(#glyph), __grid_cell) { return #drawn; }
            }),
        }
    }
    if let Some(NumberEntry { cfg, binding, integer, value }) = &legend.number {
        values.extend(quote! {
            #cfg
            match *__grid_cell {
                #value if #private::draw_number::<#integer>(#binding, &[#taken], __grid_out) => return #private::Drawn::Text,
                _ => {}
            }
        });
    }
    let missing = if legend.glyphs().any(|glyph| glyph == "?") { "\u{fffd}" } else { "?" };
    let (bound, body) = if variants.is_empty() {
        // `for<'a>` delays the bound until it is used, so cells without `PartialEq` can still be parsed.
        let body = quote!(#values #patterns #private::draw_missing(#missing, __grid_out));
        (quote!(where for<'a> #cell: #private::PartialEq), body)
    } else {
        (TokenStream::new(), quote!(match *__grid_cell { #variants }))
    };
    quote! {
        #[automatically_derived]
        impl #private::Draw<#cell> for #name #bound {
            #[inline]
            fn __draw(__grid_cell: &#cell, __grid_out: &mut #private::String) -> #private::Drawn {
                #body
            }
        }
    }
}

fn constant(legend: &Legend) -> TokenStream {
    let Legend { private, name, cell, .. } = legend;
    // An unknown glyph already has an error from its marker. It gets the value of the first plain entry.
    let mut chosen = TokenStream::new();
    let mut fallback = TokenStream::new();
    let mut has_fallback = false;
    for (n, Entry { cfg, glyphs, meaning }) in legend.entries.iter().enumerate() {
        if matches!(meaning, Meaning::Pattern(..)) {
            // The marker of such a glyph may be that of the entry for numbers, which lets it through.
            let integers =
                glyphs.iter().filter(|glyph| is_integer(glyph) && legend.number.is_some());
            for glyph in integers {
                let message = format!(
                    "the glyph {} is a pattern, so it cannot be used in `grid_array!`",
                    shown(glyph)
                );
                chosen.extend(quote!(#cfg if __GridGlyph::GLYPH.is_among(&[#glyph]) { #private::refuse_constant(#message) }));
            }
            continue;
        }
        if matches!(meaning, Meaning::Value(value) if is_computed(value)) {
            let message = format!(
                "`grid_array!` needs a constant for the glyph {}; if its value is one, write `const {{ … }}` around it in the legend",
                shown(&glyphs[0])
            );
            chosen.extend(quote!(#cfg if __GridGlyph::GLYPH.is_among(&[#(#glyphs),*]) { #private::refuse_constant(#message) }));
            continue;
        }
        let value = value(legend, n);
        chosen.extend(
            quote!(#cfg if __GridGlyph::GLYPH.is_among(&[#(#glyphs),*]) { break 'cell #value; }),
        );
        if !has_fallback {
            fallback.extend(quote!(#cfg if true { break 'cell #value; }));
            has_fallback = cfg.is_empty();
        }
    }
    if let Some(NumberEntry { cfg, binding, integer, value }) = &legend.number {
        chosen.extend(quote!(#cfg if true {
            let #binding = <#integer as #private::Constant<#integer, __GridGlyph>>::__CELL;
            break 'cell #value;
        }));
    }
    quote! {
        #[automatically_derived]
        impl<__GridGlyph: #private::GlyphType> #private::Constant<#cell, __GridGlyph> for #name {
            const __CELL: #cell = 'cell: {
                #chosen
                #fallback
                #private::no_constant()
            };
        }
    }
}

/// Impls that are never run.
fn dummy_impls(Legend { private, name, cell, generics, .. }: &Legend) -> TokenStream {
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let own = quote!(for #name #arguments #bounds);
    let never = quote!(#private::no_constant());
    let mut generics_with_glyph: syn::Generics = syn::parse_quote!(#parameters);
    generics_with_glyph.params.push(syn::parse_quote!(__GridGlyph));
    let (with_glyph, _, _) = generics_with_glyph.split_for_impl();
    quote! {
        impl #parameters #private::HasGlyphs<#cell> #own {
            type Alphabet = ();
            type Inner = Self;
            type Checked = Self;
            fn __build(_: #private::Symbol<'static>) -> #private::Result<#cell, #private::NoCell> { #never }
        }
        impl #with_glyph #private::Knows<__GridGlyph> #own {
            type Entry = #private::Value;
        }
        impl #parameters #private::Parse<#cell> #own {
            fn __parse(_: #private::Symbol<'_>) -> #private::Result<#cell, #private::NoCell> { #never }
            fn __known() -> #private::String { #never }
        }
        impl #parameters #private::Patterns<#cell> #own {}
        impl #parameters #private::Draw<#cell> #own {
            fn __draw(_: &#cell, _: &mut #private::String) -> #private::Drawn { #never }
        }
        impl #parameters #private::InConst #own {
            type Checked = Self;
        }
        impl #with_glyph #private::Constant<#cell, __GridGlyph> #own {
            const __CELL: #cell = #never;
        }
    }
}
