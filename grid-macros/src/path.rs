//! The paths that every expansion names.

use proc_macro2::{Ident, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};

/// The path of the library, or of its hidden module. A `TokenStream` would cost two calls into the
/// compiler each time that it is quoted.
#[derive(Clone)]
pub struct LibraryPath(pub Vec<TokenTree>);

impl LibraryPath {
    /// The path of the hidden module, given that of the library.
    pub fn private(&self) -> Self {
        let mut path = Vec::with_capacity(self.0.len() + 3);
        path.extend_from_slice(&self.0);
        path.push(Punct::new(':', Spacing::Joint).into());
        path.push(Punct::new(':', Spacing::Alone).into());
        path.push(Ident::new("__private", Span::call_site()).into());
        Self(path)
    }
}

impl ToTokens for LibraryPath {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        for token in &self.0 {
            tokens.append(token.clone());
        }
    }
}
