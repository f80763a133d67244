//! The cell type of a picture.

use std::any::type_name;

use grid::{Grid, frames, grid};

use crate::Tile;

fn cell_type<T>(_: &Grid<T>) -> String {
    type_name::<T>().replace("core::option::", "")
}

#[test]
fn a_packed_picture_defaults_to_char() {
    assert_eq!(cell_type(&grid!["12"]), "char");
}

#[test]
fn a_fenced_picture_defaults_to_the_first_of_i32_char_and_str_that_fits() {
    assert_eq!(cell_type(&grid!("===\n1 -20\n===")), "i32");
    assert_eq!(cell_type(&grid!("===\n1 .\n===")), "char");
    assert_eq!(cell_type(&grid!("===\n10 x\n===")), "&str");
}

#[test]
fn the_default_fills_in_an_option() {
    let mut numbers = grid!("===\n10 .\n===");
    numbers.fall();
    assert_eq!(cell_type(&numbers), "Option<i32>");
    assert_eq!(cell_type(&grid! { Option<_>: "===\n1 .\n===" }), "Option<i32>");
    assert_eq!(cell_type(&grid! { Option<_>: "1." }), "Option<char>");
    assert_eq!(cell_type(&grid! { Option<_>: "===\nab .\n===" }), "Option<&str>");
}

#[test]
fn use_decides_before_any_default() {
    let mut board = grid!("===\n1 2\n===");
    board.insert_row(0, [3_u64, 4]).unwrap();
    assert_eq!(cell_type(&board), "u64");
    let tiles: Grid<Tile> = grid!["#.#"];
    assert_eq!(tiles[1], Tile::Floor);
}

#[test]
fn a_header_may_be_any_path_or_type() {
    type Cell = Option<u8>;
    assert_eq!(grid! { crate::Tile: "#" }[0], Tile::Wall);
    assert_eq!(grid! { ::core::option::Option<u8>: "1" }, grid! { Cell: "1" });
    assert_eq!(cell_type(&grid! { &'static str: "a" }), "&str");
    let fenced = grid! { u8:
        ===
        1 2
        ===
    };
    assert_eq!(fenced[1].pow(2), 4_u8);
}

#[test]
fn frames_share_one_type() {
    let frames = frames! { "=\n1\n=" => "=\nx\n=" };
    assert!(frames.iter().map(cell_type).eq(["char"; 2]));
}
