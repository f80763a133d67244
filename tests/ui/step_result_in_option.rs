fn main() {
    grid::frames! { "ab" => "ba" }.assert_steps(|board| Some(board.clone().flip_horizontal()));
}
