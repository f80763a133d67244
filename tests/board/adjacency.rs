//! Keys and neighbours.

use grid::{Coord, Grid, assert_grid_eq, grid};
use pretty_assertions::assert_eq;

fn letters() -> Grid<&'static str> {
    grid! {
        =====
        A B C
        D E F
        G H I
        J K L
        =====
    }
}

const H: Coord = Coord { x: 1, y: 2 };

#[test]
fn a_flat_list_fills_the_columns_first() {
    let board = Grid::from_vec(3, 4, ('A'..='L').collect()).unwrap();
    assert_eq!(board.to_string(), letters().to_string());
    assert_eq!((board.num_cols(), board.num_rows(), board.len()), (3, 4, 12));
}

#[test]
fn a_value_is_found_or_is_none() {
    assert_eq!(letters().coord_of(&"H"), Some(H));
    assert_eq!(letters().index_of(&"H"), Some(7));
    assert_eq!(letters().coord_of(&"Z"), None);
    assert_eq!(letters().index_of(&"Z"), None);
    assert_eq!(grid!["aba"].index_of(&'a'), Some(0));
}

#[test]
fn a_coordinate_and_an_index_name_the_same_cell() {
    let mut board = letters();
    assert_eq!([board.get(H), board.get(7)], [Some(&"H"); 2]);
    board.set(H, "FOO").unwrap();
    assert_eq!([board.get(H), board.get(7)], [Some(&"FOO"); 2]);
    board.set(7, "BAR").unwrap();
    assert_eq!([board.get(H), board.get(7)], [Some(&"BAR"); 2]);
    assert_grid_eq!(
        board,
        grid! {
            =======
            A B   C
            D E   F
            G BAR I
            J K   L
            =======
        }
    );
}

#[test]
fn an_inner_cell_has_eight_neighbours() {
    let board = letters();
    let around = ["D", "E", "F", "G", "I", "J", "K", "L"];
    assert!(board.adjacent(H).eq(&around));
    assert!(board.adjacent(7).eq(&around));
    assert_eq!(
        board.adjacent_coords(H).collect::<Vec<_>>(),
        [(0, 1), (1, 1), (2, 1), (0, 2), (2, 2), (0, 3), (1, 3), (2, 3)]
    );
    assert_eq!(board.adjacent_indices(7).collect::<Vec<_>>(), [3, 4, 5, 6, 8, 9, 10, 11]);
}

#[test]
fn corners_have_three_neighbours_and_edges_five() {
    let board = letters();
    assert_grid_eq!(
        Grid::from_fn(3, 4, |at| board.adjacent(at).count()),
        grid! {
            =====
            3 5 3
            5 8 5
            5 8 5
            3 5 3
            =====
        }
    );
}

#[test]
fn neighbours_do_not_wrap_around_an_edge() {
    let board = letters();
    grid::assert_picture!(board.marked(board.adjacent_coords((2, 1))), {
        =========
        A [B] [C]
        D [E]  F
        G [H] [I]
        J  K   L
        =========
    });
}

#[test]
fn a_key_outside_has_no_neighbours() {
    assert_eq!(letters().adjacent((-1, 0)).count(), 0);
    assert_eq!(letters().adjacent_indices(12).count(), 0);
    assert_eq!(grid!["a"].adjacent(0).count(), 0);
}

#[test]
fn keys_convert_and_are_checked() {
    let board = letters();
    assert_eq!((board.to_coord(7), board.to_coord(70)), (Some(H), None));
    assert_eq!((board.to_index(H), board.to_index((10, 20))), (Some(7), None));
    assert_eq!((board.is_valid(H), board.is_valid((10, 20))), (true, false));
    assert_eq!((board.is_valid(7), board.is_valid(70)), (true, false));
}

#[test]
fn the_items_can_be_mapped_and_filtered() {
    let board = grid! { Option<char>: "a.c" };
    assert_eq!(board.as_slice(), [Some('a'), None, Some('c')]);
    assert!(board.iter().flatten().eq(&['a', 'c']));
}

#[test]
fn orthogonal_neighbours_share_a_side() {
    let board = grid::grid!["abc", "def", "ghi"];
    assert_eq!(String::from_iter(board.orthogonal((1, 1))), "bdfh");
    assert_eq!(board.orthogonal_coords((2, 0)).collect::<Vec<_>>(), [(1, 0), (2, 1)]);
    assert_eq!(board.orthogonal_indices(3).rev().collect::<Vec<_>>(), [6, 4, 0]);
    assert_eq!(board.orthogonal((3, 0)).count(), 0);
}
