fn main() {
    grid::assert_picture!("ab", grid::grid!["ab"]);
}
