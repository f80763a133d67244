fn main() {
    let _ = grid::grid! { char: #[ragged] "ab" };
}
