#[derive(grid::Glyph)]
enum Tile<const N: usize> {
    #[glyph('.')]
    Floor,
}

fn main() {
    let _: grid::Grid<Tile<1>> = grid::grid!["."];
}
