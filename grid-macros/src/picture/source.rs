//! Recovering the text of a picture from its tokens, which have lost their line breaks.

use std::rc::Rc;

use grid_syntax::script::{NoSite, Site};
use grid_syntax::text::{skip_whitespace, spaces};
use grid_syntax::{Purpose, Span as Bytes, SyntaxError, rust};
use proc_macro2::{Delimiter, Punct, Spacing, Span, TokenTree};
use quote::quote;

use super::input::{Input, Kind};
use crate::environment::is_in_editor;
use crate::error::Error;
use crate::source_file::SourceFile;
use crate::tokens::{
    Leaf, find_ident, is_doc_comment, is_punct, is_string, leading_moves, leaves, starts_with_arrow,
};

#[derive(Default)]
pub struct Source {
    /// The pictures without comments, from the start of their first line.
    pub text: String,
    /// Where the first token is in `text`.
    pub start: usize,
    /// Where each [`Leaf`] is in `text`, and its span.
    pub leaves: Vec<(Bytes, Span)>,
    /// The file that the text was copied from, and where the pictures are in it.
    origin: Option<(Rc<SourceFile>, Bytes)>,
}

impl Source {
    /// Returns `None` if the picture needs positions or files, and an editor gives none to trust.
    pub fn recover(input: &Input) -> syn::Result<Option<Self>> {
        let leaves = leaves(input.body.iter().cloned());
        let needs_layout = needs_layout(input);
        let may_be_updated = !matches!(input.kind, Kind::Grid | Kind::Array);
        if is_in_editor() {
            if needs_layout || find_ident(&input.body, "include_str").is_some() {
                return Ok(None);
            }
        } else if (needs_layout || may_be_updated)
            && let Some(source) = Self::from_file(&input.body, &leaves)
        {
            return Ok(Some(source));
        }
        match input.body.iter().find_map(find_doc_comment) {
            Some(comment) => Err(Error::DocComment.at(comment)),
            None if needs_layout => Self::from_positions(&leaves),
            None => Ok(Some(Self::on_one_line(&leaves))),
        }
    }

