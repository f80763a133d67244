//! The text of a picture, recovered from its tokens, which have lost their line breaks.

use std::rc::Rc;

use grid_syntax::comments;
use grid_syntax::text::skip_blanks;
use proc_macro2::{Delimiter, Punct, Spacing, Span, TokenTree};

use super::input::{Input, Kind, is_doc_comment, is_string};
use super::leaves::{Leaf, flatten};
use crate::file::{SourceFile, is_in_editor};
use crate::mistake::Mistake;
use crate::split::{is_punct, is_word, starts_with};

pub struct Source {
    /// The picture without comments, from the start of its first line.
    pub text: String,
    /// Where in `text` the first token is.
    pub start: usize,
    /// The file that it was cut from, and its bytes there.
    pub place: Option<(Rc<SourceFile>, grid_syntax::Span)>,
    pub leaves: Vec<Leaf>,
    /// Where in `text` each leaf is.
    pub offsets: Vec<usize>,
}

impl Source {
    /// `None` where the picture depends on positions or files, and an editor gives none to trust.
    pub fn recover(input: &Input) -> syn::Result<Option<Self>> {
        let leaves = flatten(&input.body);
        let offsets = Vec::with_capacity(leaves.len());
        let mut source = Self { text: String::new(), start: 0, place: None, leaves, offsets };
        let needs_layout = needs_layout(input);
        if is_in_editor()
            && (needs_layout || input.body.iter().any(|token| is_word(token, "include_str")))
        {
            return Ok(None);
        }
        let needs_place = !matches!(input.kind, Kind::Grid | Kind::Array);
        if (needs_layout || needs_place) && !is_in_editor() && source.cut_from_file().is_some() {
            return Ok(Some(source));
        }
        source.offsets.clear();
        if let Some(comment) = find_doc_comment(&input.body) {
            return Err(Mistake::DocComment.at(comment));
        }
        if needs_layout {
            return Ok(source.lay_out()?.then_some(source));
        }
        source.string_together();
        Ok(Some(source))
    }

    /// The span of the token at or before byte `at`.
    pub fn span_at(&self, at: usize) -> Span {
        let after = self.offsets.partition_point(|&offset| offset <= at);
        self.leaves.get(after.saturating_sub(1)).map_or_else(Span::call_site, |leaf| leaf.span)
    }

