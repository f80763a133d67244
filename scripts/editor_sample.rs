// What editor.py shows to rust-analyzer. A comment `// is T` gives the type of the next `let`.

use grid::connect4::{self, Disc};
use grid::{Grid, assert_grid_eq, assert_picture, frames, grid, grid_array};

#[derive(Debug, Clone, Copy, PartialEq, grid::Glyph)]
pub enum Tile {
    #[glyph('.', ' ')]
    Floor,
    #[glyph('#', "k1")]
    Wall,
}

grid::legend! { pub Depths: u8 { '.' => 0, '~' => 9 } }

pub const START: [[Tile; 2]; 1] = grid_array! {
    ===
    # .
    ===
};

pub fn types() {
    // is Grid<i32>
    let mut numbers = grid! {
        ====
        1 -2
        ====
    };
    numbers.insert_row(0, [3, 4]).unwrap();

    // is Grid<char>
    let _letters = grid! {
        ===
        a .
        ===
    };
    // is Grid<&str>
    let _words = grid! {
        ===
        ab c
        ===
    };
    // is Grid<Option<Disc>>
    let discs = grid! {
        ===
        y .
        ===
    };
    assert!(!connect4::check_win(&discs, Disc::Red));

    // is Grid<Tile>
    let _named = grid! { Tile:
        ===
        # k1
        ===
    };
    // is Grid<char>
    let _packed = grid!["ab", "cd"];
    // is Grid<Option<char>>
    let _holes = grid! { Option<_>: "a." };
    // is Grid<u8>
    let _depths = grid! { Depths: ".~" };
    // is [[Tile; 3]; 1]
    let _array = grid_array! { Tile: "#.#" };
    // is Grid<u8>
    let _parsed = Depths::parse("~").unwrap();
}

pub fn assertions(board: &Grid<Tile>) {
    assert_grid_eq!(board, START, "a {}", "message");
    assert_grid_eq!(board, grid!["#."]);
    assert_grid_eq!(board, grid! {
        ===
        # .
        ===
    });
    assert_picture!(board, ["#."]);
    assert_picture!(board, {
        ===
        # .
        ===
    });
    frames! {
        =      =
        y  =>  .
        .      y
        =      =
    }
    .assert_steps(connect4::update_whole_board);
    frames! { ["a", "."] => [".", "a"] }.assert_steps(|board| board.fall());
    let row = grid::Adapter::new(Grid::into_vec, |cells| {
        // is Grid<u8>
        let viewed = Grid::from_vec(2, 1, cells.clone()).unwrap();
        viewed
    });
    frames! { Depths: ".~" => "~." }.on(row).assert_steps(|cells| cells.reverse());
}
