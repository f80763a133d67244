fn main() {
    let _ = grid::grid! {
        ===
        1 2 3
        4 5 6
        7 8
        ===
    };
}
