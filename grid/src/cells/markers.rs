//! Glyphs as types.
//!
//! A macro does not know the cell type, and `cargo check` evaluates no constants in functions. So a
//! macro passes a value of one marker type for each distinct glyph, and a legend implements a trait
//! for each glyph it has. There is a kind of marker for each wording, and the kinds are disjoint,
//! which lets `Option` take the dot for itself and pass the rest on.

use core::marker::PhantomData;

/// A bare `.`.
#[derive(Clone, Copy, Debug)]
pub struct Dot;

/// Any other glyph of one character.
#[derive(Clone, Copy, Debug)]
pub struct Char<const C: char>;

/// A longer integer, with the bits of the narrowest unsigned and signed type that hold it, or 0.
#[derive(Clone, Copy, Debug)]
pub struct Integer<const N: i128, const UNSIGNED: u8, const SIGNED: u8>;

/// Any other glyph, with the bits of the narrowest float that holds it or 0, and whether a `u128`
/// holds it.
#[derive(Clone, Copy, Debug)]
pub struct Word<W, const FLOAT: u8, const U128: bool>(PhantomData<W>);

impl<W, const FLOAT: u8, const U128: bool> Word<W, FLOAT, U128> {
    /// The one value.
    pub const VALUE: Self = Self(PhantomData);
}

/// The text of a [`Word`], which cannot be a constant parameter. A long one adds its hash.
#[derive(Clone, Copy, Debug)]
pub struct Letters<
    const A: char,
    const B: char = '\0',
    const C: char = '\0',
    const D: char = '\0',
    const E: char = '\0',
    const F: char = '\0',
    const G: char = '\0',
    const H: char = '\0',
    const HASH: u64 = 0,
>;

/// The legend has a bare `.`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no glyph '.'",
    label = "unknown glyph",
    note = "for empty cells use `Option<{Self}>`, in which `.` is `None`"
)]
pub trait HasDot {}

/// The legend has this [`Char`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no glyph {C}",
    label = "unknown glyph",
    note = "correct the cell, or add {C} to the `#[glyph(…)]` or `legend!` of the cell type"
)]
pub trait HasChar<const C: char> {}

/// The legend has this [`Integer`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no glyph \"{N}\"",
    label = "unknown glyph",
    note = "if this is several cells, put blanks between them; otherwise correct the cell, or add \"{N}\" to the `#[glyph(…)]` or `legend!` of the cell type"
)]
pub trait HasInteger<const N: i128, const UNSIGNED: u8, const SIGNED: u8> {}

/// The legend has this [`Word`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no such glyph",
    label = "unknown glyph",
    note = "the glyph is spelled with `{W}`",
    note = "if this is several cells, put blanks between them; otherwise correct the cell, or add it to the `#[glyph(…)]` or `legend!` of the cell type"
)]
pub trait HasWord<W, const FLOAT: u8, const U128: bool> {}

/// The integer type holds `N`, which needs this many bits.
#[diagnostic::on_unimplemented(
    message = "{N} is out of range for `{Self}`",
    label = "out of range",
    note = "correct the cell, or name a type that holds it before the picture, as in `grid! {{ i64: … }}`"
)]
pub trait Holds<const N: i128, const BITS: u8> {}

/// The number type has this [`Char`], which is a digit.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no glyph {C}",
    label = "not a number",
    note = "correct the cell, or name another cell type before the picture, as in `grid! {{ char: … }}`"
)]
pub trait HasDigit<const C: char> {}

/// A marker, or a tree of them, all of which legend `L` has.
pub trait GlyphsOf<L>: Copy {}

#[diagnostic::do_not_recommend]
impl<L> GlyphsOf<L> for () {}
impl<L, A: GlyphsOf<L>, B: GlyphsOf<L>> GlyphsOf<L> for (A, B) {}
impl<L: HasDot> GlyphsOf<L> for Dot {}
impl<L: HasChar<C>, const C: char> GlyphsOf<L> for Char<C> {}
impl<L: HasInteger<N, U, S>, const N: i128, const U: u8, const S: u8> GlyphsOf<L>
    for Integer<N, U, S>
{
}
impl<L: HasWord<W, F, U>, W: Copy, const F: u8, const U: bool> GlyphsOf<L> for Word<W, F, U> {}

#[diagnostic::do_not_recommend]
impl<L> HasDot for Option<L> {}
impl<L: HasChar<C>, const C: char> HasChar<C> for Option<L> {}
impl<L: HasInteger<N, U, S>, const N: i128, const U: u8, const S: u8> HasInteger<N, U, S>
    for Option<L>
{
}
#[diagnostic::do_not_recommend]
impl<L: HasWord<W, F, U>, W, const F: u8, const U: bool> HasWord<W, F, U> for Option<L> {}
