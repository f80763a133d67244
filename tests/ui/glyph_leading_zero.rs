fn main() {
    let _ = grid::grid! { u8:
        ===
        1 07
        ===
    };
}
