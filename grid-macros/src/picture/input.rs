//! The parts of a macro call: which macro, its options, a header, and the picture's raw tokens.

use grid_syntax::Gather;
use grid_syntax::forms::unfenced::{WIDEST_PADDED, blank_filler};
use grid_syntax::{Fault, Notation, Purpose};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::quote;
use syn::parse::Parser;
use syn::{Attribute, Expr, ExprLit, Lit, Meta, Type};

use crate::marker::read_glyph;
use crate::mistake::Mistake;
use crate::private::Private;
use crate::split::{is_punct, is_word, starts_with, stream, unwrapped};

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
    pub fn purpose(self) -> Purpose {
        match self {
            Self::Grid | Self::Array => Purpose::Input,
            Self::Expected => Purpose::Expected,
            Self::Frames => Purpose::Frames,
            Self::Printed => Purpose::Printed,
        }
    }
}

pub struct Input {
    /// The path of the library's hidden module.
    pub private: Private,
    pub kind: Kind,
    /// The type or legend before the `:`.
    pub header: Option<Type>,
    pub body: Vec<TokenTree>,
    /// The format arguments after the picture of `assert_picture!`.
    pub message: TokenStream,
    /// The glyph that `#[ragged = …]` names, and where.
    pub filler: Option<(String, Span)>,
    /// The blank glyph that fills rows under a bare `#[ragged]`.
    blank_filler: Option<String>,
    cell_width: Option<usize>,
    spaced: bool,
}

impl Input {
    /// The tokens are `$crate`, the name of the public macro, and its input.
    pub fn read(tokens: TokenStream) -> syn::Result<Self> {
        let mut tokens = tokens.into_iter();
        let (krate, name) = (tokens.next(), tokens.next().map(|name| name.to_string()));
        let mut body = Vec::from_iter(tokens);
        let kind = match (name.as_deref(), &body[..]) {
            (Some("grid"), [at, mark, TokenTree::Group(picture)])
                if is_punct(at, '@') && is_word(mark, "__expected") =>
            {
                body = Vec::from_iter(picture.stream());
                Kind::Expected
            }
            (Some("grid_array"), _) => Kind::Array,
            (Some("frames"), _) => Kind::Frames,
            (Some("assert_picture"), _) => Kind::Printed,
            _ => Kind::Grid,
        };
        let (header, message, filler, blank_filler, cell_width, spaced) = Default::default();
        let private = Private::of(krate);
        let mut input =
            Self { private, kind, header, body, message, filler, blank_filler, cell_width, spaced };
        input.take_options()?;
        if kind == Kind::Printed {
            input.take_message()?;
            input.take_options()?;
        }
        input.take_header()?;
        input.blank_filler =
            input.blank_filler.as_ref().map(|_| blank_filler_for(input.cell_width));
        Ok(input)
    }

