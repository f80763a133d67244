fn main() {
    let _ = grid::frames! {
        ===
        1 2
        ===
    };
}
