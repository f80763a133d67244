//! Cell types and their glyphs.
//!
//! The hidden traits here are implemented by a *legend*: a type that stands for one way of drawing
//! cells of type `T`. A type with glyphs is its own legend, and `Option` of a legend is a legend.

mod builtin;
pub mod constant;
pub mod markers;
mod numbers;
pub mod pick;
pub mod table;

use alloc::string::String;

use grid_syntax::Glyph as Text;

/// A cell type that has glyphs, so that a grid of it can be printed.
///
/// | Type | Glyphs |
/// |---|---|
/// | integers, floats | as Rust prints them |
/// | `char`, `&str`, `String` | themselves |
/// | `bool` | `#` and `.`; `1` and `0` are read too |
/// | `Option<T>` | `.` is `None`, and the rest are `T`'s |
/// | an enum without fields | from [`#[derive(Glyph)]`](derive@crate::Glyph) |
///
/// Any other type gets its glyphs from a [`legend!`](crate::legend). The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no glyphs",
    note = "derive `grid::Glyph` for an enum without fields, or draw the cells with a `legend!` or `display_with`"
)]
pub trait Glyph: Draw<Self> + Sized {}

#[diagnostic::do_not_recommend]
impl<T: Draw<T>> Glyph for T {}

/// A cell type that can be parsed at run time: every [`Glyph`](trait@Glyph) but `&str`. The trait
/// is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be parsed from glyphs",
    note = "derive `grid::Glyph` for an enum without fields, parse with a `legend!`, or use `String` for `&str`"
)]
pub trait FromGlyph: Glyph + Parse<Self> {}

#[diagnostic::do_not_recommend]
impl<T: Glyph + Parse<T>> FromGlyph for T {}

/// Reads the cells of a macro's picture.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` gives no glyphs to the cells of this picture",
    label = "no glyphs",
    note = "derive `grid::Glyph` for an enum without fields; for any other type, write a `legend!` and name it before the picture, as in `grid! {{ MyLegend: … }}`"
)]
pub trait Legend<T> {
    /// The legend again. Every other bound is put on this type, so where there is no legend the
    /// compiler gives one error and stops.
    type Alphabet;

    fn __cell(glyph: Text<'static>) -> Option<T>;
}

/// Reads cells from text that does not last.
#[doc(hidden)]
pub trait Parse<T> {
    fn __parse(glyph: Text<'_>) -> Result<T, Unread>;

    /// The end of the sentence "a cell is …".
    fn __known() -> String;
}

/// Why a glyph was not read.
#[derive(Clone, Copy, Debug)]
pub enum Unread {
    /// It is no glyph of the type.
    Unknown,
    /// It is a number that the type cannot hold.
    OutOfRange,
}

/// Draws cells.
#[doc(hidden)]
pub trait Draw<T> {
    /// Appends the glyph, without quotes.
    fn __draw(cell: &T, out: &mut String) -> Drawn;
}

/// [`Draw`] as a value.
pub(crate) type Pen<T> = fn(&T, &mut String) -> Drawn;

/// What kind of text was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    /// A number, which never needs quotes.
    Number,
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
    /// The glyph, given the text that was drawn.
    pub(crate) fn glyph(self, text: &str) -> Text<'_> {
        if self == Self::QuotedDot { Text::QuotedDot } else { Text::Text(text) }
    }
}
