fn main() {
    let _ = grid::grid! {
        "..x"
        ".o.",
    };
}
