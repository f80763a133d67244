fn main() {
    let _ = grid::grid!(concat!("a", "b"));
}
