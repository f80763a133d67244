//! The impls by which a legend reads and draws cells.
//!
//! A constant or a unit struct of the user's would capture a variable of the same name, whatever
//! its hygiene. So every name here starts with `__grid`.

use grid_syntax::Gather;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::knowledge;
use super::table::{Declaration, Entry, Meaning, NumberEntry};
use crate::mistake::{Mistake, UNUSED_BINDING, to_tokens};
use crate::split::Pattern;

/// After an error the legend has every glyph, so that its pictures add no errors of their own.
pub fn impls(mut table: Declaration) -> TokenStream {
    if table.entries.is_empty() && table.number.is_none() && table.errors.is_empty() {
        table.errors.push(Mistake::NoEntries.at(table.name.span()));
    }
    if !table.errors.is_empty() {
        let stand_in = stand_in(&table);
        return table.errors.into_iter().map(to_tokens).chain([stand_in]).gather();
    }
    let Declaration { private, cell, .. } = &table;
    let constants =
        table.entries.iter().enumerate().filter_map(|(n, Entry { cfg, meaning, .. })| {
            let (Meaning::Value(value), constant) = (meaning, constant_name(n)) else {
                return None;
            };
            Some(quote!(#cfg const #constant: #cell = #value;))
        });
    let parts =
        [knowledge::impls(&table), parse(&table), patterns(&table), draw(&table), constant(&table)];
    let name = &table.name;
    // A user who forbids the lint may still declare a legend.
    let is_derived = table.entries.iter().any(|entry| matches!(entry.meaning, Meaning::Variant(_)));
    let allow = is_derived.then(|| quote!(#[allow(deprecated)]));
    quote! {
        #allow
        const _: () = {
            #(#constants)*
            #(#parts)*

            #[automatically_derived]
            impl #private::InConst for #name {
                type Checked = Self;
            }
        };
    }
}

fn constant_name(n: usize) -> proc_macro2::Ident {
    format_ident!("__GRID_VALUE_{n}")
}

/// The constant expression of entry `n`, unless it is a pattern.
fn plain_value(table: &Declaration, n: usize) -> Option<TokenStream> {
    let (name, constant) = (&table.name, constant_name(n));
    match &table.entries[n].meaning {
        Meaning::Variant(variant) => Some(quote!(#name::#variant)),
        Meaning::Value(_) => Some(quote!(#constant)),
        Meaning::Pattern(..) => None,
    }
}

fn parse(table: &Declaration) -> TokenStream {
    let Declaration { private, name, cell, .. } = table;
    let arms = table.entries.iter().enumerate().map(|(n, Entry { cfg, glyphs, meaning })| {
        let value = match meaning {
            Meaning::Pattern(_, value) => value.clone(),
            _ => plain_value(table, n),
        };
        match value {
            Some(value) => quote!(#cfg #(#glyphs)|* => #private::Ok(#value),),
            None => quote!(#cfg #(#glyphs)|* => #private::Err(#private::NoCell::NoValue),),
        }
    });
    let known = table
        .entries
        .iter()
        .flat_map(|Entry { cfg, glyphs, .. }| glyphs.iter().map(move |glyph| quote!(#cfg #glyph)));
    let number = table.number.iter().map(|NumberEntry { cfg, binding, integer, value }| {
        quote! {
            #cfg
            _ if #private::is_integer(__grid_symbol.text()) => {
                let #binding = <#integer as #private::Parse<#integer>>::__parse(__grid_symbol)?;
                #private::Ok(#value)
            }
        }
    });
    let known_numbers = table.number.iter().map(|NumberEntry { cfg, integer, .. }| quote!(#cfg <#integer as #private::Parse<#integer>>::__known()));
    quote! {
        #[automatically_derived]
        impl #private::Parse<#cell> for #name {
            #[inline]
            fn __parse(__grid_symbol: #private::Symbol<'_>) -> #private::Result<#cell, #private::NoCell> {
                match __grid_symbol.text() {
                    #(#arms)*
                    #(#number)*
                    _ => #private::Err(#private::NoCell::UnknownGlyph),
                }
            }

            fn __known() -> #private::String {
                #private::list_glyphs(&[#(#known),*], &[#(#known_numbers)*])
            }
        }
    }
}

fn patterns(table: &Declaration) -> TokenStream {
    let Declaration { private, name, cell, .. } = table;
    let (mut is_pattern, mut fits) = (Vec::new(), Vec::new());
    for Entry { cfg, glyphs, meaning } in &table.entries {
        let Meaning::Pattern(Pattern { pattern, guard }, _) = meaning else { continue };
        let guard = guard.as_ref().map(|guard| quote!((#guard) &&));
        is_pattern.push(quote!(#cfg #(#glyphs)|* => true,));
        // Bindings are values, so that `age > 0` compiles. The guard returns before any is moved.
        fits.push(quote! {
            #cfg
            #[deny(unused_variables, reason = #UNUSED_BINDING)]
            #[allow(non_snake_case, bindings_with_variant_name, unreachable_code)]
            #(#glyphs)|* => match *__grid_cell {
                #pattern if #guard return true => true,
                _ => false,
            },
        });
    }
    let methods = (!fits.is_empty()).then(|| {
        quote! {
            fn __is_pattern(__grid_symbol: #private::Symbol<'_>) -> #private::bool {
                match __grid_symbol.text() { #(#is_pattern)* _ => false }
            }

            fn __fits(__grid_symbol: #private::Symbol<'_>, __grid_cell: &#cell) -> #private::bool {
                match __grid_symbol.text() { #(#fits)* _ => false }
            }
        }
    });
    // With `#[automatically_derived]`, rustc would not look for unused bindings.
    quote!(impl #private::Patterns<#cell> for #name { #methods })
}

fn draw(table: &Declaration) -> TokenStream {
    let Declaration { private, name, cell, .. } = table;
    let (mut variants, mut values, mut patterns) = (Vec::new(), Vec::new(), Vec::new());
    for (n, Entry { cfg, glyphs, meaning }) in table.entries.iter().enumerate() {
        let (glyph, constant) = (&glyphs[0], constant_name(n));
        let drawn = quote!(#private::draw_glyph(#glyph, __grid_out));
        match meaning {
            Meaning::Variant(variant) => variants.push(quote!(#name::#variant => #drawn,)),
            Meaning::Value(_) => values.push(quote!(#cfg if #private::PartialEq::eq(__grid_cell, &#constant) { return #drawn; })),
            // A wildcard would make the picture agree with anything.
            Meaning::Pattern(Pattern { pattern, guard: None }, _) if pattern.to_string() == "_" => {}
            Meaning::Pattern(..) => patterns.push(quote! {
                #cfg if <Self as #private::Patterns<#cell>>::__fits(#private::Symbol::Text(#glyph), __grid_cell) { return #drawn; }
            }),
        }
    }
    let taken = table.glyphs().filter(|glyph| grid_syntax::number::is_integer(glyph)).list();
    let number = table.number.iter().map(|NumberEntry { cfg, binding, integer, value }| {
        quote! {
            #cfg
            match *__grid_cell {
                #value if #private::draw_number::<#integer>(#binding, &[#(#taken),*], __grid_out) => return #private::Drawn::Text,
                _ => {}
            }
        }
    });
    let missing = if table.glyphs().any(|glyph| glyph == "?") { "\u{fffd}" } else { "?" };
    let (bound, body) = if variants.is_empty() {
        // `for<'a>` puts the bound off until it is used, so cells that cannot be compared can be read.
        let body = quote!(#(#values)* #(#number)* #(#patterns)* #private::draw_missing(#missing, __grid_out));
        (quote!(where for<'a> #cell: #private::PartialEq), body)
    } else {
        (quote!(), quote!(match *__grid_cell { #(#variants)* }))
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

fn constant(table: &Declaration) -> TokenStream {
    let Declaration { private, name, cell, .. } = table;
    let plain =
        (0..table.entries.len()).filter_map(|n| Some((&table.entries[n], plain_value(table, n)?)));
    let chosen = plain.clone().map(|(Entry { cfg, glyphs, .. }, value)| quote!(#cfg if __GridGlyph::GLYPH.is_among(&[#(#glyphs),*]) { break 'cell #value; }));
    let number = table.number.iter().map(|NumberEntry { cfg, binding, integer, value }| {
        quote!(#cfg if true {
            let #binding = <#integer as #private::Constant<#integer, __GridGlyph>>::__CELL;
            break 'cell #value;
        })
    });
    let is_conditional = |(entry, _): &(&Entry, _)| !entry.cfg.is_empty();
    let any = plain.clone().take(plain.clone().take_while(is_conditional).count() + 1);
    let any = any.map(|(Entry { cfg, .. }, value)| quote!(#cfg if true { break 'cell #value; }));
    quote! {
        #[automatically_derived]
        impl<__GridGlyph: #private::Spelled> #private::Constant<#cell, __GridGlyph> for #name {
            const __CELL: #cell = 'cell: {
                #(#chosen)* #(#number)* #(#any)*
                #private::no_constant()
            };
        }
    }
}

/// Impls that are never run.
fn stand_in(Declaration { private, name, cell, generics, .. }: &Declaration) -> TokenStream {
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let mut with_glyph = syn::parse2::<syn::Generics>(quote!(#parameters)).unwrap_or_default();
    with_glyph.params.push(syn::parse_quote!(__GridGlyph));
    let (with_glyph, ..) = with_glyph.split_for_impl();
    quote! {
        impl #parameters #private::HasGlyphs<#cell> for #name #arguments #bounds {
            type Alphabet = ();
            type Owner = Self;
            type Checked = Self;
            fn __build(_: #private::Symbol<'static>) -> #private::Result<#cell, #private::NoCell> { #private::no_constant() }
        }
        impl #with_glyph #private::Knows<__GridGlyph> for #name #arguments #bounds {
            type Entry = #private::Value;
        }
        impl #parameters #private::Parse<#cell> for #name #arguments #bounds {
            fn __parse(_: #private::Symbol<'_>) -> #private::Result<#cell, #private::NoCell> { #private::no_constant() }
            fn __known() -> #private::String { #private::no_constant() }
        }
        impl #parameters #private::Patterns<#cell> for #name #arguments #bounds {}
        impl #parameters #private::Draw<#cell> for #name #arguments #bounds {
            fn __draw(_: &#cell, _: &mut #private::String) -> #private::Drawn { #private::no_constant() }
        }
        impl #parameters #private::InConst for #name #arguments #bounds {
            type Checked = Self;
        }
        impl #with_glyph #private::Constant<#cell, __GridGlyph> for #name #arguments #bounds {
            const __CELL: #cell = #private::no_constant();
        }
    }
}
