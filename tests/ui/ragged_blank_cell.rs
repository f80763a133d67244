fn main() {
    let _ = grid::grid! {
        #[ragged = '.']
        =====
        a b c
          d e
        =====
    };
}
