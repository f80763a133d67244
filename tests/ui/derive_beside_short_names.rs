type C = u8;
type F = u8;

#[derive(grid::Glyph)]
enum Tile {
    Wall,
}

fn main() {}
