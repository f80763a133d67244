fn main() {
    let _ = grid::grid! { bool:
        ===
        # x
        ===
    };
}