    pub fn notation(&self) -> Notation<'_> {
        let filler = self.filler.as_ref().map(|filler| &filler.0).or(self.blank_filler.as_ref());
        Notation {
            filler: filler.map(String::as_str),
            cell_width: self.cell_width,
            spaced: self.spaced,
            ..Notation::PLAIN
        }
    }

    /// A header with a hole in it can only be a cell type. Any other is its own legend, or is one.
    pub fn names_legend(&self) -> bool {
        self.header.as_ref().is_some_and(|header| !has_hole(quote!(#header)))
    }

    fn take_options(&mut self) -> syn::Result<()> {
        while let Some(span) = leading_attribute(&self.body) {
            let tokens = self.body.drain(..2).gather();
            let attribute =
                Attribute::parse_outer.parse2(tokens).ok().and_then(|mut all| all.pop());
            let meta = attribute.ok_or_else(|| Mistake::UnknownOption.at(span))?.meta;
            let name = meta.path().get_ident().map(ToString::to_string).unwrap_or_default();
            let is_ragged = self.filler.is_some() || self.blank_filler.is_some();
            match (name.as_str(), &meta) {
                ("ragged", _) if is_ragged => return Err(Mistake::OptionTwice.at(span)),
                ("cell_width", _) if self.cell_width.is_some() => {
                    return Err(Mistake::OptionTwice.at(span));
                }
                ("ragged", Meta::Path(_)) => self.blank_filler = Some(String::new()),
                ("ragged", Meta::NameValue(syn::MetaNameValue { value, .. })) => {
                    let glyph = unwrapped(quote!(#value))
                        .pop()
                        .ok_or_else(|| Mistake::NotAGlyph.at(span))?;
                    self.filler = Some((read_glyph(&glyph)?, glyph.span()));
                }
                ("cell_width", _) => {
                    self.cell_width =
                        Some(cell_width(&meta).ok_or_else(|| Mistake::BadCellWidth.at(span))?)
                }
                ("spaced", Meta::Path(_)) => self.spaced = true,
                ("doc", _) => return Err(Mistake::DocComment.at(span)),
                _ => return Err(Mistake::UnknownOption.at(span)),
            }
            if self.spaced && self.cell_width.is_some() {
                return Err(Mistake::SpacedAndWide.at(span));
            }
        }
        Ok(())
    }

    /// Leaves the picture of `assert_picture!` as the body, without any braces around it.
    fn take_message(&mut self) -> syn::Result<()> {
        let end =
            self.body.iter().position(|token| is_punct(token, ',')).unwrap_or(self.body.len());
        self.message = self.body.drain(end..).skip(1).gather();
        self.body = unwrapped(stream(&self.body));
        match &self.body[..] {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Brace => {
                self.body = Vec::from_iter(group.stream())
            }
            [_] => {}
            body if body.iter().any(|token| is_word(token, "include_str")) => {}
            body if body.iter().any(|token| is_word(token, "concat")) => {}
            body => {
                return Err(Mistake::NotPrintedPicture
                    .at(body.first().map_or_else(Span::call_site, TokenTree::span)));
            }
        }
        Ok(())
    }

    fn take_header(&mut self) -> syn::Result<()> {
        if let Some(colon) = header_end(&self.body) {
            let span = self.body[0].span();
            if self.kind == Kind::Printed {
                return Err(Mistake::HeaderOnPrinted.at(span));
            } else if colon == 0 {
                return Err(Mistake::EmptyHeader.at(span));
            }
            let header = self.body.drain(..=colon).take(colon).gather();
            self.header = Some(syn::parse2(header).map_err(|_| Mistake::BadHeader.at(span))?);
            if let Some(span) =
                leading_attribute(&self.body).filter(|_| !is_doc_comment(&self.body[0]))
            {
                return Err(Mistake::OptionAfterHeader.at(span));
            }
        }
        if self.body.iter().any(|token| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::None)) {
            self.body = unwrapped(stream(&self.body));
        }
        Ok(())
    }

    /// The slip in the tokens that explains a fault in the text better than the fault does.
    pub fn slip(&self, fault: &Fault) -> Option<syn::Error> {
        if !matches!(fault, Fault::NotAPicture | Fault::TextBeforeFence) {
            return None;
        }
        let mut items = self
            .body
            .split(|token| is_punct(token, '='))
            .map(|item| if starts_with(item, ">") { &item[1..] } else { item });
        let starts_with_name = |item: &&[TokenTree]| {
            matches!(item.first(), Some(TokenTree::Ident(_))) && !is_word(&item[0], "include_str")
        };
        let item = items.find(starts_with_name)?;
        let before_strings = item.iter().take_while(|token| !is_string_or_list(token)).count();
        let has_picture_after = before_strings < item.len() || *fault == Fault::TextBeforeFence;
        let mistake = match syn::parse2(stream(&item[..before_strings])).ok()? {
            Type::Macro(_) => Mistake::MacroAsPicture,
            _ if has_picture_after && self.header.is_none() => Mistake::HeaderWithoutColon,
            Type::Path(_) if !has_picture_after => Mistake::NameAsPicture,
            _ => return None,
        };
        Some(mistake.at(item[0].span()))
    }
}

fn has_hole(tokens: TokenStream) -> bool {
    let tokens = Vec::from_iter(tokens);
    tokens.iter().enumerate().any(|(at, token)| match token {
        TokenTree::Group(group) => has_hole(group.stream()),
        // `'_` is a lifetime.
        token => is_word(token, "_") && !(at > 0 && is_punct(&tokens[at - 1], '\'')),
    })
}

fn blank_filler_for(cell_width: Option<usize>) -> String {
    blank_filler(Notation { cell_width, ..Notation::PLAIN })
}

fn leading_attribute(tokens: &[TokenTree]) -> Option<Span> {
    match tokens {
        [pound, TokenTree::Group(group), ..]
            if is_punct(pound, '#') && group.delimiter() == Delimiter::Bracket =>
        {
            Some(group.span())
        }
        _ => None,
    }
}

/// Whether a token is the `#` that the compiler makes of a doc comment.
pub fn is_doc_comment(token: &TokenTree) -> bool {
    is_punct(token, '#') && token.span().source_text().is_some_and(|text| text.starts_with('/'))
}

pub fn is_string(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Literal(literal) if literal.to_string().ends_with(['"', '#']))
}

fn is_string_or_list(token: &TokenTree) -> bool {
    is_string(token)
        || matches!(token, TokenTree::Group(group) if group.delimiter() != Delimiter::Parenthesis)
}

fn cell_width(meta: &Meta) -> Option<usize> {
    let value = &meta.require_name_value().ok()?.value;
    let Ok(Expr::Lit(ExprLit { lit: Lit::Int(width), .. })) =
        syn::parse2(stream(&unwrapped(quote!(#value))))
    else {
        return None;
    };
    width.base10_parse().ok().filter(|width| (1..=WIDEST_PADDED).contains(width))
}

/// The `:` that ends a header: the first one that is not half of `::`, if it comes before any fence
/// or string.
fn header_end(tokens: &[TokenTree]) -> Option<usize> {
    let mut at = 0;
    loop {
        match tokens.get(at)? {
            _ if starts_with(&tokens[at..], "::") => at += 2,
            token if is_punct(token, ':') => return Some(at),
            token if is_punct(token, '=') || is_string(token) => return None,
            _ => at += 1,
        }
    }
}
