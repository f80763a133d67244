#[derive(PartialEq)]
struct Tile(u8);

fn wall() -> Tile {
    Tile(1)
}

grid::legend! { Tiles: Tile { '.' => Tile(0), '#' => wall() } }

const _: [[Tile; 2]; 1] = grid::grid_array! { Tiles: ".#" };

fn main() {}
