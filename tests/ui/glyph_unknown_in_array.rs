#[derive(Debug, PartialEq, grid::Glyph)]
enum Tile {
    #[glyph('.')]
    Floor,
    #[glyph('#')]
    Wall,
}

fn main() {
    const _: [[Tile; 3]; 1] = grid::grid_array!["#xx"];
}
