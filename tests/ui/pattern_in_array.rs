#[derive(Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
}

grid::legend! {
    Tiles: Tile {
        '.' => Tile::Empty,
        'P' matches Tile::Placed(_) => Tile::Placed(1),
    }
}

fn main() {
    let _ = grid::grid_array! { Tiles: ".P" };
}
