fn main() {
    let _ = grid::grid! { #[cell_width = 0] "ab" };
}
