fn main() {
    grid::frames! { "ab" => "ba" }.assert_steps(|board| board.clone().into_rows());
}
