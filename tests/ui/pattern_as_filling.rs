#[derive(Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
}

grid::legend! {
    Tiles: Tile {
        '.' => Tile::Empty,
        '?' matches _,
    }
}

fn main() {
    grid::assert_grid_eq!([[Tile::Empty]], grid::grid! { #[ragged = '?'] Tiles: "." });
}
