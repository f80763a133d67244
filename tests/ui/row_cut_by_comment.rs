fn main() {
    let _ = grid::grid! {
        =====
        a b c
        d // f
        =====
    };
}
