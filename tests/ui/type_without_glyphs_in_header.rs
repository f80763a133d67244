struct Piece;

fn main() {
    let _ = grid::grid! { Option<Piece>: ["a.", "cd"] };
}
