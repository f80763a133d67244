fn main() {
    let _ = grid::grid! {};
}
