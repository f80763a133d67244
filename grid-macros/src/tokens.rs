//! Questions about raw tokens.

use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree};
use quote::TokenStreamExt;

pub fn trees(stream: TokenStream) -> Vec<TokenTree> {
    let stream = stream.into_iter();
    let mut tokens = Vec::with_capacity(stream.size_hint().0);
    for token in stream {
        tokens.push(token);
    }
    tokens
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    let mut stream = TokenStream::new();
    for token in tokens {
        stream.append(token.clone());
    }
    stream
}

/// `tokens.extend(more)`, without taking `more` apart token by token.
pub fn append(tokens: &mut TokenStream, more: TokenStream) {
    tokens.extend(Some(more));
}

pub fn is_punct(token: &TokenTree, c: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == c)
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

/// Whether `tokens` start with this operator of one or two characters.
pub fn starts_with(tokens: &[TokenTree], operator: &str) -> bool {
    match (tokens, operator.as_bytes()) {
        ([first, ..], &[only]) => is_punct(first, only.into()),
        ([TokenTree::Punct(first), second, ..], &[a, b]) => {
            first.as_char() == char::from(a)
                && first.spacing() == Spacing::Joint
                && is_punct(second, b.into())
        }
        _ => false,
    }
}

/// The tokens of a stream, without the invisible groups that `macro_rules!` puts around fragments.
pub fn unwrapped(stream: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in stream {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                tokens.append(&mut unwrapped(group.stream()));
            }
            token => tokens.push(token),
        }
    }
    tokens
}

pub fn find_word(tokens: &[TokenTree], word: &str) -> Option<Span> {
    Some(tokens.iter().find(|token| is_word(token, word))?.span())
}

pub fn is_string(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Literal(literal) if matches!(literal.to_string().as_bytes(), [.., b'"' | b'#']))
}

/// Whether a token is the `#` that the compiler makes of a doc comment.
pub fn is_doc_comment(token: &TokenTree) -> bool {
    is_punct(token, '#') && token.span().source_text().unwrap_or_default().starts_with('/')
}

/// The brackets of the attribute that `tokens` start with, and what syn reads in them.
pub fn attribute(tokens: &[TokenTree]) -> Option<(Span, syn::Result<syn::Meta>)> {
    let group = brackets_after('#', tokens)?;
    Some((group.span(), syn::parse2(group.stream())))
}

/// The brackets of the arrow with moves that `tokens` start with.
pub fn moves_of(tokens: &[TokenTree]) -> Option<&Group> {
    let group = brackets_after('=', tokens)?;
    starts_with(&tokens[2..], "=>").then_some(group)
}

fn brackets_after(sign: char, tokens: &[TokenTree]) -> Option<&Group> {
    let [first, TokenTree::Group(group), ..] = tokens else { return None };
    (is_punct(first, sign) && group.delimiter() == Delimiter::Bracket).then_some(group)
}
