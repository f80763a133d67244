//! Legends with patterns, wildcards and numbers.

use std::cell::Cell;

use grid::{Adapter, Frames, Grid, ParseErrorKind, assert_grid_eq, frames, grid, grid_array};
use pretty_assertions::assert_eq;

use crate::fails_saying;
use Tile::{Count, Empty, Falling, Named, Placed};

#[derive(Clone, Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
    Falling { age: u8 },
    Count(u8),
    Named(String),
}

thread_local!(static BUILT: Cell<u32> = const { Cell::new(0) });

fn next_id() -> u32 {
    BUILT.replace(BUILT.get() + 1) + 1
}

grid::legend! {
    Tiles: Tile {
        '.' | '0' => Empty,
        'P' matches Placed(_) => Placed(next_id()),
        'F' matches Falling { age, .. } if age > 0,
        'N' matches Named(name) if name.len() < 3,
        n: u8 => Count(n),
        "-1" => Falling { age: 0 },
        '?' matches _,
    }
}

#[test]
fn a_pattern_agrees_with_every_value_that_fits_and_no_other() {
    assert_grid_eq!(
        [[Placed(7), Falling { age: 2 }, Named("ab".into()), Count(9)]],
        grid! { Tiles: "PFN?" }
    );
    fails_saying(
        || assert_grid_eq!([[Falling { age: 0 }]], grid! { Tiles: "F" }),
        "expected a match for 'F', found Falling { age: 0 }",
    );
    fails_saying(|| assert_grid_eq!([[None]], grid! { Option<Tiles>: "P" }), "found None");
    assert_eq!(BUILT.get(), 0);
}

#[test]
fn each_built_cell_is_evaluated_once_and_the_steps_go_on_from_the_actual_board() {
    let board = Adapter::new(|picture: Grid<Tile>| picture, Grid::clone);
    let end = frames! { Tiles: "PP." => "?P?" => "P?P" }
        .on(board)
        .assert_steps(|board| board[2] = Placed(50));
    assert_eq!((end.as_slice(), BUILT.get()), (&[Placed(1), Placed(2), Placed(50)][..], 2));
}

