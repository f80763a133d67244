//! Cells as constants, for `grid_array!`.

use core::marker::PhantomData;

use super::Legend;
use super::markers::GlyphsOf;
use super::pick::Pick;

/// A glyph, with the readings of it that a constant cannot work out for itself.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Spelling {
    pub text: &'static str,
    pub is_bare_dot: bool,
    pub first_char: char,
    pub f32_bits: u32,
    pub f64_bits: u64,
}

impl Spelling {
    /// Whether this is one of these glyphs.
    #[must_use]
    pub const fn is_among(self, mut glyphs: &[&str]) -> bool {
        while let [glyph, others @ ..] = glyphs {
            let (mut a, mut b) = (self.text.as_bytes(), glyph.as_bytes());
            while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b)
                && *x == *y
            {
                (a, b) = (a_rest, b_rest);
            }
            if a.is_empty() && b.is_empty() {
                return true;
            }
            glyphs = others;
        }
        false
    }
}

/// A type that stands for one glyph.
pub trait Spelled {
    /// The glyph.
    const GLYPH: Spelling;
}

/// Declares a type that stands for one glyph.
#[doc(hidden)]
#[macro_export]
macro_rules! __spelling {
    ($name:ident $text:tt $is_bare_dot:tt $first_char:tt $f32_bits:tt $f64_bits:tt) => {
        struct $name;
        impl $crate::__private::Spelled for $name {
            const GLYPH: $crate::__private::Spelling = $crate::__private::Spelling {
                text: $text,
                is_bare_dot: $is_bare_dot,
                first_char: $first_char,
                f32_bits: $f32_bits,
                f64_bits: $f64_bits,
            };
        }
    };
}

/// A legend's cell for glyph `G`.
pub trait Constant<T, G> {
    /// The cell. The markers report unknown glyphs, so for those it is any value and never a panic:
    /// the compiler evaluates it even for the dot of an `Option`.
    const __CELL: T;
}

/// A legend whose cells can be constants.
#[diagnostic::on_unimplemented(
    message = "`grid_array!` cannot make `{Self}` cells, because they cannot be constants",
    note = "use `&str` cells, or convert a `grid!` with `try_into()`"
)]
pub trait InConst {
    /// The legend again, so that a failure gives one error and not one for each cell.
    type Checked;
}

impl<L: InConst> InConst for Option<L> {
    type Checked = Option<L::Checked>;
}

impl<L: Constant<T, G>, T, G: Spelled> Constant<Option<T>, G> for Option<L> {
    const __CELL: Option<T> = if G::GLYPH.is_bare_dot { None } else { Some(L::__CELL) };
}

/// Makes constant cells with legend `L`.
#[derive(Debug)]
pub struct Palette<L, T>(PhantomData<fn(L) -> T>);

/// Infers the cell type and checks the glyphs, as `grid` does.
pub const fn palette<L, T, D, A, C>(
    _selector: impl Pick<L, T, D>,
    _markers: impl GlyphsOf<A>,
) -> Palette<C, T>
where
    L: Legend<T, Alphabet = A>,
    A: InConst<Checked = C>,
{
    Palette(PhantomData)
}

impl<L, T> Palette<L, T> {
    /// The cell of glyph `G`.
    #[must_use]
    pub const fn cell<G>(&self) -> T
    where
        L: Constant<T, G>,
    {
        L::__CELL
    }

    /// Gives the rows their type, even when there are none.
    pub const fn array<const W: usize, const H: usize>(&self, rows: [[T; W]; H]) -> [[T; W]; H] {
        rows
    }

    /// An array for an editor to show. The argument does not build.
    #[must_use]
    pub const fn placeholder<const W: usize, const H: usize>(&self, _never: &str) -> [[T; W]; H] {
        unreachable!()
    }
}
