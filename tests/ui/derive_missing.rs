#[derive(grid::Glyph)]
enum Tile {
    #[glyph('.')]
    Floor,
    Wall,
}

fn main() {
    let _: grid::Grid<Tile> = grid::grid!["#."];
}