    /// Where the updater can find the pictures.
    pub fn site(&self, purpose: Purpose) -> Result<Site<'_>, NoSite> {
        if let Some((file, bytes)) = &self.origin {
            return file.site(bytes, purpose);
        }
        let is_normalised = |(bytes, span): &(Bytes, Span)| {
            let token = &self.text[bytes.clone()];
            !token.contains('"')
                && span.source_text().is_some_and(|written| !written.is_ascii() && written != token)
        };
        Err(if self.leaves.iter().any(is_normalised) {
            NoSite::NormalisedCell
        } else {
            NoSite::NotInSource
        })
    }

    /// The index of the leaf at or before byte `at`.
    pub fn leaf_at(&self, at: usize) -> usize {
        self.leaves.partition_point(|(bytes, _)| bytes.start <= at).saturating_sub(1)
    }

    /// The span of the leaf at or before byte `at`.
    pub fn span_at(&self, at: usize) -> Span {
        self.leaves.get(self.leaf_at(at)).map_or(Span::call_site(), |&(_, span)| span)
    }

    pub fn error(&self, error: &SyntaxError) -> syn::Error {
        let token_at = |at| {
            let mut token = Punct::new('.', Spacing::Alone);
            token.set_span(self.span_at(at));
            token
        };
        // syn underlines from the first of these tokens to the last.
        let first = token_at(error.span.start);
        let last = token_at(error.span.end.saturating_sub(1).max(error.span.start));
        syn::Error::new_spanned(quote!(#first #last), error.message())
    }

    /// Copies the text from its file, if the file has exactly these tokens there. This keeps the
    /// tabs, and asks the compiler for two positions instead of two for each token.
    fn from_file(body: &[TokenTree], leaves: &[Leaf]) -> Option<Self> {
        let first = body.first()?.span().unwrap();
        let last = body.last()?.span().unwrap();
        let file = SourceFile::of(first)?;
        let indent = file.line_before(first)?;
        let end = file.line_before(last.end())?.end;
        if end <= indent.end {
            return None;
        }
        let start = indent.len();
        let text = rust::erase_comments(&file.text[indent.start..end], start);
        let mut located = Vec::with_capacity(leaves.len());
        let mut at = start;
        for leaf in leaves {
            let leaf_start = skip_whitespace(&text, at);
            at = text.len() - strip_token(&text[leaf_start..], &leaf.text)?.len();
            located.push((leaf_start..at, leaf.span));
        }
        let origin = Some((file, indent.end..end));
        (at == text.len()).then_some(Self { text, start, leaves: located, origin })
    }

    /// Puts each leaf at its line and column. Returns `None` if the compiler gives no positions.
    fn from_positions(leaves: &[Leaf]) -> syn::Result<Option<Self>> {
        let position = |span: proc_macro::Span| (span.line(), span.column());
        let range = |leaf: &Leaf| position(leaf.span.unwrap())..position(leaf.span.unwrap().end());
        let first = &leaves[0];
        if range(first).is_empty() {
            return Ok(None);
        }
        let file = first.span.unwrap().file();
        let end = range(&leaves[leaves.len() - 1]).end;
        let first_line_start = (range(first).start.0, 1);
        let mut previous = first_line_start..first_line_start;
        let mut source = Self::default();
        for leaf in leaves {
            let here = range(leaf);
            // A lifetime is two tokens with one span.
            let is_lifetime = here == previous && source.last_leaf() == "'";
            let is_out_of_place =
                here.start < previous.end || here.end > end || leaf.span.unwrap().file() != file;
            if is_out_of_place && !is_lifetime {
                return Err(Error::ForeignToken.at(leaf.span));
            }
            let (line, column) = here.start;
            let (previous_line, previous_column) = previous.end;
            let from_column = if line > previous_line { 1 } else { previous_column };
            source.text += &"\n".repeat(line.saturating_sub(previous_line).min(2));
            source.text += &spaces(column.saturating_sub(from_column));
            source.push(leaf);
            previous = here;
        }
        Ok(Some(source))
    }

    /// Joins the leaves, for a call that has only strings, brackets and arrows.
    fn on_one_line(leaves: &[Leaf]) -> Self {
        let is_word =
            |text: &str| text.starts_with(|c: char| c.is_alphanumeric() || "_\"'".contains(c));
        let mut source = Self::default();
        for leaf in leaves {
            if (is_word(source.last_leaf()) && is_word(&leaf.text)) || source.last_leaf() == "," {
                source.text.push(' ');
            }
            source.push(leaf);
        }
        source
    }

    fn push(&mut self, leaf: &Leaf) {
        let start = self.text.len();
        self.text += &leaf.text;
        self.leaves.push((start..self.text.len(), leaf.span));
    }

    fn last_leaf(&self) -> &str {
        self.leaves.last().map_or("", |(bytes, _)| &self.text[bytes.clone()])
    }
}

/// The rest of `text`, if it starts with `token`.
fn strip_token<'a>(text: &'a str, token: &str) -> Option<&'a str> {
    text.strip_prefix(token).or_else(|| {
        // The compiler turns each CRLF in a string into LF.
        let mut lines = token.split('\n');
        let rest = text.strip_prefix(lines.next()?)?;
        lines.try_fold(rest, |rest, line| {
            rest.strip_prefix("\r\n").or(rest.strip_prefix('\n'))?.strip_prefix(line)
        })
    })
}

/// Whether the meaning of the call depends on its lines: it has a fence, quoted rows side by side, or
/// the captions of several items together.
fn needs_layout(input: &Input) -> bool {
    let has_arrow = input.body.iter().any(|token| is_punct(token, '='));
    let is_caption = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis);
    (0..input.body.len()).any(|at| {
        let rest = &input.body[at..];
        let is_fence =
            is_punct(&rest[0], '=') && !starts_with_arrow(rest) && leading_moves(rest).is_none();
        let is_side_by_side = input.kind == Kind::Frames
            && matches!(rest, [first, second, ..] if is_string(first) && is_string(second));
        let shares_captions = has_arrow
            && matches!(rest, [first, second, ..] if is_caption(first) && is_caption(second));
        is_fence || is_side_by_side || shares_captions
    })
}

fn find_doc_comment(token: &TokenTree) -> Option<Span> {
    match token {
        TokenTree::Group(group) => {
            group.stream().into_iter().find_map(|inner| find_doc_comment(&inner))
        }
        token => is_doc_comment(token).then_some(token.span()),
    }
}
