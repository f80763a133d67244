fn main() {
    let _ = grid::grid! { #[cell_width = 2] "a🐸b" };
}
