#[derive(grid::Glyph)]
enum Tile {
    #[glyph('.')]
    Floor,
    #[glyph("")]
    Wall,
}

fn main() {
    let _: grid::Grid<Tile> = grid::grid!["#."];
}
