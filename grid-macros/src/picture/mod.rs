//! The macros that take a picture: read the call, recover its text, check it, and write the code.

mod array;
mod checks;
mod expand;
mod input;
mod leaves;
mod moves;
mod source;

use std::cell::RefCell;

use grid_syntax::{Options, Origin};
use proc_macro2::{Span, TokenStream};

use crate::file::Include;
use input::Input;
use source::Source;

pub fn expand(tokens: TokenStream) -> syn::Result<TokenStream> {
    let input = Input::read(tokens)?;
    let Some(source) = Source::recover(&input)? else { return expand::placeholder(&input) };
    let includes = RefCell::new(Vec::new());
    let read_file = |path: &str| {
        let near = input.body.iter().find(|token| crate::split::is_word(token, "include_str"));
        let (include, text) =
            Include::read(near.map_or_else(Span::call_site, |token| token.span()), path)?;
        includes.borrow_mut().push(include);
        Ok(text)
    };
    let origin = Origin::Call { start: source.start, read_file: Some(&read_file) };
    let options = Options { purpose: input.kind.purpose(), origin, notation: input.notation() };
    match grid_syntax::read(&source.text, options) {
        Ok(document) => expand::picture(&input, &source, &document, &includes.borrow()),
        Err(error) => Err(input.slip(&error.fault).unwrap_or_else(|| source.error(&error))),
    }
}
