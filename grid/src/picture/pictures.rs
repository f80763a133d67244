//! The pictures of an assertion, as glyphs that have not yet become cells.

use alloc::vec::Vec;

use grid_syntax::{Form, Layout, Notation, Sketch, Style, Symbol};

use super::embedded::{RawScript, Script, build};
use crate::Grid;
use crate::cells::fallback::Pick;
use crate::cells::markers::Found;
use crate::cells::{Draw, NoCell, Painter, Table};

/// What an expected picture asks of one cell.
#[derive(Clone, Copy)]
pub(crate) enum Expect<T> {
    Value(T),
    Pattern(Symbol<'static>),
}

impl<T> Expect<T> {
    pub fn as_ref(&self) -> Expect<&T> {
        match self {
            Self::Value(value) => Expect::Value(value),
            Self::Pattern(symbol) => Expect::Pattern(*symbol),
        }
    }
}

/// Pictures, and the legend that reads and draws their cells. Building a cell again where it is
/// needed spares the assertions `T: Clone`.
#[derive(Debug)]
pub struct Pictures<T> {
    origin: Stored<T>,
    pub(crate) painter: Painter<T>,
}

#[derive(Debug)]
enum Stored<T> {
    Macro(Script, fn(Symbol<'static>) -> Result<T, NoCell>),
    Text(Vec<(Sketch, Layout)>, fn(Symbol<'_>) -> Result<T, NoCell>),
}

/// Keeps the pictures of `frames!`, or of a `grid!` in an assertion.
pub fn pictures<L, T, A, O, C: Draw<T>, const D: usize, const N: usize>(
    _selector: impl Pick<L, T>,
    table: Table<L, T, A, O, C>,
    _dot: [Found<A, C>; D],
    _glyphs: [Found<A, O>; N],
    script: RawScript,
) -> Pictures<T> {
    Pictures { origin: Stored::Macro(Script(script), table.build), painter: Painter::of::<C>() }
}

impl<T> Pictures<T> {
    pub(super) fn of_text(sketches: Vec<(Sketch, Layout)>) -> Self
    where
        T: crate::FromGlyph,
    {
        Self { origin: Stored::Text(sketches, T::__parse), painter: Painter::of::<T>() }
    }

    pub(crate) fn len(&self) -> usize {
        match &self.origin {
            Stored::Macro(script, _) => script.len(),
            Stored::Text(sketches, _) => sketches.len(),
        }
    }

    pub(crate) fn size(&self, n: usize) -> (usize, usize) {
        match &self.origin {
            Stored::Macro(script, _) => script.size(n),
            Stored::Text(sketches, _) => sketches[n].0.size(),
        }
    }

    pub(crate) fn script(&self) -> Option<Script> {
        match self.origin {
            Stored::Macro(script, _) => Some(script),
            Stored::Text(..) => None,
        }
    }

    /// Picture `n` as it is written.
    pub(crate) fn written(&self, n: usize) -> (Sketch, Style, Notation<'static>) {
        match &self.origin {
            Stored::Macro(script, _) => script.written(n),
            Stored::Text(sketches, _) => (
                sketches[n].0.clone(),
                Style { form: Form::Text, layout: sketches[n].1 },
                Notation::PLAIN,
            ),
        }
    }

    pub(super) fn has_patterns(&self) -> bool {
        self.script().is_some_and(|script| {
            (0..script.len()).any(|n| script.symbols(n).any(self.painter.is_pattern))
        })
    }

    /// The cells of picture `n`.
    #[track_caller]
    pub(crate) fn build(&self, n: usize) -> Grid<T> {
        match &self.origin {
            Stored::Macro(script, cell) => build(script.size(n), &mut script.symbols(n), cell),
            Stored::Text(sketches, cell) => {
                build(sketches[n].0.size(), &mut sketches[n].0.symbols(), cell)
            }
        }
    }

    /// What picture `n` asks of each cell. A pattern's value is not built.
    #[track_caller]
    pub(crate) fn expect(&self, n: usize) -> Grid<Expect<T>> {
        let Stored::Macro(script, cell) = &self.origin else {
            return self.build(n).map(Expect::Value);
        };
        let expect = |symbol| {
            if (self.painter.is_pattern)(symbol) {
                Ok(Expect::Pattern(symbol))
            } else {
                cell(symbol).map(Expect::Value)
            }
        };
        build(script.size(n), &mut script.symbols(n), &expect)
    }
}

impl<T> Clone for Pictures<T> {
    fn clone(&self) -> Self {
        let origin = match &self.origin {
            Stored::Macro(script, cell) => Stored::Macro(*script, *cell),
            Stored::Text(sketches, cell) => Stored::Text(sketches.clone(), *cell),
        };
        Self { origin, painter: self.painter }
    }
}
