#[derive(grid::Glyph)]
struct Tile;

fn main() {
    let _: grid::Grid<Tile> = grid::grid!["#."];
}
