//! The path that every expansion names.

use proc_macro2::{Ident, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};

/// The path of the library's hidden module, given that of the library. A `TokenStream` would cost
/// two calls into the compiler each time that it is quoted.
#[derive(Clone)]
pub struct Private(Vec<TokenTree>);

impl Private {
    pub fn of(mut path: Vec<TokenTree>) -> Self {
        path.push(Punct::new(':', Spacing::Joint).into());
        path.push(Punct::new(':', Spacing::Alone).into());
        path.push(Ident::new("__private", Span::call_site()).into());
        Self(path)
    }
}

impl ToTokens for Private {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        for token in &self.0 {
            tokens.append(token.clone());
        }
    }
}