#[test]
fn frames_are_built_only_when_they_are_iterated() {
    fn is_shared(_: &(impl Send + Sync)) {}
    let frames: Frames<Tile> = frames! { Tiles: "P" => "P" };
    is_shared(&frames);
    is_shared(&grid::marks! { #[spaced] Tiles: "[P]" });
    assert_eq!(BUILT.get(), 0);
    assert!(frames.iter().eq(frames.iter()));
    assert_eq!(
        frames.into_iter().collect::<Vec<_>>(),
        [Grid::from([[Placed(1)]]), Grid::from([[Placed(2)]])]
    );
    fails_saying(|| frames! { Tiles: "." => "F" }.iter().count(), "the glyph 'F' has no value");
    assert_eq!(Tiles::parse(".?").unwrap_err().kind(), ParseErrorKind::NoValue);
}

#[test]
fn a_number_is_a_value_unless_its_glyph_is_taken() {
    let board = grid! { Tiles: "=======\n0 7 255 -1\n=======" };
    assert_eq!(board.as_slice(), [Empty, Count(7), Count(255), Falling { age: 0 }]);
    assert_eq!(Tiles::parse("=\n256\n=").unwrap_err().kind(), ParseErrorKind::OutOfRange);
    const ROW: [[Tile; 2]; 1] = grid_array! { Tiles: ".7" };
    assert_eq!(ROW, [[Empty, Count(7)]]);
}

#[test]
fn a_cell_is_drawn_by_an_entry_then_a_number_then_a_pattern_and_never_by_a_wildcard() {
    let board = Grid::from([[
        Empty,
        Count(12),
        Placed(3),
        Falling { age: 1 },
        Count(0),
        Named("long".into()),
    ]]);
    assert_eq!(Tiles::draw(&board).to_string(), "===========\n. 12 P F � �\n===========");
}

#[test]
fn the_paste_keeps_the_patterns_that_agree() {
    fails_saying(
        || assert_grid_eq!([[Count(1), Placed(1), Count(2)]], grid! { Tiles: "?.0" }),
        "ready to paste:\n\"?P2\"",
    );
}

#[test]
fn user_names_and_cfg_do_not_disturb_a_derive_or_a_legend() {
    #![allow(dead_code, non_upper_case_globals, non_camel_case_types)]
    const glyph: u8 = 0;
    const cell: u8 = 0;
    const text: u8 = 0;
    struct out;
    const fn f<A, B>() -> isize {
        3 + align_of::<(fn(A), fn(B))>() as isize % 2
    }
    trait K<A, B> {
        const N: isize = 9;
    }
    impl K<u8, u8> for () {}

    #[derive(Debug, PartialEq, grid::Glyph)]
    enum Odd {
        #[glyph('a')]
        A = f::<fn() -> u8, u8>(),
        #[glyph('b')]
        B = <() as K<u8, u8>>::N,
        #[glyph('c')]
        C = 1 + if f::<u8, u8>() < 2 { 20 } else { 30 },
        #[glyph('d')]
        D = const { 7 }
            * match 1 {
                1 => 7,
                _ => 0,
            },
    }
    grid::legend! {
        Depths: isize {
            #[cfg(any())]
            'x' => no_such_value,
            #[cfg(not(any()))]
            'x' => f::<u8, u8>(),
            /// A doc comment.
            'y' => if 1 < 2 { 1 } else { 0 },
        }
    }
    assert_eq!(grid! { Odd: "abcd" }.as_slice(), [Odd::A, Odd::B, Odd::C, Odd::D]);
    assert_eq!(grid! { Depths: "xy" }.as_slice(), [3, 1]);
}

#[test]
fn a_number_belongs_to_whichever_entry_is_built() {
    grid::legend! {
        NoNumbers: Tile { "10" => Empty, #[cfg(any())] n: u8 => Count(n) }
        NoZero: Tile { #[cfg(any())] '0' => Empty, #[cfg(all())] '1' => Empty, n: u8 => Count(n) }
    }
    assert_eq!(grid! { #[spaced] NoNumbers: "10" }.as_slice(), [Empty]);
    let board = grid! { NoZero: "012" };
    assert_eq!(board.as_slice(), [Count(0), Empty, Count(2)]);
    assert_eq!(NoZero::draw(&board).packed().to_string(), "012");
}

#[test]
fn the_type_of_the_numbers_can_be_an_alias() {
    type Score = i8;
    type Small = u8;
    #[derive(Debug, PartialEq)]
    enum Square {
        Special,
        Plain(i8),
        Count(u8),
    }
    use Square::{Plain, Special};

    grid::legend! {
        Scores: Square { "-1" => Special, n: Score => Plain(n) }
        Counts: Square { "2048" | "-1" => Special, n: Small => Square::Count(n) }
    }
    assert_eq!(grid! { #[spaced] Scores: "-1 -5 12" }.as_slice(), [Special, Plain(-5), Plain(12)]);
    assert_eq!(
        grid::grid_array! { #[spaced] Counts: "2048 -1 200" },
        [[Special, Special, Square::Count(200)]]
    );
}

#[test]
fn a_wildcard_matches_none_only_in_a_legend_for_the_option() {
    grid::legend! {
        Inner: u8 { 'a' => 1, '?' matches _ }
        Outer: Option<u8> { '.' => None, '?' matches _ }
    }
    let board = [[None::<u8>]];
    grid::assert_grid_eq!(board, grid! { Outer: "?" });
    crate::fails_saying(
        || grid::assert_grid_eq!(board, grid! { Option<Inner>: "?" }),
        "found None",
    );
}

#[test]
fn a_value_needs_to_be_a_constant_only_for_an_array() {
    #[derive(Debug, PartialEq)]
    struct Stack(Vec<u8>);

    impl Stack {
        fn of(height: u8) -> Self {
            Self((0..height).collect())
        }
    }

    impl std::ops::BitOr for Stack {
        type Output = Self;

        fn bitor(self, other: Self) -> Self {
            Self([self.0, other.0].concat())
        }
    }

    const EMPTY: Stack = Stack(Vec::new());
    grid::legend! {
        Stacks: Stack {
            'a' => Stack::of(1),
            'b' => Stack(vec![0, 1]),
            'c' => Stack([7].into()),
            'd' => Stack(Vec::<u8>::from([8])) | EMPTY,
            '.' => const { Stack(Vec::new()) },
        }
    }
    let board = grid! { Stacks: "abcd." };
    assert_eq!(board[1], Stack::of(2));
    assert_eq!(Stacks::draw(&board).packed().to_string(), "abcd.");
    const ROW: [[Stack; 1]; 1] = grid_array! { Stacks: "." };
    assert_eq!(ROW, [[EMPTY]]);
}
