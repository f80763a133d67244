//! Which glyphs can be written bare.

use alloc::borrow::Cow;

use crate::literal::quoted;
use crate::number::is_number;
use crate::text::{ARROW, is_fence, is_hidden, width};
use crate::{Glyph, Holder, Want};

/// Where a picture is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Into text.
    Text,
    /// Into text that is compared with printed output, where blanks at the end of a row are idle.
    Printed,
    /// Into a macro call as bare tokens, past the compiler's lexer.
    Tokens,
}

impl Medium {
    /// The medium of a picture in a macro call.
    pub fn of(holder: Holder, want: Want) -> Self {
        match (holder, want) {
            (Holder::Tokens, _) => Self::Tokens,
            (_, Want::Printed) => Self::Printed,
            _ => Self::Text,
        }
    }
}

/// Whether a glyph would not read back from text as it is, or would not be seen.
#[inline]
pub fn needs_quotes(glyph: &str) -> bool {
    match glyph.as_bytes() {
        [] | [b'\'' | b'"', ..] => true,
        &[byte] => byte == b'=' || !byte.is_ascii_graphic(),
        [b'=', ..] if glyph == ARROW || is_fence(glyph) => true,
        bytes if bytes.iter().all(u8::is_ascii_graphic) => false,
        _ => {
            let first = glyph.chars().next().map_or(0, char::len_utf8);
            width(&glyph[..first]) == 0 || glyph.chars().any(|c| c == ' ' || is_hidden(c))
        }
    }
}

/// A glyph as one word of a fenced row.
pub(super) fn spell(glyph: Glyph<'_>, medium: Medium) -> Cow<'_, str> {
    match glyph {
        Glyph::Text(text) if !needs_quotes(text) && (medium != Medium::Tokens || lexes(text)) => {
            text.into()
        }
        _ => quoted(glyph.text()).into(),
    }
}

/// Whether a glyph is sure to pass the lexer, the lints and rustfmt as bare tokens.
fn lexes(glyph: &str) -> bool {
    let inner = glyph.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(glyph);
    let is_name = !inner.starts_with(|c: char| c.is_ascii_digit())
        && inner.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let is_punctuation = inner.bytes().all(|byte| b"!%&*+,-.:;<=>?@^|~".contains(&byte));
    is_name || is_punctuation || is_number(inner) || inner == "#" || inner == "/"
}
