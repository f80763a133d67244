#[derive(Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
}

grid::legend! {
    Tiles: Tile {
        '.' => Tile::Empty,
        'x' => Tile::Placed(1),
    }
}

fn main() {
    let _ = grid::grid! { #[ragged] Tiles: [".x", "x"] };
}
