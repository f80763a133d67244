//! The traits that users rely on. Most of this is checked by compiling it.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::UnwindSafe;

use grid::connect4::{Disc, DropError, Game, MovesError, Outcome, PlayError, PositionError};
use grid::{Coord, Drawing, Frames, Grid, ParseError, ParseErrorKind};

const fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + 'static>() {}
const fn key<T: Copy + Eq + Hash>() {}
const fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

const _: () = {
    value::<(Grid<u8>, Frames<u8>, Drawing, Coord, Disc, Game, Outcome, ParseErrorKind)>();
    key::<(Coord, Disc, Game, Outcome, ParseErrorKind)>();
    error::<grid::Error>();
    error::<ParseError>();
    error::<DropError>();
    error::<PlayError>();
    error::<MovesError>();
    error::<PositionError>();
};

#[test]
fn grids_of_different_shapes_differ() {
    let shapes = [(2, 3), (3, 2), (3, 2), (0, 1), (1, 0)].map(|(c, r)| Grid::<u8>::new(c, r));
    assert_eq!(HashSet::from(shapes).len(), 4);
}

#[test]
fn pairs_still_compare_with_an_empty_list() {
    assert_eq!(Vec::<(usize, usize)>::new(), []);
}

#[test]
fn coordinates_sort_in_reading_order() {
    assert!(Coord { x: 5, y: 0 } < Coord { x: 0, y: 1 });
}
