fn main() {
    grid::assert_grid_eq!("ab", grid::grid!["ab"]);
}
