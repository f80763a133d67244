//! The impls of a legend that lists its glyphs: `bool`, a derived enum or a `legend!`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Drawn;

/// Appends a glyph, or `?` for none.
#[inline]
pub fn draw_glyph(glyph: Option<&str>, out: &mut String) -> Drawn {
    out.push_str(glyph.unwrap_or("?"));
    if glyph.is_some() { Drawn::Text } else { Drawn::Missing }
}

/// These glyphs in words.
#[must_use]
pub fn list_glyphs(glyphs: &[&str]) -> String {
    const MOST: usize = 24;
    let listed: Vec<_> =
        glyphs.iter().take(MOST).map(|glyph| grid_syntax::literal::quoted(glyph)).collect();
    format!("one of {}{}", listed.join(", "), if glyphs.len() > MOST { ", …" } else { "" })
}

/// Writes the impls for glyphs that have been checked. Each glyph comes with the name and the
/// arguments of its marker.
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    (variants $name:ident $([$($glyphs:tt)+] $variant:ident;)+) => {
        #[allow(deprecated)]
        const _: () = {
            $crate::__table!(@read $name, $name, $([$($glyphs)+] $name::$variant;)+);

            #[automatically_derived]
            impl $crate::__private::Draw<$name> for $name {
                #[inline]
                fn __draw(cell: &$name, out: &mut $crate::__private::String) -> $crate::__private::Drawn {
                    let glyph = match *cell {
                        $($name::$variant => $crate::__table!(@first $($glyphs)+),)+
                    };
                    $crate::__private::draw_glyph($crate::__private::Some(glyph), out)
                }
            }
        };
    };

    (values $name:ident $cell:ty, $([$($glyphs:tt)+] $constant:ident $value:expr;)+) => {
        const _: () = {
            $(const $constant: $cell = $value;)+
            $crate::__table!(@read $name, $cell, $([$($glyphs)+] $constant;)+);

            // `for<'a>` puts the bound off until it is used, so cells that cannot be compared can
            // still be read.
            #[automatically_derived]
            impl $crate::__private::Draw<$cell> for $name
            where
                for<'a> $cell: $crate::__private::PartialEq,
            {
                fn __draw(cell: &$cell, out: &mut $crate::__private::String) -> $crate::__private::Drawn {
                    $(if $crate::__private::PartialEq::eq(cell, &$constant) {
                        let glyph = $crate::__table!(@first $($glyphs)+);
                        return $crate::__private::draw_glyph($crate::__private::Some(glyph), out);
                    })+
                    $crate::__private::draw_glyph($crate::__private::None, out)
                }
            }
        };
    };

    // What stands in for a table with an error in it. It is never run.
    (stand_in variants $name:ident) => { $crate::__table!(stand_in values $name $name,); };
    (stand_in values $name:ident $cell:ty,) => {
        $crate::__table!(@has_all $name);
        $crate::__table!(@legend $name, $cell);
        impl $crate::__private::Parse<$cell> for $name {
            fn __parse(_: $crate::__private::Text<'_>) -> $crate::__private::Result<$cell, $crate::__private::Unread> {
                $crate::__private::Err($crate::__private::Unread::Unknown)
            }
            fn __known() -> $crate::__private::String {
                $crate::__private::String::new()
            }
        }
        impl $crate::__private::Draw<$cell> for $name {
            fn __draw(_: &$cell, _: &mut $crate::__private::String) -> $crate::__private::Drawn {
                $crate::__private::Drawn::Missing
            }
        }
        impl<__G> $crate::__private::Constant<$cell, __G> for $name {
            const __CELL: $cell = ::core::unreachable!();
        }
    };

    (@read $name:ty, $cell:ty, $([$($glyph:literal $marker:ident $arguments:tt)+] $value:expr;)+) => {
        $($($crate::__table!(@has $name, $marker $arguments);)+)+
        $crate::__table!(@legend $name, $cell);

        #[automatically_derived]
        impl $crate::__private::Parse<$cell> for $name {
            #[inline]
            fn __parse(glyph: $crate::__private::Text<'_>) -> $crate::__private::Result<$cell, $crate::__private::Unread> {
                match glyph.text() {
                    $($($glyph)|+ => $crate::__private::Ok($value),)+
                    _ => $crate::__private::Err($crate::__private::Unread::Unknown),
                }
            }

            fn __known() -> $crate::__private::String {
                $crate::__private::list_glyphs(&[$($($glyph),+),+])
            }
        }

        #[automatically_derived]
        impl<__G: $crate::__private::Spelled> $crate::__private::Constant<$cell, __G> for $name {
            const __CELL: $cell = 'cell: {
                $(if __G::GLYPH.is_among(&[$($glyph),+]) { break 'cell $value; })+
                $crate::__table!(@first $($value)+)
            };
        }
    };

    (@legend $name:ty, $cell:ty) => {
        #[automatically_derived]
        impl $crate::__private::Legend<$cell> for $name {
            type Alphabet = Self;

            fn __cell(glyph: $crate::__private::Text<'static>) -> $crate::__private::Option<$cell> {
                <Self as $crate::__private::Parse<$cell>>::__parse(glyph).ok()
            }
        }

        #[automatically_derived]
        impl $crate::__private::InConst for $name {
            type Checked = Self;
        }
    };

    (@first $first:tt $($rest:tt)*) => { $first };

    (@has $name:ty, Dot ()) => {
        impl $crate::__private::HasDot for $name {}
        impl $crate::__private::HasChar<'.'> for $name {}
    };
    (@has $name:ty, Char ($($arguments:tt)+)) => {
        impl $crate::__private::HasChar<$($arguments)+> for $name {}
    };
    (@has $name:ty, Integer ($($arguments:tt)+)) => {
        impl $crate::__private::HasInteger<$($arguments)+> for $name {}
    };
    (@has $name:ty, Word ($($arguments:tt)+)) => {
        impl $crate::__private::HasWord<$crate::__private::Letters $($arguments)+> for $name {}
    };
    (@has_all $name:ty) => {
        #[diagnostic::do_not_recommend]
        impl $crate::__private::HasDot for $name {}
        #[diagnostic::do_not_recommend]
        impl<const __C: $crate::__private::char> $crate::__private::HasChar<__C> for $name {}
        #[diagnostic::do_not_recommend]
        impl<const __N: $crate::__private::i128, const __U: $crate::__private::u8, const __S: $crate::__private::u8>
            $crate::__private::HasInteger<__N, __U, __S> for $name {}
        #[diagnostic::do_not_recommend]
        impl<__W, const __F: $crate::__private::u8, const __U: $crate::__private::bool>
            $crate::__private::HasWord<__W, __F, __U> for $name {}
    };
}
