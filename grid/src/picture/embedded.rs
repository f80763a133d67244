//! What a macro leaves of its pictures for run time.

use alloc::vec::Vec;

use grid_syntax::encoding::decode;
use grid_syntax::{Notation, Sketch, Style, Symbol};

use crate::Grid;
use crate::cells::fallback::Pick;
use crate::cells::markers::Found;
use crate::cells::{NoCell, Table};

/// A [`Script`] as a macro writes it. Tuples and numbers name no paths, each of which the compiler
/// would parse, resolve and hash in every build. A list of at most one stands for an `Option`.
pub type RawScript =
    &'static (&'static [RawFrame], &'static [RawNotation], &'static [RawSite], &'static [RawFile]);
type RawFrame = (usize, usize, usize, &'static str);
type RawNotation = (&'static [&'static str], usize, bool);
type RawSite = (&'static str, &'static str, usize, usize, usize, u64, u32, u32);
type RawFile = (&'static str, u64, usize, usize);

/// The pictures of an assertion, and what its report and the updater need to know of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Script(pub RawScript);

impl Script {
    pub fn len(self) -> usize {
        self.0.0.len()
    }

    pub fn size(self, n: usize) -> (usize, usize) {
        let (cols, rows, ..) = self.0.0[n];
        (cols, rows)
    }

    pub fn symbols(self, n: usize) -> impl Iterator<Item = Symbol<'static>> {
        decode(self.0.0[n].3)
    }

    pub fn notation(self) -> Notation<'static> {
        let Some(&(filler, cell_width, spaced)) = self.0.1.first() else { return Notation::PLAIN };
        Notation {
            filler: filler.first().copied(),
            cell_width: (cell_width > 0).then_some(cell_width),
            spaced,
            ..Notation::PLAIN
        }
    }

    /// Picture `n` as it is written.
    pub fn written(self, n: usize) -> (Sketch, Style, Notation<'static>) {
        let (cols, rows, style, _) = self.0.0[n];
        let mut sketch = Sketch::new(cols, rows);
        for symbol in self.symbols(n) {
            sketch.push(symbol);
        }
        (sketch, Style::numbered(style), self.notation())
    }

    /// `None` if the updater cannot reach the source.
    #[cfg(feature = "std")]
    pub fn site(self) -> Option<Site> {
        let &(package, path, line, offset, len, hash, call_line, call_column) = self.0.2.first()?;
        Some(Site { package, path, line, offset, len, hash, call: (call_line, call_column) })
    }

    /// The files that hold some of the pictures.
    #[cfg(feature = "std")]
    pub fn included(self) -> impl Iterator<Item = Included> {
        self.0.3.iter().map(|&(path, hash, first, count)| Included {
            path: (!path.is_empty()).then_some(path),
            hash,
            first,
            count,
        })
    }
}

/// The address of a call's pictures. No update changes it, since it is of the file as it was built.
#[cfg(feature = "std")]
#[derive(Clone, Copy)]
pub(crate) struct Site {
    /// The package that was being built.
    pub package: &'static str,
    /// The source file's path from the root of the package.
    pub path: &'static str,
    /// The line on which the pictures start, from 0.
    pub line: usize,
    /// The bytes before them on that line, any header among them.
    pub offset: usize,
    /// Their bytes.
    pub len: usize,
    /// The [hash](grid_syntax::text::surroundings_hash) of those and of the text around them.
    pub hash: u64,
    /// The line and the column of the outermost macro call.
    pub call: (u32, u32),
}

/// A file of pictures.
#[cfg(feature = "std")]
pub(crate) struct Included {
    /// Its path from the root of the package, unless it is generated.
    pub path: Option<&'static str>,
    pub hash: u64,
    /// The index of its first frame in the call.
    pub first: usize,
    /// The number of its frames.
    pub count: usize,
}

/// Builds the grid of `grid!`. The first four arguments are for the compiler.
#[must_use]
#[track_caller]
pub fn grid<L, T, A, O, C, const D: usize, const N: usize>(
    _selector: impl Pick<L, T>,
    table: Table<L, T, A, O, C>,
    _dot: [Found<A, C>; D],
    _glyphs: [Found<A, O>; N],
    cols: usize,
    rows: usize,
    cells: &'static str,
) -> Grid<T> {
    build((cols, rows), &mut decode(cells), &table.build)
}

/// The grid of these symbols.
///
/// # Panics
///
/// At a glyph that the compiler could not check: a pattern that builds nothing in a frame that is
/// iterated, or one of too many distinct glyphs.
#[track_caller]
pub(super) fn build<'a, C>(
    (cols, rows): (usize, usize),
    symbols: &mut dyn Iterator<Item = Symbol<'a>>,
    cell: &dyn Fn(Symbol<'a>) -> Result<C, NoCell>,
) -> Grid<C> {
    let mut cells = Vec::with_capacity(cols * rows);
    for symbol in symbols {
        match cell(symbol) {
            Ok(cell) => cells.push(cell),
            Err(why) => refuse(symbol, why),
        }
    }
    Grid::from_vec(cols, rows, cells).expect("the parser has counted the cells")
}

#[track_caller]
fn refuse(symbol: Symbol<'_>, why: NoCell) -> ! {
    match why {
        NoCell::NoValue => panic!(
            "the glyph {} has no value, so it can be expected but not built",
            grid_syntax::literal::quoted(symbol.text())
        ),
        _ => panic!("the cell type has no glyph {:?}", symbol.text()),
    }
}

/// Stops a build in which a picture could not be read.
///
/// # Panics
///
/// Always, in a constant.
#[must_use]
pub const fn no_positions<T>() -> T {
    panic!("the compiler gave no lines and columns for this picture: write it as a string")
}
