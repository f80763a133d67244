//! Users store what a grid prints, so every release must parse it back.

use std::fmt::Debug;

use grid::{FromGlyph, Grid};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::seeded;

fn boards<T: Debug>(cell: impl Strategy<Value = T> + Clone) -> impl Strategy<Value = Grid<T>> {
    (1..5_usize, 1..5_usize).prop_flat_map(move |(cols, rows)| {
        vec(cell.clone(), cols * rows)
            .prop_map(move |cells| Grid::from_vec(cols, rows, cells).unwrap())
    })
}

/// Spaces are common, so that some rows have nothing else.
fn chars() -> impl Strategy<Value = char> + Clone {
    select(&[' ', ' ', ' ', ' ', 'a', '#', '\'', '"', '\\', '>', '猫', '█'][..])
}

#[track_caller]
fn assert_parses_back<T: FromGlyph + PartialEq + Debug>(board: &Grid<T>) {
    for text in [format!("{board}"), format!("{board:#}"), board.packed().to_string()] {
        assert_eq!(text.parse().as_ref(), Ok(board), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn cells_without_a_space_parse_back(flags in boards(any::<bool>()), digits in boards(option::of(0..10_u8))) {
        assert_parses_back(&flags);
        assert_parses_back(&digits);
    }

    #[test]
    fn cells_with_spaces_parse_back(board in boards(chars()), options in boards(option::of(chars()))) {
        assert_parses_back(&board);
        assert_parses_back(&board.map(String::from));
        assert_parses_back(&options);
    }
}
