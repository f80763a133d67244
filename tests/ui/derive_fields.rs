#[derive(grid::Glyph)]
enum Tile {
    #[glyph('.')]
    Floor,
    #[glyph('#')]
    Wall(u8),
}

fn main() {
    let _: grid::Grid<Tile> = grid::grid!["#."];
}
