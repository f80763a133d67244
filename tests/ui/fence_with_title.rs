fn main() {
    let _ = grid::grid! {
        Level one
        ===
        1 2
        ===
    };
}
