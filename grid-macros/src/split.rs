//! Cutting lists of expressions and patterns, whose tokens are handed on as they are.
//!
//! Most separators are found by sight. Only one after a `<` or a `|` may be inside generics or a
//! closure, and there syn is asked whether the expression has ended.

use grid_syntax::Gather;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use quote::quote;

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
                tokens.extend(unwrapped(group.stream()))
            }
            token => tokens.push(token),
        }
    }
    tokens
}

/// The expression that `tokens` start with, up to one of the `separators`, and the rest.
pub fn expression<'a>(
    tokens: &'a [TokenTree],
    separators: &[&str],
) -> (&'a [TokenTree], &'a [TokenTree]) {
    let last =
        (0..tokens.len()).find(|&at| starts_with(&tokens[at..], "=>")).unwrap_or(tokens.len());
    let is_separator =
        |at: usize| separators.iter().any(|separator| starts_with(&tokens[at..], separator));
    let mut ends = (0..=last).filter(|&at| at == last || is_separator(at));
    let first = ends.clone().next().unwrap_or(last);
    let may_go_on =
        tokens[..first].iter().any(|token| is_punct(token, '<') || is_punct(token, '|'));
    let end = may_go_on.then(|| ends.find(|&end| is_expression(&tokens[..end]))).flatten();
    tokens.split_at(end.unwrap_or(first))
}

/// syn reads any expression as a discriminant, even without its feature `full`.
fn is_expression(tokens: &[TokenTree]) -> bool {
    syn::parse2::<syn::Variant>(quote!(Variant = #(#tokens)*)).is_ok()
}

/// A pattern, and its guard without the `if`.
pub struct Pattern {
    pub pattern: TokenStream,
    pub guard: Option<TokenStream>,
}

/// The pattern and guard that `tokens` start with, up to a `,` or a `=>`, and the rest.
pub fn pattern(tokens: &[TokenTree]) -> (Option<Pattern>, &[TokenTree]) {
    // A pattern has no comparisons, so its angle brackets come in pairs.
    let mut depth = 0;
    let end = (0..tokens.len()).find(|&at| {
        let ends = starts_with(&tokens[at..], "=>")
            || is_word(&tokens[at], "if")
            || (depth <= 0 && is_punct(&tokens[at], ','));
        depth += i32::from(is_punct(&tokens[at], '<')) - i32::from(is_punct(&tokens[at], '>'));
        ends
    });
    let (pattern, rest) = tokens.split_at(end.unwrap_or(tokens.len()));
    let (guard, rest) = match rest {
        [keyword, after @ ..] if is_word(keyword, "if") => {
            let (guard, rest) = expression(after, &[","]);
            (Some(guard), rest)
        }
        _ => (None, rest),
    };
    let is_whole = !pattern.is_empty() && guard.is_none_or(|guard| !guard.is_empty());
    (is_whole.then(|| Pattern { pattern: stream(pattern), guard: guard.map(stream) }), rest)
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().gather()
}
