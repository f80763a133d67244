fn main() {
    let _ = grid::frames! {
        ===      ===
        a .  =>  . a
        ===      ===
                 ("right")
        ("left")
    };
}
