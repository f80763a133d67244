//! Tokens in the order in which they are written. A *leaf* is a token, or one bracket of a group.

use std::fmt::Write;

use proc_macro2::{Delimiter, Group, Span, TokenTree};

use crate::tokens::trees;

/// A leaf, and its bytes in the text of the call.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub span: Span,
    pub start: usize,
    pub end: usize,
}

/// Takes the text and the span of a leaf. `None` stops the walk.
type Visit<'a> = &'a mut dyn FnMut(&[u8], Span) -> Option<()>;

/// Visits each leaf. The text is given as bytes, since making a `str` of each sign would take longer
/// than all that is done with it.
pub fn walk(mut tokens: &[TokenTree], visit: Visit<'_>) -> Option<()> {
    let mut word = String::new();
    while let [token, rest @ ..] = tokens {
        match token {
            TokenTree::Punct(punct) => visit(&[punct.as_char() as u8], punct.span()),
            TokenTree::Group(group) => walk_group(group, visit),
            TokenTree::Ident(_) | TokenTree::Literal(_) => {
                word.clear();
                write!(word, "{token}").ok()?;
                visit(word.as_bytes(), token.span())
            }
        }?;
        tokens = rest;
    }
    Some(())
}

fn walk_group(group: &Group, visit: Visit<'_>) -> Option<()> {
    let (open, close) = match group.delimiter() {
        Delimiter::Parenthesis => (b"(", b")"),
        Delimiter::Bracket => (b"[", b"]"),
        Delimiter::Brace => (b"{", b"}"),
        Delimiter::None => return walk(&trees(group.stream()), visit),
    };
    visit(open, group.span_open())?;
    walk(&trees(group.stream()), visit)?;
    visit(close, group.span_close())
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
