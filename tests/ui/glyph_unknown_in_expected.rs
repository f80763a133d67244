#[derive(Debug, PartialEq, grid::Glyph)]
enum Tile {
    #[glyph('.')]
    Floor,
    #[glyph('#')]
    Wall,
}

fn main() {
    grid::assert_grid_eq!([[Tile::Floor, Tile::Wall]], grid::grid![".x"]);
}
