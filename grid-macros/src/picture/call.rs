//! The parts of a macro call: which macro, a header, and the picture's tokens.

use grid_syntax::Want;
use proc_macro::{Delimiter, Spacing, Span, TokenTree};

use crate::code::{is_punct, is_word, unwrapped};
use crate::error::{Error, Mistake};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Grid,
    /// A `grid!` that is the second argument of `assert_grid_eq!`.
    Expected,
    Array,
    Frames,
    /// The picture of `assert_picture!`.
    Printed,
}

impl Kind {
    pub fn want(self) -> Want {
        match self {
            Self::Grid | Self::Array => Want::Picture,
            Self::Expected => Want::Expected,
            Self::Frames => Want::Frames,
            Self::Printed => Want::Printed,
        }
    }

    /// Whether the updater may rewrite the picture, and so needs to know where it is.
    pub fn is_updated(self) -> bool {
        self.want() != Want::Picture
    }
}

pub struct Call<'a> {
    pub krate: &'a [TokenTree],
    pub kind: Kind,
    /// The type or legend before the `:`, or nothing.
    pub header: &'a [TokenTree],
    pub body: Vec<Leaf>,
}

/// A token, or one bracket of a group.
pub struct Leaf {
    pub text: LeafText,
    pub span: Span,
}

pub enum LeafText {
    Punct(u8),
    Word(String),
}

impl Leaf {
    pub fn bytes(&self) -> &[u8] {
        match &self.text {
            LeafText::Punct(byte) => std::slice::from_ref(byte),
            LeafText::Word(word) => word.as_bytes(),
        }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.bytes()).unwrap_or_default()
    }

    pub fn is(&self, punct: u8) -> bool {
        matches!(self.text, LeafText::Punct(byte) if byte == punct)
    }
}

impl<'a> Call<'a> {
    /// `None` if the tokens did not come from one of the library's macros.
    pub fn read(tokens: &'a [TokenTree]) -> Result<Option<Self>, Error> {
        let [_, name, input @ ..] = tokens else { return Ok(None) };
        let (kind, input) = match (name.to_string().as_str(), input) {
            ("grid", [input @ .., at, mark])
                if is_punct(at, '@') && is_word(mark, "__expected") =>
            {
                (Kind::Expected, input)
            }
            ("grid", _) => (Kind::Grid, input),
            ("grid_array", _) => (Kind::Array, input),
            ("frames", _) => (Kind::Frames, input),
            ("assert_picture", _) => (Kind::Printed, input),
            _ => return Ok(None),
        };
        let mut call =
            Self { krate: &tokens[..1], kind, header: &[], body: Vec::with_capacity(input.len()) };
        if kind == Kind::Printed {
            let mut input = unwrapped(input.iter().cloned().collect());
            if let [TokenTree::Group(group)] = &input[..]
                && group.delimiter() == Delimiter::Brace
            {
                input = Vec::from_iter(group.stream());
            }
            if let Some(colon) = header_end(&input) {
                return Err(Mistake::HeaderOnPrinted
                    .at(input[..colon].first().unwrap_or(&input[colon]).span()));
            }
            flatten(&input, &mut call.body);
        } else if let Some(colon) = header_end(input) {
            if colon == 0 {
                return Err(Mistake::EmptyHeader.at(input[0].span()));
            }
            call.header = &input[..colon];
            flatten(&input[colon + 1..], &mut call.body);
        } else {
            flatten(input, &mut call.body);
        }
        Ok(Some(call))
    }
}

/// The `:` that ends a header: the first one that is not half of `::`, if it comes before any fence
/// or string.
fn header_end(tokens: &[TokenTree]) -> Option<usize> {
    let mut at = 0;
    loop {
        match tokens.get(at)? {
            TokenTree::Punct(punct) if punct.as_char() == ':' => {
                let doubled = tokens.get(at + 1).is_some_and(|next| is_punct(next, ':'));
                if !(doubled && punct.spacing() == Spacing::Joint) {
                    return Some(at);
                }
                at += 2;
            }
            token if is_punct(token, '=') => return None,
            TokenTree::Literal(literal) if literal.to_string().contains('"') => return None,
            _ => at += 1,
        }
    }
}

fn flatten(mut tokens: &[TokenTree], leaves: &mut Vec<Leaf>) {
    while let [token, rest @ ..] = tokens {
        tokens = rest;
        let (text, span) = match token {
            TokenTree::Punct(punct) => (LeafText::Punct(punct.as_char() as u8), punct.span()),
            TokenTree::Ident(ident) => (LeafText::Word(ident.to_string()), ident.span()),
            TokenTree::Literal(literal) => (LeafText::Word(literal.to_string()), literal.span()),
            TokenTree::Group(group) => {
                let inner = Vec::from_iter(group.stream());
                let [open, close] = match group.delimiter() {
                    Delimiter::Parenthesis => *b"()",
                    Delimiter::Bracket => *b"[]",
                    Delimiter::Brace => *b"{}",
                    Delimiter::None => {
                        flatten(&inner, leaves);
                        continue;
                    }
                };
                leaves.push(Leaf { text: LeafText::Punct(open), span: group.span_open() });
                flatten(&inner, leaves);
                (LeafText::Punct(close), group.span_close())
            }
        };
        leaves.push(Leaf { text, span });
    }
}
