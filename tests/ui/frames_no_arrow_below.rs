fn main() {
    let _ = grid::frames! {
        ===
        1 2
        ===
        ===
        3 4
        ===
    };
}
