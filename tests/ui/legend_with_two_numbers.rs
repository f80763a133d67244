#[derive(Debug, PartialEq)]
enum Tile {
    Empty,
    Placed(u32),
}

grid::legend! {
    Tiles: Tile {
        '.' => Tile::Empty,
        n: u32 => Tile::Placed(n),
        m: u32 => Tile::Placed(m),
    }
}

fn main() {
    let _ = grid::grid! { Tiles: ".1" };
}
