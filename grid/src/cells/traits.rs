//! The traits of cell types and legends.

use alloc::string::String;
use core::marker::PhantomData;

use grid_syntax::Symbol;

/// A cell type that has glyphs, so that a grid of it can be printed. A glyph is the text that stands
/// for a cell in a picture.
///
/// | Type | Glyphs |
/// |---|---|
/// | integers, floats | as Rust prints them |
/// | `char`, `&str`, `String` | themselves |
/// | `bool` | `#` and `.`; `1` and `0` are accepted too |
/// | `Option<T>` | `.` is `None`, and each glyph of `T` is a `Some` |
/// | an enum without fields | from [`#[derive(Glyph)]`](derive@crate::Glyph) |
///
/// Any other type gets its glyphs from a [`legend!`](crate::legend). Only the derive implements this trait
/// for a type of yours, and its supertrait can change in any release.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no glyphs",
    note = "derive `grid::Glyph` for an enum without fields, or draw the cells with a `legend!` or `display_with`"
)]
pub trait Glyph: Draw<Self> + Sized {}

#[diagnostic::do_not_recommend]
impl<T: Draw<T>> Glyph for T {}

/// A cell type that can be parsed at run time: every [`Glyph`](trait@Glyph) but `&str`. The derive
/// implements it along with that trait.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be parsed from glyphs",
    note = "derive `grid::Glyph` for an enum without fields, parse with a `legend!`, or use `String` for `&str`"
)]
pub trait FromGlyph: Glyph + Parse<Self> {}

#[diagnostic::do_not_recommend]
impl<T: Glyph + Parse<T>> FromGlyph for T {}

/// Builds the cells of a macro's picture.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` gives no glyphs to the cells of this picture",
    label = "no glyphs",
    note = "name a `legend!` before the picture, as in `grid! {{ MyLegend: … }}`; or, for an enum without fields, derive `grid::Glyph`"
)]
pub trait HasGlyphs<T>: Sized {
    /// A type whose name lists the glyphs, for error messages.
    type Alphabet;
    /// The legend inside any `Option`s.
    type Inner;
    /// The legend again. Every other bound is put on this type, so where there is no legend the
    /// compiler gives one error and stops.
    type Checked;

    /// A macro names this, and not a bound, since a path's error has no notes about bounds.
    const __TABLE: Table<Self, T, Self::Alphabet, Self::Inner, Self::Checked> =
        Table { build: Self::__build, types: PhantomData };

    fn __build(symbol: Symbol<'static>) -> Result<T, NoCell>;
}

/// Legend `L` as a value, with the types of [`HasGlyphs`].
#[derive(Debug)]
pub struct Table<L, T, Alphabet, Inner, Checked> {
    pub(crate) build: fn(Symbol<'static>) -> Result<T, NoCell>,
    types: PhantomData<(L, Alphabet, Inner, Checked)>,
}

/// The glyphs that stand for many values.
#[doc(hidden)]
pub trait Patterns<T> {
    fn __is_pattern(_: Symbol<'_>) -> bool {
        false
    }

    fn __fits(_: Symbol<'_>, _: &T) -> bool {
        false
    }
}

/// Builds cells from text at run time.
#[doc(hidden)]
pub trait Parse<T>: Patterns<T> {
    fn __parse(symbol: Symbol<'_>) -> Result<T, NoCell>;

    /// The end of the sentence "a cell is …".
    fn __known() -> String;
}

/// Why a glyph gave no cell.
#[derive(Clone, Copy, Debug)]
pub enum NoCell {
    /// The type has no such glyph.
    UnknownGlyph,
    /// It is a number that the type cannot hold.
    OutOfRange,
    /// It is a pattern without a value.
    NoValue,
}

/// Draws cells.
#[doc(hidden)]
pub trait Draw<T>: Patterns<T> {
    /// Appends the glyph, without quotes.
    fn __draw(cell: &T, out: &mut String) -> Drawn;
}

/// What kind of text was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    /// Any glyph.
    Text,
    /// The `.` of `None`.
    None,
    /// The `.` of a `Some`.
    QuotedDot,
    /// Something for people to read, in place of a glyph that the value lacks.
    Missing,
}

impl Drawn {
    /// Appends the text of a symbol.
    pub(crate) fn of_symbol(symbol: Symbol<'_>, out: &mut String) -> Self {
        out.push_str(symbol.text());
        if symbol == Symbol::QuotedDot { Self::QuotedDot } else { Self::Text }
    }
}

/// A legend's [`Draw`] and [`Patterns`] impls as function pointers, so that its type can be forgotten.
#[derive(Debug)]
pub struct DynLegend<T> {
    pub(crate) draw: fn(&T, &mut String) -> Drawn,
    pub(crate) is_pattern: fn(Symbol<'_>) -> bool,
    pub(crate) fits: fn(Symbol<'_>, &T) -> bool,
}

impl<T> DynLegend<T> {
    pub(crate) fn of<L: Draw<T>>() -> Self {
        Self { draw: L::__draw, is_pattern: L::__is_pattern, fits: L::__fits }
    }
}

impl<T> Clone for DynLegend<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for DynLegend<T> {}
