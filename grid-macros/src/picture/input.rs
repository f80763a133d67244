//! The input of a picture macro: its options, its header, and the raw tokens of its pictures.

use grid_syntax::text::has_line_break;
use grid_syntax::unfenced::{MAX_PADDED_WIDTH, space_filler};
use grid_syntax::{Cause, Notation, Purpose};
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};
use syn::parse::discouraged::{AnyDelimiter, Speculative};
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{LitInt, LitStr, Meta, Token, Type, token};

use crate::error::Error;
use crate::fragment::Glyph;
use crate::tokens::{
    PrivatePath, find_ident, is_doc_comment, is_ident, is_punct, is_string, unwrapped,
};

syn::custom_keyword!(__expected);

/// Which public macro was called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Grid,
    /// A `grid!` that is the second argument of `assert_grid_eq!`.
    Expected,
    Array,
    Frames,
    Marks,
    /// `assert_picture!`.
    Printed,
}

impl Kind {
    pub fn purpose(self) -> Purpose {
        match self {
            Self::Grid | Self::Array => Purpose::Input,
            Self::Expected => Purpose::Expected,
            Self::Frames => Purpose::Frames,
            Self::Marks => Purpose::Marks,
            Self::Printed => Purpose::Printed,
        }
    }
}

/// `$crate`, the name of the public macro, and what the user gave to that macro.
pub struct Input {
    pub private: PrivatePath,
    pub kind: Kind,
    pub options: Options,
    pub header: Option<Header>,
    /// The pictures and their arrows.
    pub body: Vec<TokenTree>,
    /// The format arguments after the picture of `assert_picture!`.
    pub message: TokenStream,
}

impl Parse for Input {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let private = PrivatePath::new(input.parse::<TokenTree>()?);
        let name: Ident = input.parse()?;
        match name.to_string().as_str() {
            "assert_picture" => Self::parse_printed(private, input),
            "frames" => Self::parse_typed(private, Kind::Frames, input),
            "marks" => Self::parse_typed(private, Kind::Marks, input),
            "grid_array" => Self::parse_typed(private, Kind::Array, input),
            // `assert_grid_eq!` turns `grid! { … }` into `grid!(@__expected { … })`.
            _ if input.peek(Token![@]) && input.peek2(__expected) => {
                input.parse::<Token![@]>()?;
                input.parse::<__expected>()?;
                let (_, _, picture) = input.parse_any_delimiter()?;
                Self::parse_typed(private, Kind::Expected, &picture)
            }
            _ => Self::parse_typed(private, Kind::Grid, input),
        }
    }
}

impl Input {
    fn parse_typed(private: PrivatePath, kind: Kind, input: ParseStream<'_>) -> syn::Result<Self> {
        let options = input.parse()?;
        let header = if Header::is_next(input) { Some(input.parse()?) } else { None };
        let body = unwrapped(input.parse()?);
        if let [hash, TokenTree::Group(option), ..] = &body[..]
            && is_punct(hash, '#')
            && option.delimiter() == Delimiter::Bracket
            && !is_doc_comment(hash)
        {
            return Err(Error::OptionAfterHeader.at(option.span()));
        }
        Ok(Self { private, kind, options, header, body, message: TokenStream::new() })
    }

