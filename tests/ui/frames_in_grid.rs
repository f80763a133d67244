fn main() {
    let _ = grid::grid! {
        ===      ===
        1 2  =>  3 4
        ===      ===
    };
}
