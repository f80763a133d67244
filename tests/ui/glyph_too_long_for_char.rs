fn main() {
    let _ = grid::grid! { char:
        ===
        a bc
        ===
    };
}
