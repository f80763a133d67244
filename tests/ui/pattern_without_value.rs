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
    let _ = grid::grid! { Tiles: ".?" };
}
