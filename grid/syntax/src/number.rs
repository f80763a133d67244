//! Which glyphs are numbers. The macros and run time must agree on this.

use core::str::FromStr;

/// The number of digits that `text` starts with.
pub(crate) fn leading_digits(text: &str) -> usize {
    text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())
}

/// The number of digits that `text` ends with.
pub fn trailing_digits(text: &str) -> usize {
    text.len() - text.trim_end_matches(|c: char| c.is_ascii_digit()).len()
}

/// Whether `text` is one or more digits.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && leading_digits(text) == text.len()
}

/// Whether a glyph is an integer as Rust prints it: no `+`, no leading zero and no `-0`.
pub fn is_integer(glyph: &str) -> bool {
    let digits = glyph.strip_prefix('-').unwrap_or(glyph);
    glyph == "0" || (is_digits(digits) && !digits.starts_with('0'))
}

/// Whether a glyph is an integer, or a float as `{}` or `{:?}` prints it.
pub fn is_number(glyph: &str) -> bool {
    let magnitude = glyph.strip_prefix('-').unwrap_or(glyph);
    let (mantissa, exponent) = magnitude.split_once('e').unwrap_or((magnitude, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let finite =
        is_digits(whole) && is_integer(whole) && is_digits(fraction) && is_integer(exponent);
    finite || magnitude == "inf" || glyph == "NaN"
}

/// The value of a number, unless it is too large for `F`.
pub fn float<F: FromStr + Copy + Into<f64>>(number: &str) -> Option<F> {
    number.parse().ok().filter(|&value: &F| !value.into().is_infinite() || number.ends_with("inf"))
}
