//! Reading the enum under `#[derive(Glyph)]`.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Attribute, Data, DeriveInput, Fields, Path, Token, Variant};

use super::expand::impls;
use super::table::{Declaration, Meaning};
use crate::mistake::{Mistake, to_tokens};
use crate::private::Private;
use crate::split::{is_punct, unwrapped};

pub fn derive(input: TokenStream) -> TokenStream {
    let input: DeriveInput = match syn::parse2(input) {
        Ok(input) => input,
        Err(error) => return to_tokens(error),
    };
    let (name, (_, arguments, _)) = (&input.ident, input.generics.split_for_impl());
    let mut table =
        Declaration::new(Private::of(quote!(::grid)), name.clone(), quote!(#name #arguments));
    for attribute in glyph_attributes(&input.attrs) {
        match attribute.parse_args_with(crate_option) {
            Ok(path) => table.private = Private::of(path),
            Err(_) => {
                table.errors.push(Mistake::BadCrateOption.at(attribute.bracket_token.span.join()))
            }
        }
    }
    match &input.data {
        Data::Enum(_) if !input.generics.params.is_empty() => {
            table.errors.push(Mistake::GenericEnum.at(name.span()))
        }
        Data::Enum(data) => {
            match data.variants.iter().find(|variant| !matches!(variant.fields, Fields::Unit)) {
                // The remedy replaces the derive, so other faults in it no longer matter.
                Some(Variant { ident, .. }) => table
                    .errors
                    .push(Mistake::VariantHasFields(&ident.to_string()).at(ident.span())),
                None => data.variants.iter().for_each(|variant| add_variant(variant, &mut table)),
            }
        }
        _ => table.errors.push(Mistake::NotAnEnum.at(name.span())),
    }
    table.generics = input.generics;
    impls(table)
}

fn glyph_attributes(attributes: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attributes.iter().filter(|attribute| attribute.path().is_ident("glyph"))
}

fn crate_option(input: ParseStream<'_>) -> syn::Result<TokenStream> {
    input.parse::<Token![crate]>()?;
    input.parse::<Token![=]>()?;
    Ok(input.call(Path::parse_mod_style)?.into_token_stream())
}

fn add_variant(Variant { ident, attrs, .. }: &Variant, table: &mut Declaration) {
    if glyph_attributes(attrs).next().is_none() {
        table.errors.push(Mistake::VariantHasNoGlyph(&ident.to_string()).at(ident.span()));
    }
    let mut glyphs = Vec::<TokenTree>::new();
    for attribute in glyph_attributes(attrs) {
        let list = attribute.parse_args().map(unwrapped).unwrap_or_default();
        if list.is_empty() || !list.iter().skip(1).step_by(2).all(|token| is_punct(token, ',')) {
            table.errors.push(Mistake::NoGlyphList.at(attribute.bracket_token.span.join()));
        } else {
            glyphs.extend(list.into_iter().step_by(2));
        }
    }
    table.add(TokenStream::new(), &glyphs, Meaning::Variant(ident.clone()));
}
