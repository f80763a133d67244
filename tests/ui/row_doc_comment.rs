fn main() {
    let _ = grid::grid! {
        =====
        a b c
        /// f
        =====
    };
}
