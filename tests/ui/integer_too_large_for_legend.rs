#[derive(Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
}

grid::legend! {
    Tiles: Tile {
        '.' => Tile::Empty,
        n: u32 => Tile::Placed(n),
    }
}

fn main() {
    let _ = grid::grid! { Tiles: "===\n. -1\n===" };
}
