fn main() {
    let _ = grid::grid! { #[ragged = 1 + '.'] "ab", "c" };
}
