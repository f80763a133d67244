fn main() {
    let _ = grid::grid! {
        ===
        -'b' c
        ===
    };
}
