#[derive(Debug, PartialEq, grid::Glyph)]
enum Tile {
    #[glyph('.')]
    Floor,
    #[glyph('#')]
    Wall,
}

fn main() {
    let _ = grid::grid! { Tile:
        =====
        # . #
        # k1 #
        =====
    };
}
