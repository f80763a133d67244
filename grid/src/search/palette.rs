//! The cells that a search makes its boards from.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_syntax::Symbol;

use crate::Glyph;
use crate::cells::{Draw, DynLegend, NoCell, Parse};

/// The cells of a search, from the simplest on. The first counts as the empty cell.
///
/// | Argument | Cells |
/// |---|---|
/// | `[false, true]`, or a `Vec` | these values of a type that has glyphs |
/// | `Legend` | its plain entries, then its patterns that have a value, then 0 to 3 if it has numbers |
/// | `Some(Legend)` | `None`, and then the same in `Some` |
/// | `(Legend, [values])` | these values, drawn with that legend |
///
/// Do not implement this trait, because its method is hidden and can change in any release.
#[diagnostic::on_unimplemented(
    message = "a search cannot draw `{T}` cells from `{Self}`",
    note = "pass the unit struct of a `legend!`, an array of cells that have glyphs, or `(Legend, [values])`",
    note = "for cells in an `Option`, pass `Some(Legend)`; the size of the boards goes in `.random(cols, rows)`"
)]
pub trait Palette<T> {
    #[doc(hidden)]
    fn __choices(self) -> Choices<T>;
}

/// A legend that lists the glyphs which build a value.
#[doc(hidden)]
pub trait Listed<T>: Parse<T> {
    const __GLYPHS: &'static [&'static str];

    /// The legend as the header of a picture.
    fn __header() -> String;
}

type ParseGlyph<T> = fn(Symbol<'_>) -> Result<T, NoCell>;

/// A [`Palette`], with its type erased.
#[derive(Debug)]
#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "there is no search"))]
pub struct Choices<T> {
    pub(super) cells: Vec<Choice<T>>,
    pub(super) legend: DynLegend<T>,
    /// These two are `None` if the cell type has glyphs of its own.
    pub(super) header: Option<String>,
    parse: Option<ParseGlyph<T>>,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "there is no search"))]
pub(super) enum Choice<T> {
    Value(T),
    /// A glyph of a legend. It is built again for each cell, because a pattern can give a new id each time.
    Glyph(Symbol<'static>, ParseGlyph<T>),
}

impl<T> Choices<T> {
    /// The entries of legend `L`.
    #[must_use]
    pub fn of_legend<L: Listed<T> + Draw<T>>() -> Self {
        Self::of_glyphs::<L>(L::__GLYPHS.iter().map(|glyph| Symbol::Text(glyph)), L::__header())
    }

    fn of_glyphs<L: Parse<T> + Draw<T>>(
        symbols: impl Iterator<Item = Symbol<'static>>,
        header: String,
    ) -> Self {
        Self {
            cells: symbols.map(|symbol| Choice::Glyph(symbol, L::__parse)).collect(),
            legend: DynLegend::of::<L>(),
            header: Some(header),
            parse: Some(L::__parse),
        }
    }
}

#[cfg(feature = "std")]
impl<T: Clone> Choices<T> {
    pub(super) fn value(&self, index: usize) -> T {
        match &self.cells[index] {
            Choice::Value(value) => value.clone(),
            Choice::Glyph(symbol, build) => build(*symbol).expect("a listed glyph builds a value"),
        }
    }

    /// Keeps the first cell of each value, so that different samples are different boards.
    pub(super) fn without_repeats(mut self) -> Self
    where
        T: PartialEq,
    {
        let values: Vec<T> = (0..self.cells.len()).map(|index| self.value(index)).collect();
        for (index, value) in values.iter().enumerate().rev() {
            if values[..index].contains(value) {
                self.cells.remove(index);
            }
        }
        self
    }

    pub(super) fn draw(&self, index: usize, out: &mut String) -> crate::cells::Drawn {
        match &self.cells[index] {
            Choice::Value(value) => (self.legend.draw)(value, out),
            Choice::Glyph(symbol, _) => crate::cells::Drawn::of_symbol(*symbol, out),
        }
    }

    /// The cells that a picture of this board would build, or `None` if no picture can show it.
    pub(super) fn rebuild(&self, board: &crate::diff::Seen<'_, T>) -> Option<crate::Grid<T>> {
        let glyphs = board.frame(self.legend)?.glyphs;
        let cells: Vec<T> = match self.parse {
            Some(parse) => glyphs.symbols().map(parse).collect::<Result<_, _>>().ok()?,
            None => board.cells.iter().map(|&cell| cell.clone()).collect(),
        };
        crate::Grid::from_vec(glyphs.size().cols, glyphs.size().rows, cells).ok()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Glyph> Palette<T> for Vec<T> {
    fn __choices(self) -> Choices<T> {
        let cells = self.into_iter().map(Choice::Value).collect();
        Choices { cells, legend: DynLegend::of::<T>(), header: None, parse: None }
    }
}

#[diagnostic::do_not_recommend]
impl<T: Glyph, const N: usize> Palette<T> for [T; N] {
    fn __choices(self) -> Choices<T> {
        Vec::from(self).__choices()
    }
}

#[diagnostic::do_not_recommend]
impl<L: Listed<T> + Draw<T>, T> Palette<Option<T>> for Option<L> {
    fn __choices(self) -> Choices<Option<T>> {
        let inner = L::__GLYPHS.iter().map(|glyph| Symbol::quoted(glyph));
        Choices::of_glyphs::<Self>(
            [Symbol::Text(".")].into_iter().chain(inner),
            format!("Option<{}>", L::__header()),
        )
    }
}

#[diagnostic::do_not_recommend]
impl<L: Palette<T>, T, const N: usize> Palette<T> for (L, [T; N]) {
    fn __choices(self) -> Choices<T> {
        let (legend, values) = self;
        Choices { cells: values.into_iter().map(Choice::Value).collect(), ..legend.__choices() }
    }
}
