//! The glyphs of integers and floats.

use alloc::format;
use alloc::string::String;
use core::fmt::Write;

use grid_syntax::Glyph as Text;
use grid_syntax::number::{float, is_integer, is_number};

use super::constant::{Constant, Spelled};
use super::markers::{Char, HasChar, HasDigit, HasInteger, HasWord, Holds};
use super::{Draw, Drawn, Parse, Unread};
use crate::__table as table;

pub trait Digit {}

macro_rules! digits {
    ($($digit:literal)*) => { $(impl Digit for Char<$digit> {})* };
}

digits!('0' '1' '2' '3' '4' '5' '6' '7' '8' '9');

#[diagnostic::do_not_recommend]
impl<T, const C: char> HasDigit<C> for T where Char<C>: Digit {}

#[cold]
fn why_unread(text: &str) -> Unread {
    if is_integer(text) { Unread::OutOfRange } else { Unread::Unknown }
}

/// `$needs` is the parameter of [`HasInteger`] that applies, and `$bits` the values it may have.
macro_rules! integers {
    ($($type:ident $needs:ident [$($bits:tt)*])*) => {$(
        table!(@legend $type, $type);

        impl<const C: char> HasChar<C> for $type where Self: HasDigit<C> {}

        impl<const N: i128, const U: u8, const S: u8> HasInteger<N, U, S> for $type where Self: Holds<N, $needs> {}

        $(
            #[diagnostic::do_not_recommend]
            impl<const N: i128> Holds<N, $bits> for $type {}
        )*

        impl Parse<$type> for $type {
            #[inline(always)]
            fn __parse(glyph: Text<'_>) -> Result<Self, Unread> {
                let text = glyph.text();
                // `parse` takes `+1`, `01` and `-0` too.
                match (text.as_bytes(), text.parse()) {
                    ([b'1'..=b'9', ..] | [b'0'] | [b'-', b'1'..=b'9', ..], Ok(value)) => Ok(value),
                    _ => Err(why_unread(text)),
                }
            }

            fn __known() -> String {
                format!("an integer from {} to {}, with no `+` or leading zero", Self::MIN, Self::MAX)
            }
        }

        impl Draw<$type> for $type {
            #[inline]
            fn __draw(cell: &Self, out: &mut String) -> Drawn {
                out.push_str(itoa::Buffer::new().format(*cell));
                Drawn::Number
            }
        }

        impl<G: Spelled> Constant<$type, G> for $type {
            const __CELL: Self = match Self::from_str_radix(G::GLYPH.text, 10) {
                Ok(value) => value,
                Err(_) => 0,
            };
        }
    )*};
}

integers! {
    u8 U [8] u16 U [8 16] u32 U [8 16 32] u64 U [8 16 32 64] u128 U [8 16 32 64 128]
    i8 S [8] i16 S [8 16] i32 S [8 16 32] i64 S [8 16 32 64] i128 S [8 16 32 64 128]
}

#[cfg(target_pointer_width = "16")]
integers!(usize U [8 16] isize S [8 16]);
#[cfg(target_pointer_width = "32")]
integers!(usize U [8 16 32] isize S [8 16 32]);
#[cfg(target_pointer_width = "64")]
integers!(usize U [8 16 32 64] isize S [8 16 32 64]);

#[diagnostic::do_not_recommend]
impl<W, const F: u8> HasWord<W, F, true> for u128 {}

macro_rules! floats {
    ($($type:ident $field:ident [$($bits:tt)*])*) => {$(
        table!(@legend $type, $type);

        impl<const C: char> HasChar<C> for $type where Self: HasDigit<C> {}

        #[diagnostic::do_not_recommend]
        impl<const N: i128, const U: u8, const S: u8> HasInteger<N, U, S> for $type {}

        $(
            #[diagnostic::do_not_recommend]
            impl<W, const U: bool> HasWord<W, $bits, U> for $type {}
        )*

        impl Parse<$type> for $type {
            #[inline]
            fn __parse(glyph: Text<'_>) -> Result<Self, Unread> {
                match glyph.text() {
                    text if is_number(text) => float(text).ok_or(Unread::OutOfRange),
                    _ => Err(Unread::Unknown),
                }
            }

            fn __known() -> String {
                concat!("an `", stringify!($type), "` as Rust prints it, such as 2, -0.5 or inf").into()
            }
        }

        impl Draw<$type> for $type {
            fn __draw(cell: &Self, out: &mut String) -> Drawn {
                // Writing a float to a `String` cannot fail.
                let _ = write!(out, "{cell}");
                Drawn::Number
            }
        }

        impl<G: Spelled> Constant<$type, G> for $type {
            const __CELL: Self = Self::from_bits(G::GLYPH.$field);
        }
    )*};
}

floats!(f32 f32_bits [32] f64 f64_bits [32 64]);
