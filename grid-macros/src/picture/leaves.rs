//! Tokens in the order in which they are written. A *leaf* is a token, or one bracket of a group.

use proc_macro2::{Delimiter, Span, TokenTree};

use crate::tokens::trees;

/// Takes the text and the span of a leaf. `None` stops the walk.
type Visit<'a> = &'a mut dyn FnMut(&[u8], Span) -> Option<()>;

/// Visits each leaf. The text is given as bytes, since making a `str` of each sign would take longer
/// than all that is done with it.
pub fn walk(mut tokens: &[TokenTree], visit: Visit<'_>) -> Option<()> {
    while let [token, rest @ ..] = tokens {
        match token {
            TokenTree::Punct(punct) => visit(&[punct.as_char() as u8], punct.span()),
            TokenTree::Ident(ident) => visit(ident.to_string().as_bytes(), ident.span()),
            TokenTree::Literal(literal) => visit(literal.to_string().as_bytes(), literal.span()),
            TokenTree::Group(group) => {
                let brackets = match group.delimiter() {
                    Delimiter::Parenthesis => Some(b"()"),
                    Delimiter::Bracket => Some(b"[]"),
                    Delimiter::Brace => Some(b"{}"),
                    Delimiter::None => None,
                };
                if let Some([open, _]) = brackets {
                    visit(&[*open], group.span_open())?;
                }
                walk(&trees(group.stream()), visit)?;
                match brackets {
                    Some([_, close]) => visit(&[*close], group.span_close()),
                    None => Some(()),
                }
            }
        }?;
        tokens = rest;
    }
    Some(())
}

/// The text and the span of each leaf.
pub fn flatten(tokens: &[TokenTree]) -> Vec<(String, Span)> {
    let mut leaves = Vec::new();
    walk(tokens, &mut |text, span| {
        leaves.push((String::from_utf8_lossy(text).into_owned(), span));
        Some(())
    });
    leaves
}
