//! A small builder of tokens.

use proc_macro::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};

/// Tokens being written, all with one span.
pub struct Code {
    tokens: Vec<TokenTree>,
    span: Span,
}

impl Code {
    /// Tokens that lints know to be a macro's.
    pub fn new() -> Self {
        Self::at(Span::call_site())
    }

    pub fn at(span: Span) -> Self {
        Self { tokens: Vec::with_capacity(24), span }
    }

    pub fn word(&mut self, word: &str) -> &mut Self {
        self.tokens.push(TokenTree::Ident(Ident::new(word, self.span)));
        self
    }

    /// One operator, such as `,` or `::`.
    pub fn punct(&mut self, operator: &str) -> &mut Self {
        let mut rest = operator.as_bytes();
        while let [byte, tail @ ..] = rest {
            let spacing = if tail.is_empty() { Spacing::Alone } else { Spacing::Joint };
            let mut punct = Punct::new(*byte as char, spacing);
            punct.set_span(self.span);
            self.tokens.push(TokenTree::Punct(punct));
            rest = tail;
        }
        self
    }

    pub fn literal(&mut self, mut literal: Literal) -> &mut Self {
        literal.set_span(self.span);
        self.tokens.push(TokenTree::Literal(literal));
        self
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        self.literal(Literal::string(text))
    }

    pub fn number(&mut self, number: u64) -> &mut Self {
        self.literal(Literal::u64_unsuffixed(number))
    }

    /// Tokens that keep their own spans.
    pub fn tokens(&mut self, tokens: &[TokenTree]) -> &mut Self {
        self.tokens.extend_from_slice(tokens);
        self
    }

    /// The path of an item in the library's hidden module.
    pub fn private(&mut self, krate: &[TokenTree], name: &str) -> &mut Self {
        self.tokens(krate).punct("::").word("__private").punct("::").word(name)
    }

    pub fn group(&mut self, delimiter: Delimiter, fill: impl FnOnce(&mut Self)) -> &mut Self {
        let mut inner = Self::at(self.span);
        fill(&mut inner);
        let mut group = Group::new(delimiter, inner.finish());
        group.set_span(self.span);
        self.tokens.push(TokenTree::Group(group));
        self
    }

    pub fn parens(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.group(Delimiter::Parenthesis, fill)
    }

    pub fn brackets(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.group(Delimiter::Bracket, fill)
    }

    pub fn braces(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.group(Delimiter::Brace, fill)
    }

    /// Writes with another span for a while.
    pub fn with_span(&mut self, span: Span, write: impl FnOnce(&mut Self)) -> &mut Self {
        let outer = std::mem::replace(&mut self.span, span);
        write(self);
        self.span = outer;
        self
    }

    pub fn finish(&mut self) -> TokenStream {
        TokenStream::from_iter(std::mem::take(&mut self.tokens))
    }
}

/// The tokens of a stream, without the invisible groups that `macro_rules!` puts around fragments.
pub fn unwrapped(stream: TokenStream) -> Vec<TokenTree> {
    let unwrap = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            unwrapped(group.stream())
        }
        token => vec![token],
    };
    stream.into_iter().flat_map(unwrap).collect()
}

pub fn is_punct(token: &TokenTree, c: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == c)
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident.to_string() == word)
}
