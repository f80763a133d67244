//! The glyphs of `bool`, `char`, strings and `Option`.

use alloc::string::String;

use grid_syntax::Glyph as Text;

use super::constant::{Constant, InConst, Spelled};
use super::markers::{HasChar, HasDot};
use super::table::draw_glyph;
use super::{Draw, Drawn, Legend, Parse, Unread};
use crate::__table as table;

table!(@read bool, bool, ["#" Char('#') "1" Char('1')] true; ["." Dot() "0" Char('0')] false;);

impl Draw<bool> for bool {
    #[inline]
    fn __draw(cell: &bool, out: &mut String) -> Drawn {
        out.push(if *cell { '#' } else { '.' });
        Drawn::Text
    }
}

table!(@legend char, char);

#[diagnostic::do_not_recommend]
impl HasDot for char {}
#[diagnostic::do_not_recommend]
impl<const C: char> HasChar<C> for char {}

impl Parse<char> for char {
    #[inline]
    fn __parse(glyph: Text<'_>) -> Result<char, Unread> {
        match glyph.text().as_bytes() {
            &[byte] => Ok(byte.into()),
            _ => glyph.text().parse().map_err(|_| Unread::Unknown),
        }
    }

    fn __known() -> String {
        "one `char`; longer glyphs need `String` cells".into()
    }
}

impl Draw<char> for char {
    #[inline]
    fn __draw(cell: &char, out: &mut String) -> Drawn {
        out.push(*cell);
        Drawn::Text
    }
}

impl<G: Spelled> Constant<char, G> for char {
    const __CELL: char = G::GLYPH.first_char;
}

table!(@has_all &str);

#[diagnostic::do_not_recommend]
impl<'a> Legend<&'a str> for &'a str {
    type Alphabet = Self;

    fn __cell(glyph: Text<'static>) -> Option<Self> {
        Some(glyph.text())
    }
}

impl<'a> Draw<&'a str> for &'a str {
    #[inline]
    fn __draw(cell: &Self, out: &mut String) -> Drawn {
        draw_glyph(Some(cell), out)
    }
}

#[diagnostic::do_not_recommend]
impl InConst for &str {
    type Checked = Self;
}

impl<'a, G: Spelled> Constant<&'a str, G> for &'a str {
    const __CELL: Self = G::GLYPH.text;
}

table!(@has_all String);

#[diagnostic::do_not_recommend]
impl Legend<String> for String {
    type Alphabet = Self;

    fn __cell(glyph: Text<'static>) -> Option<Self> {
        Some(glyph.text().into())
    }
}

impl Parse<String> for String {
    #[inline]
    fn __parse(glyph: Text<'_>) -> Result<Self, Unread> {
        Ok(glyph.text().into())
    }

    fn __known() -> String {
        "any text".into()
    }
}

impl Draw<String> for String {
    #[inline]
    fn __draw(cell: &Self, out: &mut String) -> Drawn {
        draw_glyph(Some(cell), out)
    }
}

impl<L: Legend<T>, T> Legend<Option<T>> for Option<L> {
    type Alphabet = Option<L::Alphabet>;

    fn __cell(glyph: Text<'static>) -> Option<Option<T>> {
        if matches!(glyph, Text::Text(".")) { Some(None) } else { L::__cell(glyph).map(Some) }
    }
}

impl<L: Parse<T>, T> Parse<Option<T>> for Option<L> {
    #[inline]
    fn __parse(glyph: Text<'_>) -> Result<Option<T>, Unread> {
        if matches!(glyph, Text::Text(".")) { Ok(None) } else { L::__parse(glyph).map(Some) }
    }

    fn __known() -> String {
        alloc::format!("'.' or {}", L::__known())
    }
}

impl<L: Draw<T>, T> Draw<Option<T>> for Option<L> {
    #[inline]
    fn __draw(cell: &Option<T>, out: &mut String) -> Drawn {
        let start = out.len();
        match cell.as_ref().map(|inner| L::__draw(inner, out)) {
            None => {
                out.push('.');
                Drawn::None
            }
            // The outer `Option` has taken the dot, so `Some(None)` has no glyph.
            Some(Drawn::None) => {
                out.truncate(start);
                draw_glyph(None, out)
            }
            Some(Drawn::Text) if out.as_bytes()[start..] == *b"." => Drawn::QuotedDot,
            Some(drawn) => drawn,
        }
    }
}
