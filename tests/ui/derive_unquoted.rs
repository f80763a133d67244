#[derive(grid::Glyph)]
enum Tile {
    #[glyph('.')]
    Floor,
    #[glyph(x)]
    Wall,
}

fn main() {
    let _: grid::Grid<Tile> = grid::grid!["#."];
}
