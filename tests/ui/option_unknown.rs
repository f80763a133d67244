fn main() {
    let _ = grid::grid! { #[jagged] "ab" };
}
