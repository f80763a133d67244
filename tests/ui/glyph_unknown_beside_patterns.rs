#[derive(Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
}

grid::legend! {
    Tiles: Tile {
        '.' => Tile::Empty,
        "k1" => Tile::Placed(1),
        "[k]" matches Tile::Placed(_),
    }
}

fn main() {
    let _ = grid::frames! { Tiles: "." => "x" };
}
