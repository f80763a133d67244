//! Choices that wait until type inference has nothing more to say.
//!
//! A literal `0` has no type until something demands one, and becomes `i32` at the very end if
//! nothing does. So a macro passes `0` as a *selector*, and a trait has one impl for `i32`, which
//! holds only for the preferred choice, and one for `u8`, which always holds. Where inference rules
//! the preferred choice out, only the `u8` impl is left. Otherwise the selector falls back to `i32`,
//! and that impl makes the choice.

use alloc::string::String;
use core::fmt::{Debug, Write};

use super::{Drawn, Glyph};

// Pairs of default types, named for the cells of a picture: one for a cell, and one for the inside
// of an `Option<_>`, where the dots are `None`.

/// Only integers.
pub type Integers = (i32, i32);
/// Dots and single digits.
pub type DigitsAndDots = (char, i32);
/// Dots and integers.
pub type IntegersAndDots = (&'static str, i32);
/// Only single characters.
pub type Chars = (char, char);
/// Anything else.
pub type Words = (&'static str, &'static str);

/// Ties legend `L` to cell type `T`, and gives `T` one of defaults `D` if nothing else fixes it.
pub trait Pick<L, T, D>: Copy {}

/// A header names the legend, and the legend fixes the cell type.
impl<L, T, D> Pick<L, T, D> for () {}

/// The selector of an expected picture, which takes its type from the actual board.
#[derive(Clone, Copy, Debug)]
pub struct NoDefault;

impl<T, D> Pick<T, T, D> for NoDefault {}

impl<T, D, Outer: PickCell<T, D, Inner>, Inner: Copy> Pick<T, T, D> for (Outer, Inner) {}

/// Prefers the first default for `T`.
pub trait PickCell<T, D, Inner>: Copy {}

impl<Plain, InOption, Inner> PickCell<Plain, (Plain, InOption), Inner> for i32 {}
impl<T, Plain, InOption, Inner: PickInOption<T, InOption>> PickCell<T, (Plain, InOption), Inner>
    for u8
{
}

/// Prefers `Option` of the second default for `T`.
pub trait PickInOption<T, D> {}

impl<D> PickInOption<Option<D>, D> for i32 {}
impl<T, D> PickInOption<T, D> for u8 {}

/// Prefers to draw `T` with its glyphs, and otherwise draws it with `Debug`.
pub trait PickPen<T: Debug> {
    /// Draws a cell.
    fn pen(cell: &T, out: &mut String) -> Drawn;
}

impl<T: Debug + Glyph> PickPen<T> for i32 {
    fn pen(cell: &T, out: &mut String) -> Drawn {
        T::__draw(cell, out)
    }
}

impl<T: Debug> PickPen<T> for u8 {
    fn pen(cell: &T, out: &mut String) -> Drawn {
        // Whatever a failing `Debug` wrote is still the best there is.
        let _ = write!(out, "{cell:?}");
        Drawn::Missing
    }
}
