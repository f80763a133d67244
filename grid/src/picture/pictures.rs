//! The pictures of an assertion, as glyphs that have not yet become cells.

use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_syntax::literal::quoted;
use grid_syntax::script::Script;
use grid_syntax::{GlyphGrid, Layout, Size, Style, Symbol};

use crate::cells::{DynLegend, NoCell};
use crate::diff::Expect;
use crate::{FromGlyph, Grid};

/// Pictures, and the legend that builds and draws their cells. A cell is built each time it is needed,
/// so that the assertions do not require `T: Clone`.
#[derive(Debug)]
pub struct Pictures<T> {
    stored: Stored<T>,
    pub(crate) legend: DynLegend<T>,
}

#[derive(Debug)]
enum Stored<T> {
    Macro(Box<Script<'static>>, fn(Symbol<'static>) -> Result<T, NoCell>),
    Text(Vec<(GlyphGrid, Layout)>, fn(Symbol<'_>) -> Result<T, NoCell>),
}

impl<T> Pictures<T> {
    pub(super) fn of_script(
        script: Script<'static>,
        build: fn(Symbol<'static>) -> Result<T, NoCell>,
        legend: DynLegend<T>,
    ) -> Self {
        Self { stored: Stored::Macro(script.into(), build), legend }
    }

    pub(crate) fn of_text(glyph_grids: Vec<(GlyphGrid, Layout)>) -> Self
    where
        T: FromGlyph,
    {
        Self { stored: Stored::Text(glyph_grids, T::__parse), legend: DynLegend::of::<T>() }
    }

    pub(crate) fn len(&self) -> usize {
        match &self.stored {
            Stored::Macro(script, _) => script.pictures.len(),
            Stored::Text(glyph_grids, _) => glyph_grids.len(),
        }
    }

    pub(crate) fn script(&self) -> Option<&Script<'static>> {
        if let Stored::Macro(script, _) = &self.stored { Some(script) } else { None }
    }

    pub(crate) fn size(&self, n: usize) -> Size {
        match &self.stored {
            Stored::Macro(script, _) => script.pictures[n].0.size(),
            Stored::Text(glyph_grids, _) => glyph_grids[n].0.size(),
        }
    }

    pub(crate) fn glyphs(&self, n: usize) -> GlyphGrid {
        match &self.stored {
            Stored::Macro(script, _) => script.pictures[n].0.decode(),
            Stored::Text(glyph_grids, _) => glyph_grids[n].0.clone(),
        }
    }

    pub(crate) fn style(&self, n: usize) -> Style {
        match &self.stored {
            Stored::Macro(script, _) => script.pictures[n].1,
            Stored::Text(glyph_grids, _) => Style::text(glyph_grids[n].1),
        }
    }

    pub(crate) fn caption(&self, n: usize) -> Option<&'static str> {
        self.script()?.captions.get(n).copied()
    }

    pub(crate) fn has_patterns(&self) -> bool {
        let Some(script) = self.script() else { return false };
        script.pictures.iter().any(|(glyphs, _)| glyphs.symbols().any(self.legend.is_pattern))
    }

    /// The cells of picture `n`.
    #[track_caller]
    pub(crate) fn build(&self, n: usize) -> Grid<T> {
        match &self.stored {
            Stored::Macro(script, cell) => {
                build(self.size(n), script.pictures[n].0.symbols(), cell)
            }
            Stored::Text(glyph_grids, cell) => {
                build(self.size(n), glyph_grids[n].0.symbols(), cell)
            }
        }
    }

    /// What picture `n` asks of each cell. A pattern's value is not built.
    #[track_caller]
    pub(crate) fn expect(&self, n: usize) -> Grid<Expect<T>> {
        match &self.stored {
            Stored::Macro(script, cell) => {
                build(self.size(n), script.pictures[n].0.symbols(), &|symbol| {
                    let is_pattern = (self.legend.is_pattern)(symbol);
                    Ok(if is_pattern {
                        Expect::Pattern(symbol)
                    } else {
                        Expect::Value(cell(symbol)?)
                    })
                })
            }
            Stored::Text(glyph_grids, cell) => {
                build(self.size(n), glyph_grids[n].0.symbols(), &|symbol| {
                    Ok(Expect::Value(cell(symbol)?))
                })
            }
        }
    }
}

impl<T> Clone for Pictures<T> {
    fn clone(&self) -> Self {
        let stored = match &self.stored {
            Stored::Macro(script, cell) => Stored::Macro(script.clone(), *cell),
            Stored::Text(glyph_grids, cell) => Stored::Text(glyph_grids.clone(), *cell),
        };
        Self { stored, legend: self.legend }
    }
}

/// The grid of these symbols.
///
/// # Panics
///
/// At a glyph that the compiler could not check: a pattern that builds nothing in a frame that is
/// iterated, or one of too many distinct glyphs.
#[track_caller]
pub(super) fn build<'a, C>(
    size: Size,
    symbols: impl Iterator<Item = Symbol<'a>>,
    cell: &dyn Fn(Symbol<'a>) -> Result<C, NoCell>,
) -> Grid<C> {
    let mut cells = Vec::with_capacity(size.area());
    for symbol in symbols {
        match cell(symbol) {
            Ok(cell) => cells.push(cell),
            Err(why) => refuse(symbol, why),
        }
    }
    Grid::from_vec(size.cols, size.rows, cells).expect("the parser has counted the cells")
}

#[track_caller]
fn refuse(symbol: Symbol<'_>, why: NoCell) -> ! {
    match why {
        NoCell::NoValue => panic!(
            "the glyph {} has no value, so it can only be used in an expected picture",
            quoted(symbol.text())
        ),
        _ => panic!("the cell type has no glyph {:?}", symbol.text()),
    }
}
