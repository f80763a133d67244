//! Tokens in the order in which they are written, with each bracket on its own.

use proc_macro2::{Delimiter, Span, TokenTree};

/// A token, or one bracket of a group.
pub struct Leaf {
    text: LeafText,
    pub span: Span,
}

enum LeafText {
    Punct([u8; 1]),
    Word(String),
}

impl Leaf {
    pub fn bytes(&self) -> &[u8] {
        match &self.text {
            LeafText::Punct(byte) => byte,
            LeafText::Word(word) => word.as_bytes(),
        }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(self.bytes()).unwrap_or_default()
    }
}

pub fn flatten(tokens: &[TokenTree]) -> Vec<Leaf> {
    let mut leaves = Vec::with_capacity(tokens.len());
    push_all(tokens, &mut leaves);
    leaves
}

fn push_all(tokens: &[TokenTree], leaves: &mut Vec<Leaf>) {
    for token in tokens {
        let (text, span) = match token {
            TokenTree::Punct(punct) => (LeafText::Punct([punct.as_char() as u8]), punct.span()),
            TokenTree::Ident(ident) => (LeafText::Word(ident.to_string()), ident.span()),
            TokenTree::Literal(literal) => (LeafText::Word(literal.to_string()), literal.span()),
            TokenTree::Group(group) => {
                let inner = Vec::from_iter(group.stream());
                let [open, close] = match group.delimiter() {
                    Delimiter::Parenthesis => *b"()",
                    Delimiter::Bracket => *b"[]",
                    Delimiter::Brace => *b"{}",
                    Delimiter::None => {
                        push_all(&inner, leaves);
                        continue;
                    }
                };
                leaves.push(Leaf { text: LeafText::Punct([open]), span: group.span_open() });
                push_all(&inner, leaves);
                (LeafText::Punct([close]), group.span_close())
            }
        };
        leaves.push(Leaf { text, span });
    }
}
