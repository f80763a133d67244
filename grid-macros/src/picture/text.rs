//! The text of a picture, recovered from its tokens, which have lost their line breaks.

use grid_syntax::body::blank_comments;
use grid_syntax::text::skip_blanks;
use proc_macro::Span;

use super::call::{Leaf, LeafText};
use super::file::File;
use crate::error::{Error, Mistake};

pub struct Text<'a> {
    /// The picture without comments, from the start of its first line.
    pub source: String,
    /// Where in `source` the first token is.
    pub start: usize,
    /// The updater's address for the picture, or the empty string.
    pub site: String,
    leaves: &'a [Leaf],
    /// Where in `source` each leaf is.
    offsets: Vec<usize>,
}

impl<'a> Text<'a> {
    /// `None` where a fenced picture's tokens have no positions, as in rust-analyzer.
    pub fn recover(leaves: &'a [Leaf], needs_site: bool) -> Result<Option<Self>, Error> {
        let mut rest = leaves;
        let is_fenced = loop {
            match rest {
                [equals, next, tail @ ..] if equals.is(b'=') && next.is(b'>') => rest = tail,
                [equals, ..] if equals.is(b'=') => break true,
                [_, tail @ ..] => rest = tail,
                [] => break false,
            }
        };
        if (is_fenced || needs_site)
            && let Some(text) = Self::from_file(leaves, needs_site)
        {
            return Ok(Some(text));
        }
        let is_doc = |leaf: &&Leaf| {
            leaf.is(b'#') && leaf.span.source_text().is_some_and(|text| text.starts_with('/'))
        };
        if let Some(comment) = leaves.iter().find(is_doc) {
            return Err(Mistake::DocComment.at(comment.span));
        }
        if is_fenced {
            Self::from_positions(leaves)
        } else {
            Ok(Some(Self::strung_together(leaves)))
        }
    }

    /// The span of the token at or before byte `at`.
    pub fn span_at(&self, at: usize) -> Span {
        let after = self.offsets.partition_point(|&offset| offset <= at);
        self.leaves.get(after.saturating_sub(1)).map_or_else(Span::call_site, |leaf| leaf.span)
    }

    /// Cuts the picture out of its file, if the file has exactly these tokens there. This keeps the
    /// tabs, and asks the compiler for two positions in place of two per token.
    fn from_file(leaves: &'a [Leaf], needs_site: bool) -> Option<Self> {
        let (first, last) = (leaves.first()?.span, leaves.last()?.span);
        let file = File::of(first)?;
        let ((line, start), (_, end)) = (file.offsets(first)?, file.offsets(last.end())?);
        let source =
            blank_comments(file.text.get(line..end).filter(|_| start < end)?, start - line)
                .into_owned();
        let (bytes, len) = (source.as_bytes(), source.len());
        let (mut rest, mut at, mut offsets) =
            (leaves, start - line, Vec::with_capacity(leaves.len()));
        while let [leaf, tail @ ..] = rest {
            rest = tail;
            at = skip_blanks(&source, at, len);
            offsets.push(at);
            let mut wanted = match &leaf.text {
                LeafText::Punct(byte) if at < len && bytes[at] == *byte => {
                    at += 1;
                    continue;
                }
                _ => leaf.bytes(),
            };
            while let [byte, tail @ ..] = wanted {
                // The compiler has turned each CRLF in a string into LF.
                at += (*byte == b'\n' && at < len && bytes[at] == b'\r') as usize;
                if at == len || bytes[at] != *byte {
                    return None;
                }
                (wanted, at) = (tail, at + 1);
            }
        }
        let site =
            if needs_site { file.site(start..end).unwrap_or_default() } else { String::new() };
        (at == len).then_some(Self { source, start: start - line, site, leaves, offsets })
    }

    /// Puts each token at its line and column.
    fn from_positions(leaves: &'a [Leaf]) -> Result<Option<Self>, Error> {
        let place = |span: Span| (span.line(), span.column());
        let range = |leaf: &Leaf| place(leaf.span)..place(leaf.span.end());
        let (Some(first), Some(last)) = (leaves.first(), leaves.last()) else { return Ok(None) };
        if range(first).is_empty() {
            return Ok(None);
        }
        let (file, whole) = (first.span.file(), range(first).start..range(last).end);
        let mut text = Self {
            source: String::new(),
            start: 0,
            site: String::new(),
            leaves,
            offsets: Vec::new(),
        };
        let mut previous = (whole.start.0, 1)..(whole.start.0, 1);
        for (n, leaf) in leaves.iter().enumerate() {
            let here = range(leaf);
            // A lifetime is two tokens with one span.
            let is_lifetime = here == previous && leaves[n - 1].is(b'\'');
            if !is_lifetime
                && (here.start < previous.end || here.end > whole.end || leaf.span.file() != file)
            {
                return Err(Mistake::ForeignToken.at(leaf.span));
            }
            let column = if here.start.0 > previous.end.0 {
                text.source.push('\n');
                1
            } else {
                previous.end.1
            };
            text.source.extend(std::iter::repeat_n(' ', here.start.1.saturating_sub(column)));
            text.offsets.push(text.source.len());
            text.source.push_str(leaf.as_str());
            previous = here;
        }
        Ok(Some(text))
    }

    /// Strings, brackets and arrows mean the same wherever they stand.
    fn strung_together(leaves: &'a [Leaf]) -> Self {
        let (mut source, mut offsets) = (String::new(), Vec::with_capacity(leaves.len()));
        for leaf in leaves {
            offsets.push(source.len());
            source.push_str(leaf.as_str());
            if !leaf.is(b'=') {
                source.push(' ');
            }
        }
        Self { source, start: 0, site: String::new(), leaves, offsets }
    }
}