    /// The options of `assert_picture!` can be both outside and inside the braces of its picture.
    fn parse_printed(private: PrivatePath, input: ParseStream<'_>) -> syn::Result<Self> {
        let mut options: Options = input.parse()?;
        let mut argument = TokenStream::new();
        while !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
            argument.append(input.parse::<TokenTree>()?);
        }
        let message: TokenStream = input.parse()?;
        check_message_is_no_row(&argument, &message)?;
        let parse_picture = |picture: ParseStream<'_>| {
            options.parse_more(picture)?;
            if Header::is_next(picture) {
                return Err(Error::HeaderOnPrinted.at(picture.cursor().span()));
            }
            Ok(unwrapped(picture.parse()?))
        };
        let body = parse_picture.parse2(printed_picture(argument)?)?;
        Ok(Self { private, kind: Kind::Printed, options, header: None, body, message })
    }

    /// Whether the header names a legend. A type with glyphs of its own counts as one.
    pub fn names_legend(&self) -> bool {
        self.header.as_ref().is_some_and(|header| !header.has_placeholder)
    }

    /// The span of the picture's first token.
    pub fn body_span(&self) -> Span {
        self.body.first().map_or(Span::call_site(), TokenTree::span)
    }

    /// A better error than `cause`, if the user wrote a name where a picture should be.
    pub fn misplaced_name(&self, cause: &Cause) -> Option<syn::Error> {
        let is_above_fence = match cause {
            Cause::NotAPicture => false,
            Cause::TextBeforeFence => true,
            _ => return None,
        };
        // The first run of tokens between fences and arrows that starts with a name.
        let item = self.body.split(|token| is_punct(token, '=')).find_map(|item| {
            let item = if is_punct(item.first()?, '>') { &item[1..] } else { item };
            matches!(item, [name @ TokenTree::Ident(_), ..] if !is_ident(name, "include_str"))
                .then_some(item)
        })?;
        let name: Vec<&TokenTree> =
            item.iter().take_while(|token| !starts_picture(token)).collect();
        let has_picture_after = is_above_fence || name.len() < item.len();
        let error = match syn::parse2(name.into_iter().cloned().collect()) {
            Ok(Type::Macro(_)) => Error::MacroAsPicture,
            Ok(_) if has_picture_after && self.header.is_none() => Error::HeaderWithoutColon,
            Ok(Type::Path(_)) if !has_picture_after => Error::NameAsPicture,
            _ => return None,
        };
        Some(error.at(item[0].span()))
    }
}

fn starts_picture(token: &TokenTree) -> bool {
    is_string(token)
        || matches!(token, TokenTree::Group(group) if group.delimiter() != Delimiter::Parenthesis)
}

/// In `assert_picture!(value, "ab", "cd")`, the last string may be meant as a message or as a row.
fn check_message_is_no_row(picture: &TokenStream, message: &TokenStream) -> syn::Result<()> {
    let Ok(row) = syn::parse2::<LitStr>(picture.clone()) else { return Ok(()) };
    let Ok(strings) = Punctuated::<LitStr, Token![,]>::parse_terminated.parse2(message.clone())
    else {
        return Ok(());
    };
    match strings.first() {
        Some(first) if !has_line_break(&row.value()) && !first.value().contains('{') => {
            Err(Error::MessageOrRow.at(first.span()))
        }
        _ => Ok(()),
    }
}

/// The second argument of `assert_picture!`, without any braces around it.
fn printed_picture(argument: TokenStream) -> syn::Result<TokenStream> {
    let tokens = unwrapped(argument);
    let calls = |name| find_ident(&tokens, name).is_some();
    match &tokens[..] {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::Brace => Ok(group.stream()),
        // `concat!` is let through, to get an error of its own later.
        _ if tokens.len() == 1 || calls("include_str") || calls("concat") => {
            Ok(tokens.into_iter().collect())
        }
        _ => {
            Err(Error::NotPrintedPicture
                .at(tokens.first().map_or(Span::call_site(), TokenTree::span)))
        }
    }
}

/// A cell type or a legend, followed by a `:`.
pub struct Header {
    pub ty: Type,
    pub span: Span,
    /// Whether the type has a `_` in it, as `Option<_>` has.
    has_placeholder: bool,
}

impl Header {
    fn is_next(input: ParseStream<'_>) -> bool {
        Self::tokens_before_colon(&input.fork()).is_some()
    }

    /// Moves past the first single `:`, unless a fence or a string comes before it.
    fn tokens_before_colon(input: ParseStream<'_>) -> Option<TokenStream> {
        let ahead = input.fork();
        let mut tokens = TokenStream::new();
        while !ahead.peek(Token![=]) && !ahead.peek(LitStr) {
            if ahead.peek(Token![::]) && !ahead.peek(token::Group) {
                ahead.parse::<Token![::]>().ok()?.to_tokens(&mut tokens);
                continue;
            }
            let token: TokenTree = ahead.parse().ok()?;
            if is_punct(&token, ':') {
                input.advance_to(&ahead);
                return Some(tokens);
            }
            tokens.append(token);
        }
        None
    }
}