    pub fn error(&self, error: &grid_syntax::SyntaxError) -> syn::Error {
        // syn underlines from the first of these tokens to the last.
        let ends =
            [error.span.start, error.span.end.saturating_sub(1).max(error.span.start)].map(|at| {
                let mut token = Punct::new('.', Spacing::Alone);
                token.set_span(self.span_at(at));
                token
            });
        syn::Error::new_spanned(quote::quote!(#(#ends)*), error.message())
    }

    /// Cuts the picture out of its file, if the file has exactly these tokens there. This keeps the
    /// tabs, and asks the compiler for two positions in place of two per token.
    fn cut_from_file(&mut self) -> Option<()> {
        let (first, last) = (self.leaves.first()?.span.unwrap(), self.leaves.last()?.span.unwrap());
        let file = SourceFile::of(first)?;
        let ((line, start), (_, end)) = (file.offsets(first)?, file.offsets(last.end())?);
        let text = comments::blank(file.text.get(line..end).filter(|_| start < end)?, start - line);
        let mut at = start - line;
        for leaf in &self.leaves {
            at = find_leaf(&text, at, leaf, &mut self.offsets)?;
        }
        (at == text.len()).then_some(())?;
        (self.text, self.start) = (text.into_owned(), start - line);
        self.place = Some((file, start..end));
        Some(())
    }

    /// Puts each token at its line and column, and says whether tokens have any.
    fn lay_out(&mut self) -> syn::Result<bool> {
        let place = |span: proc_macro::Span| (span.line(), span.column());
        let range = |leaf: &Leaf| place(leaf.span.unwrap())..place(leaf.span.unwrap().end());
        let (Some(first), Some(last)) = (self.leaves.first(), self.leaves.last()) else {
            return Ok(false);
        };
        if range(first).is_empty() {
            return Ok(false);
        }
        let (file, whole) = (first.span.unwrap().file(), range(first).start..range(last).end);
        let mut previous = (whole.start.0, 1)..(whole.start.0, 1);
        for (n, leaf) in self.leaves.iter().enumerate() {
            let here = range(leaf);
            // A lifetime is two tokens with one span.
            let is_lifetime = here == previous && self.leaves[n - 1].text() == "'";
            let is_foreign = here.start < previous.end
                || here.end > whole.end
                || leaf.span.unwrap().file() != file;
            if is_foreign && !is_lifetime {
                return Err(Mistake::ForeignToken.at(leaf.span));
            }
            self.text.extend(std::iter::repeat_n(
                '\n',
                here.start.0.saturating_sub(previous.end.0).min(2),
            ));
            let column = if here.start.0 > previous.end.0 { 1 } else { previous.end.1 };
            self.text.extend(std::iter::repeat_n(' ', here.start.1.saturating_sub(column)));
            self.offsets.push(self.text.len());
            self.text.push_str(leaf.text());
            previous = here;
        }
        Ok(true)
    }

    /// Strings, brackets and arrows mean the same wherever they stand.
    fn string_together(&mut self) {
        let mut last_is_word = false;
        for leaf in &self.leaves {
            let is_word = leaf
                .text()
                .starts_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | '"' | '\''));
            if (is_word && last_is_word) || self.text.ends_with(',') {
                self.text.push(' ');
            }
            self.offsets.push(self.text.len());
            self.text.push_str(leaf.text());
            last_is_word = is_word;
        }
    }
}

/// Notes where `leaf` stands, if it is the next thing in `text` from byte `at`, and returns its end.
fn find_leaf(text: &str, mut at: usize, leaf: &Leaf, offsets: &mut Vec<usize>) -> Option<usize> {
    let (bytes, mut wanted) = (text.as_bytes(), leaf.bytes());
    // A macro is not optimised, and so the usual blanks are skipped without a call.
    while at < bytes.len() && matches!(bytes[at], b' ' | b'\n') {
        at += 1;
    }
    if at < bytes.len() && !matches!(bytes[at], b'!'..=b'~') {
        at = skip_blanks(text, at);
    }
    offsets.push(at);
    while let [byte, rest @ ..] = wanted {
        // The compiler has turned each CRLF in a string into LF.
        at += (*byte == b'\n' && at < bytes.len() && bytes[at] == b'\r') as usize;
        if at == bytes.len() || bytes[at] != *byte {
            return None;
        }
        (wanted, at) = (rest, at + 1);
    }
    Some(at)
}

/// The brackets of the arrow with moves that `tokens` start with.
pub fn moves_of(tokens: &[TokenTree]) -> Option<&proc_macro2::Group> {
    match tokens {
        [equals, TokenTree::Group(group), rest @ ..]
            if is_punct(equals, '=')
                && group.delimiter() == Delimiter::Bracket
                && starts_with(rest, "=>") =>
        {
            Some(group)
        }
        _ => None,
    }
}

/// Whether the call has a fence, or quoted rows side by side.
fn needs_layout(input: &Input) -> bool {
    (0..input.body.len()).any(|at| match &input.body[at..] {
        rest if starts_with(rest, "=") => !starts_with(rest, "=>") && moves_of(rest).is_none(),
        [first, second, ..] => input.kind == Kind::Frames && is_string(first) && is_string(second),
        _ => false,
    })
}

fn find_doc_comment(tokens: &[TokenTree]) -> Option<Span> {
    tokens.iter().find_map(|token| match token {
        TokenTree::Group(group) => find_doc_comment(&Vec::from_iter(group.stream())),
        token => is_doc_comment(token).then(|| token.span()),
    })
}
