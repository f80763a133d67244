fn main() {
    let _ = grid::grid! {
        ===
        1 3000000000
        ===
    };
}
