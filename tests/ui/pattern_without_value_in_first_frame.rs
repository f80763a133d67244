#[derive(Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
}

grid::legend! {
    Tiles: Tile {
        '.' => Tile::Empty,
        "P1" matches Tile::Placed(1),
    }
}

fn main() {
    let _ = grid::frames! { Tiles: "===\n. P1\n===" => ".." };
}