impl Parse for Header {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let span = input.cursor().span();
        let tokens = Self::tokens_before_colon(input).unwrap_or_default();
        if tokens.is_empty() {
            return Err(Error::EmptyHeader.at(span));
        }
        let ty = syn::parse2(tokens.clone()).map_err(|_| Error::BadHeader.at(span))?;
        Ok(Self { ty, span, has_placeholder: has_placeholder(tokens) })
    }
}

fn has_placeholder(tokens: TokenStream) -> bool {
    // `'_` is a lifetime.
    let mut is_after_quote = false;
    for token in tokens {
        match &token {
            TokenTree::Group(group) if has_placeholder(group.stream()) => return true,
            token if is_ident(token, "_") && !is_after_quote => return true,
            token => is_after_quote = is_punct(token, '\''),
        }
    }
    false
}

/// The attributes before a picture.
#[derive(Default)]
pub struct Options {
    pub ragged: Option<Filler>,
    cell_width: Option<usize>,
    spaced: bool,
}

/// What `#[ragged]` fills short rows with.
pub enum Filler {
    /// Enough spaces for one cell.
    Spaces(String),
    Glyph(Glyph),
}

impl Parse for Options {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let mut options = Self::default();
        options.parse_more(input)?;
        Ok(options)
    }
}

impl Options {
    pub fn notation(&self) -> Notation<'_> {
        let filler = self.ragged.as_ref().map(|filler| match filler {
            Filler::Spaces(text) | Filler::Glyph(Glyph { text, .. }) => text.as_str(),
        });
        Notation { filler, cell_width: self.cell_width, spaced: self.spaced, ..Notation::PLAIN }
    }

    fn parse_more(&mut self, input: ParseStream<'_>) -> syn::Result<()> {
        while input.peek(Token![#]) && input.peek2(token::Bracket) {
            input.parse::<Token![#]>()?;
            let content;
            let span = syn::bracketed!(content in input).span.join();
            let meta = syn::parse2(content.parse()?).map_err(|_| Error::UnknownOption.at(span))?;
            self.add(&meta, span)?;
            if self.spaced && self.cell_width.is_some() {
                return Err(Error::SpacedAndWide.at(span));
            }
        }
        // The width of a cell is known only now, because `#[cell_width]` can follow `#[ragged]`.
        if let Some(Filler::Spaces(spaces)) = &mut self.ragged {
            *spaces = space_filler(Notation { cell_width: self.cell_width, ..Notation::PLAIN });
        }
        Ok(())
    }

    fn add(&mut self, meta: &Meta, span: Span) -> syn::Result<()> {
        let name = meta.path().to_token_stream().to_string();
        let value = meta.require_name_value().map(|pair| pair.value.to_token_stream());
        match (name.as_str(), meta) {
            ("ragged", _) if self.ragged.is_some() => return Err(Error::OptionTwice.at(span)),
            ("ragged", Meta::Path(_)) => self.ragged = Some(Filler::Spaces(String::new())),
            ("ragged", Meta::NameValue(_)) => {
                let [glyph] = &unwrapped(value?)[..] else { return Err(Error::NotAGlyph.at(span)) };
                self.ragged = Some(Filler::Glyph(Glyph::from_token(glyph)?));
            }
            ("cell_width", _) if self.cell_width.is_some() => {
                return Err(Error::OptionTwice.at(span));
            }
            ("cell_width", _) => {
                match value.and_then(syn::parse2::<LitInt>).and_then(|width| width.base10_parse()) {
                    Ok(width @ 1..=MAX_PADDED_WIDTH) => self.cell_width = Some(width),
                    _ => return Err(Error::BadCellWidth.at(span)),
                }
            }
            ("spaced", Meta::Path(_)) => self.spaced = true,
            ("doc", _) => return Err(Error::DocComment.at(span)),
            _ => return Err(Error::UnknownOption.at(span)),
        }
        Ok(())
    }
}
