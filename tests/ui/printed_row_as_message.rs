fn main() {
    grid::assert_picture!("ab", "ab", "cd");
}
