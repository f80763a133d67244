#[derive(Debug, PartialEq)]
struct Piece;

fn main() {
    grid::assert_grid_eq!([[Piece, Piece]], grid::grid!["ab"]);
}
