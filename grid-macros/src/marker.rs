//! Each glyph as a type, so that the compiler can check it against a cell type it infers.
//! The types and traits are declared in the library, in `cells/markers.rs`.

use grid_syntax::Glyph;
use grid_syntax::number::{float, is_integer, is_number};
use grid_syntax::text::hash;
use proc_macro::{Literal, TokenTree};

use crate::code::Code;

/// The characters that the library's `Letters` holds before it needs a hash.
const LETTERS: usize = 8;

#[derive(Clone, Copy)]
pub enum Marker<'a> {
    /// A bare `.`.
    Dot,
    Char(char),
    /// With the bits of the narrowest unsigned and signed type that hold it, or 0 for none.
    Integer {
        value: i128,
        unsigned: u8,
        signed: u8,
    },
    /// With the bits of the narrowest float that holds it or 0, and whether a `u128` does.
    Word {
        text: &'a str,
        float: u8,
        is_u128: bool,
    },
}

impl<'a> Marker<'a> {
    pub fn of(glyph: Glyph<'a>) -> Self {
        let Glyph::Text(text) = glyph else { return Self::Char('.') };
        let mut chars = text.chars();
        match (chars.next(), chars.next()) {
            (Some('.'), None) => return Self::Dot,
            (Some(only), None) => return Self::Char(only),
            _ => {}
        }
        if let (true, Ok(value)) = (is_integer(text), text.parse::<i128>()) {
            let narrowest = |bits: u32| bits.next_power_of_two().max(8) as u8;
            let bits = i128::BITS - value.max(!value).leading_zeros();
            let unsigned = if value < 0 { 0 } else { narrowest(bits) };
            return Self::Integer { value, unsigned, signed: narrowest(bits + 1) };
        }
        let float = match is_number(text) {
            true if float::<f32>(text).is_some() => 32,
            true if float::<f64>(text).is_some() => 64,
            _ => 0,
        };
        Self::Word { text, float, is_u128: is_integer(text) && text.parse::<u128>().is_ok() }
    }

    /// A built-in cell type takes all the glyphs of one class, or none of them.
    pub fn class(self) -> [u8; 3] {
        match self {
            Self::Dot => [0; 3],
            Self::Char(c) => [1, u8::from(c.is_ascii_digit()), 0],
            Self::Integer { unsigned, signed, .. } => [2, unsigned, signed],
            Self::Word { float, is_u128, .. } => [3, float, u8::from(is_u128)],
        }
    }

    /// The name of the marker's type, which with `Has` before it is the name of its trait.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dot => "Dot",
            Self::Char(_) => "Char",
            Self::Integer { .. } => "Integer",
            Self::Word { .. } => "Word",
        }
    }

    /// Writes the one value of the marker's type.
    pub fn value(self, krate: &[TokenTree], code: &mut Code) {
        code.private(krate, self.name());
        if !matches!(self, Self::Dot) {
            code.punct("::").punct("<");
            if let Self::Word { .. } = self {
                code.private(krate, "Letters");
            }
            self.arguments(code);
            code.punct(">");
        }
        if let Self::Word { .. } = self {
            code.punct("::").word("VALUE");
        }
    }

    /// Writes the generic arguments of the type and of the trait. Those of a word go on from
    /// `Letters`, whose path the caller writes.
    pub fn arguments(self, code: &mut Code) {
        match self {
            Self::Dot => code,
            Self::Char(c) => code.literal(Literal::character(c)),
            Self::Integer { value, unsigned, signed } => {
                code.literal(Literal::i128_unsuffixed(value)).punct(",");
                code.number(unsigned.into()).punct(",").number(signed.into())
            }
            Self::Word { text, float, is_u128 } => {
                let spelled_out =
                    (1..=LETTERS).contains(&text.chars().count()) && !text.contains('\0');
                let padding = std::iter::repeat_n('\0', if spelled_out { 0 } else { LETTERS });
                code.punct("<");
                for c in text.chars().chain(padding).take(LETTERS) {
                    code.literal(Literal::character(c)).punct(",");
                }
                if !spelled_out {
                    code.number(hash(text.as_bytes()));
                }
                code.punct(">").punct(",").number(float.into()).punct(",");
                code.word(if is_u128 { "true" } else { "false" })
            }
        };
    }
}
