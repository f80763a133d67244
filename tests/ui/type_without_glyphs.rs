struct Piece;

fn main() {
    let _: grid::Grid<Piece> = grid::grid!["ab", "cd"];
}
