fn main() {
    grid::assert_picture!("ab", LEVEL);
}
