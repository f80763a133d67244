//! `grid_array!`.

use grid::grid_array;

use crate::{Block, Blocks, Tile};

#[test]
fn every_cell_type_but_string_can_be_a_constant() {
    const TILES: [[Tile; 3]; 1] = grid_array!["#.#"];
    const BLOCKS: [[Block; 1]; 2] = grid_array! { Blocks: [".", "#"] };
    const FLAGS: [[bool; 2]; 1] = grid_array!["#0"];
    static DOTS: [[Option<char>; 2]; 1] = grid_array!("===\n. '.'\n===");
    const WORDS: [[&str; 2]; 1] = grid_array!("===\nab c\n===");
    const FLOATS: [[f32; 2]; 1] = grid_array!("===\n-0.5 3\n===");
    const NUMBERS: [[Option<i16>; 2]; 2] = grid_array! {
        ======
        -300 .
           7 0
        ======
    };
    assert_eq!(TILES, [[Tile::Wall, Tile::Floor, Tile::Wall]]);
    assert_eq!(BLOCKS, [[Block::Empty], [Block::Garbage { age: 0 }]]);
    assert_eq!(FLAGS, [[true, false]]);
    assert_eq!(DOTS, [[None, Some('.')]]);
    assert_eq!(WORDS, [["ab", "c"]]);
    assert_eq!(FLOATS, [[-0.5, 3.0]]);
    assert_eq!(NUMBERS, [[Some(-300), None], [Some(7), Some(0)]]);
}

#[test]
fn an_array_has_the_defaults_of_a_grid() {
    assert_eq!(format!("{:?}", grid_array!["1a"]), "[['1', 'a']]");
    assert_eq!(format!("{:?}", grid_array!("===\n1 2\n===")), "[[1, 2]]");
}

#[test]
fn an_array_may_have_no_rows() {
    let rows: [[u8; 2]; 0] = grid_array!("===\n===");
    assert_eq!(grid::Grid::from(rows), grid::Grid::new(2, 0));
}
